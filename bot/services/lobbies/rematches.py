"""Rematch: one new table like a finished one, with a seat held for each of its people."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.lobbies import invitations, opening, seating
from bot.services.lobbies.invitations import Invitee, InviteResult
from bot.services.lobbies.lobby import Lobby
from bot.services.tables.match import load
from db import log, tables
from db.table_facts import Table


class Rematch(NamedTuple):
    table: Table
    invited: InviteResult | None = None  # None unless this press has opened a lobby.


def regulars(tx: Transaction, caller: Caller, table_id: int) -> tuple[Table, list[Invitee]]:
    """The old table, and whom its rematch asks. A friend who left a private game is asked; a stranger is not."""
    old, _ = load(tx, table_id)
    seats = {sitting.user_id: old.players[sitting.seat] for sitting in log.sittings(tx.db, table_id)}
    candidates = log.sitters(tx.db, table_id) if old.kind.is_private else old.people
    asked = [user_id for user_id in candidates if user_id in seats and not seats[user_id].was_sent_off]
    if caller.id not in asked:
        raise RefusalError("not-seated", table=str(table_id))
    return old, [Invitee(user_id, seats[user_id].name) for user_id in asked if user_id != caller.id]


def rematch(
    tx: Transaction,
    caller: Caller,
    table_id: int,
    adding: str = "",
    looked_up: Iterable[Invitee] = (),
    *,
    channel_is_closed: bool = False,
) -> Rematch:
    """Whoever presses second joins the first's table. `looked_up` is what Discord has said of the regulars."""
    old, others = regulars(tx, caller, table_id)
    require_in_its_chat(caller, old)
    if table := open_successor(tx, old):
        return join(tx, caller, table)
    if not old.kind.offers_rematch:
        raise RefusalError("closed", table=str(table_id))
    if not old.kind.is_solo and (old.channel_id is None or channel_is_closed):
        raise RefusalError("no-channel-for-rematch")

    table = table_like(old, caller, tx.now)
    table.seats = len(old.players)
    if adding:
        table.switches.append(adding)
    computers = [player.level for player in old.players if player.robot]
    if old.kind.is_solo:
        opened = Rematch(opening.deal_alone(tx, caller, table, computers))
    else:
        lobby = opening.open_lobby(tx, caller, table, computers)
        invited = invite_back(tx, lobby, others, looked_up)
        opened = Rematch(opening.announce(tx, lobby), invited)
    old.rematch_id = table.id
    tables.save(tx.db, old)
    return opened


def open_successor(tx: Transaction, old: Table) -> Table | None:
    """The table that an earlier press opened, unless it has ended too."""
    if old.rematch_id and not tables.has_ended(tx.db, old.rematch_id):
        return load(tx, old.rematch_id)[0]
    return None


def join(tx: Transaction, caller: Caller, successor: Table) -> Rematch:
    return Rematch(successor if caller.id in successor.people else seating.join(tx, caller, successor.id))


def invite_back(tx: Transaction, lobby: Lobby, others: Iterable[Invitee], looked_up: Iterable[Invitee]) -> InviteResult:
    """What Discord has just said of someone replaces what the old table knew."""
    latest = {invitee.id: invitee for invitee in looked_up}
    return invitations.add(tx, lobby, (latest.get(one.id, one) for one in others))


def require_in_its_chat(caller: Caller, old: Table) -> None:
    """Only a tap there can post the new lobby."""
    if old.kind.is_reached_by_tokens and not old.is_in_chat(caller.channel_id):
        raise RefusalError("rematch-in-its-chat")


def table_like(old: Table, caller: Caller, now: float) -> Table:
    """On the same terms, with nobody at it yet."""
    table = Table(
        game=old.game,
        kind=replace(old.kind),
        channel_id=old.channel_id,
        host_id=caller.id,
        switches=list(old.switches),
        players=[],
        opened_at=now,
        seats=old.seats,
    )
    table.timing = old.timing.renewed
    return table
