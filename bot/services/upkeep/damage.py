"""Stored games that no longer make sense: finding them, and setting them aside so that the rest go on."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.runtime.transaction import Transaction
from bot.services.lobbies import seating
from bot.services.lobbies.lobby import Lobby
from bot.services.privacy import forgetting
from bot.services.tables import clocks, notices, referee
from bot.services.tables.match import can_be_read, load
from bot.services.tournaments import changes
from db import audit, files, set_aside, tables, tournaments
from db import log as game_log
from db.database import UnreadableError, UnusableError
from db.outbox import Alert
from db.table_facts import Ending, Player, Table
from engine.clock import DAY
from engine.contract import IllegalMoveError

log = logging.getLogger(__name__)
MOST_SET_ASIDE_IN_A_DAY = 3


def put_aside(tx: Transaction, error: UnreadableError) -> bool:
    """Close a table that cannot be read, keeping a copy, and tell its players. False if it was left as it is.

    In a tournament it counts as a draw, which the organiser can replay.
    """
    table_id = error.number
    if can_be_read(tx, table_id) or set_aside.has(tx.db, table_id):
        return False
    if not error.must_end and set_aside.count_since(tx.db, tx.now - DAY) >= MOST_SET_ASIDE_IN_A_DAY:
        log.error("Table %d cannot be read either. So many point to a bug, so it is left untouched.", table_id)
        return False
    log.error("Table %d cannot be read, so it is closed. `pawlor recover %d` puts it back.", table_id, table_id)
    game, kind, channel_id, members = set_aside.move_there(tx.db, table_id, tx.now)
    table = Table(game, kind, channel_id, None, [], [Player(user_id) for user_id in members], tx.now, table_id)
    with suppress(UnreadableError):
        table = replace((tables.get(tx.db, table_id) or (table,))[0], game=game)
    was_open = not tables.has_ended(tx.db, table_id)
    table.status = "cancelled"
    table.ending = Ending.DAMAGED
    table.ended_at = table.ended_at or tx.now
    table.waiting_for = table.turn = table.lobby = None
    tables.save(tx.db, table)
    clocks.clear_timers(tx, table)
    if was_open:
        notices.owe_table(tx, table)
        notices.review_calls_to_lobby(tx, table)
        for user_id in members:
            notices.owe_hand(tx, table, user_id, Alert.NEWS)
        for tournament_id in tournaments.open_ids(tx.db, kind.guild_id):
            changes.wake_director(tx, tournament_id)
    return True


def recover(tx: Transaction, table_id: int) -> Table:
    """Put back a table that was set aside, if it can be read now. A turn that was under way starts again."""
    if not set_aside.move_back(tx.db, table_id):
        raise UnusableError(f"Table {table_id} has not been set aside.\n`pawlor check` lists those that have.")
    if flaw := flaw_in(tx, table_id):
        raise UnusableError(f"Table {table_id} still {flaw}, so nothing was changed.\nUpgrade, or restore a backup.")
    table, match = load(tx, table_id)
    table.waiting_for = table.turn = table.paused_at = None
    tables.save(tx.db, table)
    forgetting.finish_erasing(tx)
    table, match = load(tx, table_id)
    if table.ended_at:
        return table
    if match is None:
        seating.changed(tx, Lobby.of(table))
    elif table.tournament_id and not _is_awaited(tx, table.tournament_id, table_id):
        referee.cancel(tx, table, Ending.DAMAGED)
    else:
        referee.resume(tx, match, with_new_hands=True)
    return table


def _is_awaited(tx: Transaction, tournament_id: int, table_id: int) -> bool:
    return any(pairing.table_id == table_id for pairing in tournaments.pairings(tx.db, tournament_id))


def flaw_in(tx: Transaction, table_id: int) -> str | None:
    """Replay a table from its opening, and say how it differs from what is stored."""
    if not can_be_read(tx, table_id):
        return "cannot be read"
    (table, match), entries = load(tx, table_id), game_log.since(tx.db, table_id)
    if match is None:
        return None
    if [entry.number for entry in entries] != list(range(1, table.moves + 1)):
        return f"should have moves 1 to {table.moves}, and its log has others"
    state = match.opening()
    for entry in entries:
        try:
            state, _ = match.game.apply(state, entry.move)
        except IllegalMoveError:
            return f"has an illegal move, number {entry.number}"
    return None if state == match.state else "does not replay to its stored state"


def flaws(tx: Transaction) -> Iterator[str]:
    """Everything that is wrong with the database, a sentence each."""
    yield from files.orphans(tx.db)
    yield from audit.unreadable_rows(tx.db)
    for table_id in set_aside.table_ids(tx.db):
        yield f"Table {table_id} could not be read and was set aside. `pawlor recover {table_id}` tries to put it back."
    for summary in tables.summaries(tx.db):
        try:
            flaw = flaw_in(tx, summary.id)
        except Exception as error:  # Valid in form, but no game: it must not hide the rest.
            flaw = f"cannot be replayed ({type(error).__name__})"
        if flaw:
            yield f"Table {summary.id} {flaw}."
