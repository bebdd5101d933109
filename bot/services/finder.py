"""Which table a command means, and the lists that people pick from."""

from bot.services import lobbies, notices, scenes
from bot.services.match import load, require_open
from bot.services.scenes import Scene
from bot.services.work import Caller, RefusalError, Work
from db import tables
from db.tables import Table
from engine.games import GAMES


def mine(work: Work, caller: Caller) -> list[Table]:
    """The caller's open tables, those waiting for them first."""
    return sorted(
        tables.open_for(work.db, caller.id),
        key=lambda table: (table.waiting_for != caller.id, table.status == "lobby", table.id),
    )


def here(work: Work, caller: Caller) -> list[Table]:
    return tables.open_in(work.db, caller.guild_id, caller.channel_id)[::-1] if caller.guild_id else []


def nearby(work: Work, caller: Caller) -> list[Table]:
    """The caller's tables, then the others in this channel."""
    return [*mine(work, caller), *(table for table in here(work, caller) if caller.id not in table.people)]


def for_hand(work: Work, caller: Caller) -> int:
    """Looking does no harm, so guess: this channel first, then whichever game is waiting."""
    seated = mine(work, caller)
    if not seated:
        raise RefusalError("no-games")
    return min(seated, key=lambda table: (table.status == "lobby", table.channel_id != caller.channel_id)).id


def candidates(work: Work, caller: Caller, *, others_too: bool) -> tuple[list[Table], bool]:
    """The tables that a command could mean, and whether it surely means the first."""
    seated = mine(work, caller)
    close = [table for table in seated if caller.guild_id is None or table.channel_id == caller.channel_id]
    if others_too and not close:
        close = here(work, caller)
    if not close and not seated:
        raise RefusalError("no-games-here" if others_too else "no-games")
    return close or seated, len(close) == 1


def rules_in_force(work: Work, caller: Caller, name: str | None) -> Scene:
    """The nearest table of that game, or else the one that `/play` would open here."""
    tables_here_first = sorted(nearby(work, caller), key=lambda table: table.channel_id != caller.channel_id)
    for table in tables_here_first:
        if name in (None, table.game):
            return scenes.public(work, table.id)
    wishes = lobbies.Wishes(name or next(iter(GAMES)))
    return scenes.of_table(work, lobbies.new_table(work, caller, wishes), None)


def post_again(work: Work, caller: Caller, table_id: int) -> Table:
    """Post the table afresh. One that has lost its channel moves to this one."""
    table, _ = load(work, table_id)
    if table.is_practice or table.guild_id != caller.guild_id:
        raise RefusalError("table-elsewhere", table=str(table_id))
    require_open(table)
    if table.channel_id is None:
        table.channel_id = caller.channel_id
        tables.save(work.db, table)
    notices.owe_table(work, table, repost=True)
    return table
