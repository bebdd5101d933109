"""Lining up moves while waiting."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.tables import scenes
from bot.services.tables.match import load_seat
from bot.services.tables.scenes import Scene
from engine.contract import Move
from engine.plans import MOST_STEPS, views_along

REMEMBERED_TAPS = 8


class Planned(NamedTuple):
    scene: Scene
    problem: str = ""


def change(tx: Transaction, caller: Caller, table_id: int, revision: int, move: Move | None) -> Planned:
    """Add a move to the plan, or with None take back its last one."""
    match, seat = load_seat(tx, caller, table_id)
    plan, tap, problem = match.plan(seat), f"{revision}:{move}", ""
    if match.table.ended_at or tap in plan.taps:
        return Planned(scenes.of_seat(tx, match, seat))
    view = views_along(match.game, match.view(seat), (planned for planned, _ in plan.steps))[-1]
    if move is None:
        del plan.steps[-1:]
    elif seat == match.turn:
        problem = "your-turn"
    elif len(plan.steps) >= MOST_STEPS:
        problem = "full"
    elif move not in match.game.moves(view):
        problem = "impossible"
    else:
        plan.steps.append((move, match.game.effect(view, move)))
    if not problem:
        plan.revision, plan.taps, plan.news = plan.revision + 1, [*plan.taps, tap][-REMEMBERED_TAPS:], ""
        match.save(tx)
    return Planned(scenes.of_seat(tx, match, seat), problem)
