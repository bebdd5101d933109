"""Ask again: one new lobby like an expired one, for everyone who sat there or had yet to answer."""

from collections.abc import Sequence

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.lobbies import opening, rematches
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.rematches import Rematch
from bot.services.tables.match import load
from db import tables
from db.table_facts import Table


def whom_to_ask(tx: Transaction, caller: Caller, table_id: int) -> tuple[Table, list[Invitee]]:
    """The expired lobby, and the rest of its company. Any of them may ask, and becomes the host."""
    old, _ = load(tx, table_id)
    admission.require_reach(caller, old)
    if not old.ending.is_expiry:
        raise RefusalError("old-control")
    seated = [Invitee(player.user_id, player.name) for player in old.players if player.user_id]
    company = [*seated, *map(Invitee, old.unanswered)]
    others = [one for one in company if one.id != caller.id]
    if others == company:
        raise RefusalError("not-invited")
    return old, others[: limits.INVITATIONS_PER_TABLE]


def ask_again(
    tx: Transaction, caller: Caller, table_id: int, looked_up: Sequence[Invitee], *, channel_is_closed: bool = False
) -> Rematch:
    """Whoever presses second joins the first's table. `looked_up` is what Discord has said of the others."""
    old, others = whom_to_ask(tx, caller, table_id)
    rematches.require_in_its_chat(caller, old)
    if table := _successor(tx, caller, old, others):
        return rematches.join(tx, caller, table)
    if channel_is_closed:
        raise RefusalError("no-channel-for-rematch")

    computers = [player.level for player in old.players if player.robot]
    lobby = opening.open_lobby(tx, caller, rematches.table_like(old, caller, tx.now), computers)
    invited = rematches.invite_back(tx, lobby, others, looked_up)
    if old.kind.is_private and not invited.asked:
        raise RefusalError("nobody-to-ask")
    old.rematch_id = lobby.table.id
    tables.save(tx.db, old)
    return Rematch(opening.announce(tx, lobby), invited)


def _successor(tx: Transaction, caller: Caller, old: Table, others: list[Invitee]) -> Table | None:
    """An open table that has taken its place: through this button, or as the same people's challenge made afresh."""
    if opened := rematches.open_successor(tx, old):
        return opened
    company = {caller.id, *(one.id for one in others)}
    for table in (*tables.lobbies_seating(tx.db, caller.id), *tables.lobbies_inviting(tx.db, caller.id)):
        if _terms(table) == _terms(old) and set(Lobby.of(table).company) == company:
            return table
    return None


def _terms(table: Table) -> tuple[object, ...]:
    return table.game, table.kind, table.channel_id, table.seats, set(table.switches), table.timing.renewed
