"""The `hard` computer's turns. It thinks outside any transaction, and its move is checked like anyone's."""

from bot.services import referee, scenes
from bot.services.desk import Desk
from bot.services.match import Match, load
from bot.services.work import Work
from bot.services.workshop import Workshop
from db import timers
from db.timers import Timer
from engine.chance import derived
from engine.contract import Move
from engine.puzzle import Puzzle


def puzzle_for(work: Work, match: Match) -> Puzzle:
    table, seat = match.table, match.turn
    history = tuple(event for entry in scenes.entries(work, table, seat, 0) for event in entry.events)
    seed = derived(match.secrets.seed, f"computer-{table.moves}")
    return Puzzle(table.game, match.secrets.rules, match.view(seat), history, seed)


async def think(workshop: Workshop, desk: Desk, timer: Timer) -> None:
    number, puzzle = await desk.read(_question, timer.subject)
    await desk.write(_answer, timer.subject, number, await workshop.run(puzzle.solve) if puzzle else None)


def _thinking(work: Work, table_id: int) -> Match | None:
    table, match = load(work, table_id)
    return match if match and table.status == "playing" and match.player.user_id is None else None


def _question(work: Work, table_id: int) -> tuple[int, Puzzle | None]:
    match = _thinking(work, table_id)
    return (match.table.moves, puzzle_for(work, match)) if match else (0, None)


def _answer(work: Work, table_id: int, number: int, move: Move | None) -> None:
    timers.take(work.db, "think", table_id)
    if match := _thinking(work, table_id):
        run = referee.Run(work, match)
        if move and match.table.moves == number:
            run.make(move, "computer")
        run.carry_on()
        run.commit()
