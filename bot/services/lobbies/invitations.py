"""Asking people to a table. An invitation is a mention in the channel, never a DM."""

from collections.abc import Collection, Iterable

from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.lobbies import hosting, seating
from bot.services.tables import notices, referee
from db import tables
from db.outbox import Alert, Key, Posted
from db.table_facts import Ending, Invitation, Table


def add(tx: Transaction, table: Table, user_ids: Iterable[int]) -> int:
    """Invite those who can be, once each, and say how many that was. The caller saves the table."""
    before = len(table.ever_invited)
    for user_id in user_ids:
        their_mark = mark(user_id, table.id)
        if (
            user_id not in table.people
            and their_mark not in table.ever_invited
            and admission.may_be_invited(tx, table, user_id)
        ):
            table.invitations.append(Invitation(user_id))
            table.ever_invited.append(their_mark)
            table.barred = [one for one in table.barred if one != their_mark]
            tables.mention(tx.db, table.id, user_id)
            notices.owe_invitation(tx, table, Alert.NEWS)
    if len(table.ever_invited) > limits.INVITATIONS_PER_TABLE:
        raise RefusalError("too-many-invitations", most=limits.INVITATIONS_PER_TABLE)
    return len(table.ever_invited) - before


def invite(tx: Transaction, caller: Caller, table_id: int, user_ids: list[int]) -> Table:
    table = hosting.load_hosted(tx, caller, table_id)
    seating.require_room(table)
    if not add(tx, table, user_ids):
        raise RefusalError("cannot-invite")
    return seating.changed(tx, table)


def accept(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = seating.load_lobby(tx, table_id)
    if caller.id not in table.people:
        _invitation(table, caller)
    return seating.join(tx, caller, table_id)


def decline(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = seating.load_lobby(tx, table_id)
    if not (invitation := _invitation(table, caller)).is_declined:
        invitation.is_declined = True
        notices.owe_invitation(tx, table)
        seating.tell_host(tx, table)
    return _without_them(tx, table)


def _without_them(tx: Transaction, table: Table) -> Table:
    """A private table that nobody is coming to closes."""
    if table.kind.is_private and not table.invited and len(table.people) == 1:
        referee.cancel(tx, table, Ending.DECLINED)
        return table
    return seating.changed(tx, table)


def _invitation(table: Table, caller: Caller) -> Invitation:
    for one in table.invitations:
        if one.user_id == caller.id:
            return one
    raise RefusalError("not-invited")


def withdraw(tx: Transaction, table: Table, user_id: int) -> None:
    notices.withdraw_invitations(tx, table, [user_id])
    _without_them(tx, table)


def mentioned(user_ids: Collection[int], tx: Transaction, key: Key, _: Posted | None) -> None:
    """So that inviting someone else does not ring their phones again."""
    if user_ids and (found := tables.get(tx.db, key.subject)):
        for one in found[0].invitations:
            one.is_new = one.is_new and one.user_id not in user_ids
        tables.save(tx.db, found[0])
