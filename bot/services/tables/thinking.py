"""The turns of computers that think long. They do so outside any transaction, and are checked like anyone."""

import logging
from collections.abc import Callable
from typing import TypeVar

from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.runtime.workers import WorkerError, WorkerPool
from bot.services.tables import referee, scenes
from bot.services.tables.match import Match, load
from db import timers
from db.timers import Timer, TimerKind
from engine.chance import derived
from engine.contract import Move
from engine.puzzle import Puzzle

T = TypeVar("T")
log = logging.getLogger(__name__)


def puzzle_for(tx: Transaction, match: Match) -> Puzzle:
    """What the seat to move knows, packed for a worker."""
    table, seat = match.table, match.turn
    history = tuple(event for entry in scenes.whole_story(tx, match, seat) for event in entry.events)
    seed = derived(match.secrets.seed, f"computer-{table.moves}")
    return Puzzle(table.game, match.secrets.rules, match.view(seat), history, seed)


async def in_a_worker(workers: WorkerPool, ask: Callable[[str], T], level: str) -> T:
    """That computer's answer, or `easy`'s if no worker gives one in time."""
    try:
        return await workers.run(ask, level)
    except WorkerError as error:
        log.warning("The %s computer could not choose a move (%s), so the easy one did", level, error)
        return ask("easy")


async def think(workers: WorkerPool, store: Store, timer: Timer) -> None:
    """Ask a worker for the move, and make it unless the game has moved on."""
    number, level, puzzle = await store.write(_question, timer.subject)
    move = await in_a_worker(workers, puzzle.solve, level) if puzzle else None
    await store.write(_answer, timer.subject, number, move)


def _thinking(tx: Transaction, table_id: int) -> Match | None:
    table, match = load(tx, table_id)
    return match if match and table.status == "playing" and match.player.user_id is None else None


def _question(tx: Transaction, table_id: int) -> tuple[int, str, Puzzle | None]:
    """Run as a write, so that a table that cannot be read is set aside."""
    match = _thinking(tx, table_id)
    return (match.table.moves, match.player.level, puzzle_for(tx, match)) if match else (0, "", None)


def _answer(tx: Transaction, table_id: int, number: int, move: Move | None) -> None:
    timers.take(tx.db, TimerKind.THINK, table_id)
    if match := _thinking(tx, table_id):
        run = referee.Run(tx, match)
        if move and match.table.moves == number:
            run.make(move, "computer")
        run.carry_on()
        run.commit()
