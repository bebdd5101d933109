"""A hint in a practice game: what `hard` would play, and why."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.runtime.workers import WorkerPool
from bot.services.tables import scenes, thinking
from bot.services.tables.match import load_running
from bot.services.tables.scenes import Scene
from engine.puzzle import Advice, Puzzle


def ask(tx: Transaction, caller: Caller, table_id: int) -> tuple[Scene, Puzzle]:
    match, seat = load_running(tx, caller, table_id)
    if not match.table.kind.gives_hints:
        raise RefusalError("old-control")
    if seat != match.turn:
        raise RefusalError("not-your-turn", table=str(table_id))
    return scenes.of_seat(tx, match, seat), thinking.puzzle_for(tx, match)


async def advise(workers: WorkerPool, puzzle: Puzzle) -> Advice:
    return await thinking.in_a_worker(workers, puzzle.advise, "hard")
