"""Stored games that no longer make sense: finding them, and setting them aside so that the rest go on."""

import logging
from collections.abc import Iterator

from bot.runtime.transaction import Transaction
from bot.services.tables import clocks, notices
from bot.services.tables.match import load
from db import files, set_aside, tables, tournaments
from db import log as game_log
from db.database import UnreadableError
from db.outbox import Alert
from db.tables import Ending, Player, Table
from db.timers import TimerKind
from engine.contract import IllegalMoveError

log = logging.getLogger(__name__)


def put_aside(tx: Transaction, table_id: int) -> None:
    """Close the table and tell its players. In a tournament it counts as a draw, which the organiser can replay."""
    log.error("Table %d cannot be read, so it has been closed and a copy set aside. The others go on.", table_id)
    game, guild_id, channel_id, members = set_aside.move_there(tx.db, table_id)
    table = Table(game, guild_id, channel_id, None, [], [Player(user_id) for user_id in members], tx.now, table_id)
    try:
        table = (tables.get(tx.db, table_id) or (table,))[0]
    except UnreadableError:
        log.warning("Table %d has lost its public facts too", table_id)
    was_open = not tables.has_ended(tx.db, table_id)
    table.status, table.ending, table.ended_at = "cancelled", Ending.DAMAGED, table.ended_at or tx.now
    table.waiting_for = table.turn = None
    tables.save(tx.db, table)
    clocks.clear_timers(tx, table)
    if was_open:
        notices.owe_table(tx, table)
        for user_id in members:
            notices.owe_hand(tx, table, user_id, Alert.NEWS)
        for tournament_id in tournaments.open_ids(tx.db, guild_id):
            tx.set_timer(TimerKind.TOURNAMENT, tournament_id, tx.now)


def flaw_in(tx: Transaction, table_id: int) -> str | None:
    """Replay a table from its seed, and say how it differs from what is stored."""
    try:
        table, match = load(tx, table_id)
        entries = game_log.since(tx.db, table_id)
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


def flaws(tx: Transaction) -> Iterator[str]:
    """Everything that is wrong with the database, a sentence each."""
    yield from files.bad_rows(tx.db)
    for table_id in set_aside.table_ids(tx.db):
        yield f"Table {table_id} could not be read and was set aside."
    for summary in tables.summaries(tx.db):
        if flaw := flaw_in(tx, summary.id):
            yield f"Table {summary.id} {flaw}."
    for tournament_id in tournaments.every(tx.db):
        try:
            tournaments.get(tx.db, tournament_id), tournaments.pairings(tx.db, tournament_id)
        except ValueError:
            yield f"Tournament {tournament_id} cannot be read."
