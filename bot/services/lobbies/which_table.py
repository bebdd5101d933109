"""Which table a command means, and the lists that people pick from."""

from math import inf

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.lobbies import opening
from bot.services.lobbies.links import Listed, locate
from bot.services.lobbies.options import TableOptions
from bot.services.tables import deadlines, scenes
from bot.services.tables.scenes import Scene
from db import tables
from db.table_facts import Table
from engine.games import GAMES

LATELY = 25


def mine(tx: Transaction, caller: Caller) -> list[Table]:
    """The caller's open tables, those waiting for them first."""
    return sorted(
        tables.open_for(tx.db, caller.id),
        key=lambda table: (table.waiting_for != caller.id, table.status == "lobby", table.id),
    )


def listed(tx: Transaction, caller: Caller) -> list[Listed]:
    """Their turns come first, as Next game takes them. The rest are as `mine` has them."""

    def due(one: Listed) -> float:
        return one.deadline if one.deadline and one.table.waiting_for == caller.id else inf

    return sorted((locate(tx, caller.id, table) for table in mine(tx, caller)), key=due)


def next_waiting(tx: Transaction, caller: Caller) -> int:
    """The table that waits for the caller and has the nearest deadline."""
    for table, _ in deadlines.waiting_for(tx, caller.id):
        return table.id
    raise RefusalError("nothing-waiting")


def here(tx: Transaction, caller: Caller) -> list[Table]:
    """The open tables in the caller's channel, newest first."""
    if caller.is_alone_with_bot:
        return []
    owners = {caller.home_id, None}  # A chat's table goes on where it is when its server adds the bot.
    found = (table for owner in owners for table in tables.open_in(tx.db, owner, caller.channel_id or 0))
    return sorted(found, key=lambda table: -table.id)


def nearby(tx: Transaction, caller: Caller) -> list[Table]:
    """The caller's tables, then the others in this channel."""
    return [*mine(tx, caller), *(table for table in here(tx, caller) if caller.id not in table.people)]


def lately_ended(tx: Transaction, caller: Caller) -> list[Table]:
    """The caller's games, then the server's."""
    found = [
        *tables.latest_played(tx.db, caller.home_id, caller.id, LATELY),
        *tables.latest_ended(tx.db, caller.home_id, LATELY),
    ]
    return [table for table in found if table.ended_at]


def voidable(tx: Transaction, caller: Caller) -> list[Table]:
    """For a moderator: the games under way in this channel, those lately ended, and then those under way elsewhere."""
    if not (caller.is_moderator and caller.guild_id):
        return []
    found = [*here(tx, caller), *lately_ended(tx, caller), *tables.open_in(tx.db, caller.guild_id)[::-1]]
    games = [
        table
        for table in {table.id: table for table in found}.values()
        if table.is_shown_in(caller.guild_id) and table.was_dealt and not (table.is_void or table.kind.needs_result)
    ]
    return [table for table in games if caller.is_manager or not admission.has_stake_at(tx, caller, table)]


def for_hand(tx: Transaction, caller: Caller) -> int:
    """Looking does no harm, so guess: this channel first, then whichever game is waiting."""
    seated = mine(tx, caller)
    if not seated:
        raise RefusalError("no-games")
    return min(seated, key=lambda table: (table.status == "lobby", table.channel_id != caller.channel_id)).id


def candidates(tx: Transaction, caller: Caller, *, others_too: bool) -> tuple[list[Table], bool]:
    """The tables that a command could mean, and whether it surely means the first."""
    seated = mine(tx, caller)
    close = [table for table in seated if caller.is_alone_with_bot or table.channel_id == caller.channel_id]
    if others_too and not close:
        close = here(tx, caller)
    if not close and not seated:
        raise RefusalError("no-games-here" if others_too else "no-games")
    return close or seated, len(close) == 1


def rules_in_force(tx: Transaction, caller: Caller, name: str | None) -> Scene:
    """The nearest table of that game, or else the one that `/play` would open here."""
    tables_here_first = sorted(nearby(tx, caller), key=lambda table: table.channel_id != caller.channel_id)
    for table in tables_here_first:
        if name in (None, table.game):
            return scenes.public(tx, table.id)
    options = TableOptions(name or next(iter(GAMES)))
    return scenes.of_table(tx, opening.new_table(tx, caller, options), None)
