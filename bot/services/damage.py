"""Stored games that no longer make sense: finding them, and setting them aside so that the rest go on."""

import logging
from collections.abc import Iterator

from bot.services import clocks, notices
from bot.services.match import load
from bot.services.notices import NEWS
from bot.services.work import Work
from db import files, set_aside, tables, tournaments
from db import log as game_log
from db.database import UnreadableError
from db.tables import Player, Table
from engine.contract import IllegalMoveError

log = logging.getLogger(__name__)


def put_aside(work: Work, table_id: int) -> None:
    """Close the table and tell its players. In a tournament it counts as a draw, which the organiser can replay."""
    log.error("Table %d cannot be read, so it has been closed and a copy set aside. The others go on.", table_id)
    game, guild_id, channel_id, members = set_aside.move_there(work.db, table_id)
    table = Table(game, guild_id, channel_id, None, [], [Player(user_id) for user_id in members], work.now, table_id)
    try:
        table = (tables.get(work.db, table_id) or (table,))[0]
    except UnreadableError:
        log.warning("Table %d has lost its public facts too", table_id)
    was_open = not tables.has_ended(work.db, table_id)
    table.status, table.ending, table.ended_at = "cancelled", "damaged", table.ended_at or work.now
    table.waiting_for = table.turn = None
    tables.save(work.db, table)
    tables.list_members(work.db, table)
    clocks.clear_timers(work, table)
    if was_open:
        notices.owe_table(work, table)
        for user_id in members:
            notices.owe_hand(work, table, user_id, NEWS)
        for tournament_id in tournaments.open_ids(work.db, guild_id):
            work.set_timer("tournament", tournament_id, work.now)


def flaw_in(work: Work, table_id: int) -> str | None:
    """Replay a table from its seed, and say how it differs from what is stored."""
    try:
        table, match = load(work, table_id)
        entries = game_log.since(work.db, table_id)
    except UnreadableError:
        return "cannot be read"
    if match is None:
        return None
    if [entry.number for entry in entries] != list(range(1, table.moves + 1)):
        return f"should have moves 1 to {table.moves}, and its log has others"
    state = match.game.start(len(table.players), match.secrets.seed)
    for entry in entries:
        try:
            state, _ = match.game.apply(state, entry.move)
        except IllegalMoveError:
            return f"has an illegal move, number {entry.number}"
    return None if state == match.state else "does not replay to its stored state"


def flaws(work: Work) -> Iterator[str]:
    yield from files.bad_rows(work.db)
    for table_id in set_aside.table_ids(work.db):
        yield f"Table {table_id} could not be read and was set aside."
    for summary in tables.summaries(work.db):
        if flaw := flaw_in(work, summary.id):
            yield f"Table {summary.id} {flaw}."
    for tournament_id in tournaments.every(work.db):
        try:
            tournaments.get(work.db, tournament_id), tournaments.pairings(work.db, tournament_id)
        except ValueError:
            yield f"Tournament {tournament_id} cannot be read."
