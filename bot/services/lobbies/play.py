"""`/play`, Play, Challenge and Practise: the table that someone asks for, found or opened, and only once."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.community.servers import allowing_games
from bot.services.lobbies import challenges, links, opening, queues, seating
from bot.services.lobbies.links import Listed
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.options import TableOptions
from bot.services.results import ladder
from bot.services.tables import scenes
from bot.services.tables.scenes import TableReply
from db import tables
from db.lobby_facts import TableTerm
from db.table_facts import Table
from db.table_kinds import Practice
from engine.games import GAMES

DOUBLE_TAP = 10.0


class Seated(Enum):
    AT_NEW_TABLE = auto()
    AT_WAITING_TABLE = auto()
    ALREADY = auto()


class Found(NamedTuple):
    reply: TableReply
    seated: Seated
    other: Listed | None = None  # A table that they could have joined instead.


def by_command(tx: Transaction, caller: Caller, options: TableOptions) -> Found:
    table, seated = _seat(tx, caller, options)
    if seated is not Seated.AT_NEW_TABLE:
        return Found(TableReply(scenes.public(tx, table.id)), seated)
    other = None
    if (
        table.lobby and table.kind.is_open_to_all and Lobby.of(table).free_seats
    ):  # They are waiting alone, so a table that fits but for its size is worth a word.
        other = queues.oldest_fitting(tx, caller, replace(options, players=None))
    return Found(seating.reply_with(tx, table), seated, links.locate(tx, caller.id, other.table) if other else None)


def by_button(tx: Transaction, caller: Caller, options: TableOptions) -> tuple[Table, Seated]:
    """A second tap may come after the first has filled the table."""
    caller.require_server()
    for table in _just_asked_for(tx, caller):
        if queues.is_the_one(table, caller, options):
            return table, Seated.ALREADY
    return _seat(tx, caller, options)


def games_for(caller: Caller, options: TableOptions) -> list[str]:
    """Those that the other options allow. If none does, the refusal is the first game's."""
    allowed, refusals = [], []
    for game in GAMES:
        try:
            replace(options, game=game).require_possible(caller, options.kind_for(caller))
        except RefusalError as refusal:
            refusals.append(refusal)
        else:
            allowed.append(game)
    if not allowed:
        raise refusals[0]
    return allowed


def practise(tx: Transaction, caller: Caller, options: TableOptions) -> int:
    """A practice game, from wherever the caller is."""
    for table in _just_asked_for(tx, caller):
        if isinstance(table.kind, Practice) and (table.game, ladder.level_at(table)) == (options.game, options.level):
            return table.id
    options.require_possible(caller, Practice())
    table = options.new_table(tx, caller, Practice())
    return opening.deal_alone(tx, caller, table, [options.level] * options.practice_computers).id


def climb(tx: Transaction, caller: Caller, game: str, level: str) -> int:
    """A practice game against that computer, one to one if the game allows."""
    return practise(tx, caller, TableOptions(game, level=level, players=GAMES[game].nearest_size(2)))


def _just_asked_for(tx: Transaction, caller: Caller) -> list[Table]:
    seats = ((table, table.player(caller.id)) for table in tables.open_for(tx.db, caller.id))
    return [table for table, me in seats if me and tx.is_recent(me.asked_at, DOUBLE_TAP) and not me.last_move]


def _seat(tx: Transaction, caller: Caller, options: TableOptions) -> tuple[Table, Seated]:
    kind = options.kind_for(caller)
    options.require_possible(caller, kind)
    waiting = None
    if options.opponent:
        if table := challenges.already_made(tx, caller, options):
            return table, Seated.ALREADY
        waiting = challenges.made_by_opponent(tx, caller, options)
    elif options.players and not kind.is_solo:
        allowing_games(tx, caller.home_id, caller.channel_id, caller.parent_id)
        for table in tables.open_for(tx.db, caller.id):
            if table.lobby and queues.is_the_one(table, caller, options):
                raise RefusalError("already-waiting", table=str(table.id))
        waiting = queues.oldest_fitting(tx, caller, options)
    if waiting:
        return _join(tx, caller, waiting, options), Seated.AT_WAITING_TABLE
    return opening.open_table(tx, caller, options), Seated.AT_NEW_TABLE


def _join(tx: Transaction, caller: Caller, lobby: Lobby, options: TableOptions) -> Table:
    """Whatever they asked for holds, invited or not."""
    guest = seating.admit(tx, lobby, caller)
    lobby.table.players[-1].asked_at = tx.now
    asked = {
        TableTerm.RULES: options.rules,
        TableTerm.RATED: options.rated,
        TableTerm.PACE: options.pace or options.turn_time,
        TableTerm.COMPUTERS: options.computers,
    }
    if options.opponent is None:
        guest.matched_on.append(TableTerm.SIZE)
    guest.matched_on += [term for term, wish in asked.items() if wish is not None and term not in guest.matched_on]
    return seating.changed(tx, lobby)
