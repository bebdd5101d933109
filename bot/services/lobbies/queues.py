"""Finding a table that fits what someone has asked for."""

from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.community.servers import allowing_games
from bot.services.lobbies import links, opening, seating
from bot.services.lobbies.links import Listed
from bot.services.lobbies.opening import TableOptions
from bot.services.tables import absence, scenes
from bot.services.tables.scenes import TableReply
from db import tables
from db.table_facts import Table
from engine.clock import TURN_TIMES
from engine.games import GAMES

DOUBLE_TAP = 10.0
SHOWN_WAITING = 2


class Found(NamedTuple):
    answer: TableReply
    is_new: bool
    other: Listed | None = None  # A table that they could have joined instead.


def play(tx: Transaction, caller: Caller, options: TableOptions) -> Found:
    """`/play`: with a number of players, the oldest table that fits; otherwise, or failing that, a new one."""
    table, is_new = _seat(tx, caller, options)
    if not is_new:
        return Found(TableReply(scenes.public(tx, table.id)), is_new)
    return Found(seating.answer_with(tx, table), is_new, _instead(tx, caller, table, options))


def _instead(tx: Transaction, caller: Caller, opened: Table, options: TableOptions) -> Listed | None:
    """A table that fits but for its size, for someone who is now waiting alone."""
    other = _oldest_fitting(tx, caller, replace(options, players=None)) if opened.open_to is not None else None
    return links.locate(tx, caller.id, other) if other else None


def tap(tx: Transaction, caller: Caller, options: TableOptions) -> Listed:
    """The same from a button, where a second tap may come after the first has filled the table."""
    for table in tables.open_for(tx.db, caller.id):
        player = table.players[table.seat_of(caller.id) or 0]
        if _is_the_queue(table, caller, options) and tx.is_recent(player.seen_at, DOUBLE_TAP) and not player.last_move:
            return links.locate(tx, caller.id, table)
    return links.locate(tx, caller.id, _seat(tx, caller, options)[0])


def _seat(tx: Transaction, caller: Caller, options: TableOptions) -> tuple[Table, bool]:
    if options.players and not options.opponent and caller.guild_id:
        opening.require_possible(tx, caller, options)
        allowing_games(tx, caller.guild_id, caller.channel_id, caller.parent_id)
        for table in tables.open_for(tx.db, caller.id):
            if table.status == "lobby" and _is_the_queue(table, caller, options):
                raise RefusalError("already-waiting", table=str(table.id))
        if waiting := _oldest_fitting(tx, caller, options):
            return seating.join(tx, caller, waiting.id), False
    return opening.open_table(tx, caller, options), True


def _is_the_queue(table: Table, caller: Caller, options: TableOptions) -> bool:
    is_alike = (table.channel_id, table.game, table.seats) == (caller.channel_id, options.game, options.players)
    return is_alike and not table.kind.is_private and _fits(table, options)


def _fits(table: Table, options: TableOptions) -> bool:
    """Whatever was left unsaid may be anything, except that nobody is given an unusual clock unasked."""
    computers = [player.level for player in table.players if player.robot]
    return (
        (not options.rules or set(table.switches) == set(GAMES[table.game].presets[options.rules]))
        and options.pace in (None, table.pace)
        and table.turn_time == (options.turn_time or TURN_TIMES[table.pace])
        and options.rated in (None, table.kind.is_rated)
        and (options.computers is None or computers == [options.level] * options.computers)
    )


def _is_joinable(tx: Transaction, table: Table, user_id: int) -> bool:
    has_room = table.status == "playing" or seating.room(table) > len(set(table.invited) - {user_id})
    return has_room and user_id not in table.people and admission.may_sit(tx, table, user_id)


def _oldest_fitting(tx: Transaction, caller: Caller, options: TableOptions) -> Table | None:
    waiting = tables.waiting_in(tx.db, caller.guild_id, caller.channel_id, options.game, options.players)
    return next((table for table in waiting if _fits(table, options) and _is_joinable(tx, table, caller.id)), None)


def open_tables(tx: Transaction, caller: Caller) -> list[Listed]:
    """The server's lobbies and vacant seats that the caller could take: lobbies first, and the oldest first."""
    admission.require_welcome(tx, caller.guild_id, caller.id)
    invited = [table for table in tables.lobbies_inviting(tx.db, caller.id) if table.kind.is_private]
    found = [
        table
        for table in [*invited, *tables.with_open_seats(tx.db, caller.guild_id)]
        if table.guild_id == caller.guild_id and table.channel_id and _is_joinable(tx, table, caller.id)
        if table.status == "lobby" or not absence.has_sat(tx, table, caller.id)
    ]
    return [links.locate(tx, caller.id, table) for table in sorted(found, key=lambda table: table.status != "lobby")]


def waiting_here(tx: Transaction, caller: Caller) -> list[Listed]:
    """The oldest few lobbies in the caller's channel that they could join."""
    waiting = chain.from_iterable(
        tables.waiting_in(tx.db, caller.guild_id, caller.channel_id, game, None) for game in GAMES
    )
    joinable = islice((table for table in waiting if _is_joinable(tx, table, caller.id)), SHOWN_WAITING)
    return [links.locate(tx, caller.id, table) for table in joinable]
