"""Lining up moves while waiting, and keeping an eye on them."""

from typing import NamedTuple, Self

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.tables import scenes
from bot.services.tables.match import Match, load_seat
from bot.services.tables.scenes import Scene
from db.outbox import Alert
from engine.contract import Move, Seat
from engine.plans import MOST_STEPS, first_stale, views_along

REMEMBERED_TAPS = 8


class Shown(NamedTuple):
    """What a plan's control said of its move, since the table may have changed before it is pressed."""

    effect: str
    step: int  # How many planned moves it was to follow.


class Tap(NamedTuple):
    """The value of a plan's control. Those of earlier releases have only the move."""

    move: Move
    shown: Shown | None = None

    def __str__(self) -> str:
        return "~".join(map(str, (self.move, *(self.shown or ()))))

    @classmethod
    def parse(cls, text: str) -> Self:
        move, *shown = text.split("~")
        return cls(Move.parse(move), Shown(shown[0], int(shown[1])) if shown else None)


class Planned(NamedTuple):
    scene: Scene
    problem: str = ""


def change(
    tx: Transaction, caller: Caller, table_id: int, revision: int, move: Move | None, shown: Shown | None = None
) -> Planned:
    """Add a move to the plan, or with None take back its last one. One offered for a stale step replaces that."""
    match, seat = load_seat(tx, caller, table_id)
    plan, tap, problem = match.plan(seat), f"{revision}:{move}", ""
    if match.table.ended_at or tap in plan.taps:
        return Planned(scenes.of_seat(tx, match, seat))
    kept = plan.steps[: shown.step] if shown and revision == plan.revision else plan.steps
    view = views_along(match.game, match.view(seat), (planned for planned, _ in kept))[-1]
    if move is None:
        del plan.steps[-1:]
    elif seat == match.turn:
        problem = "your-turn"
    elif len(kept) >= MOST_STEPS:
        problem = "full"
    elif move not in match.game.moves(view):
        problem = "impossible"
    else:
        plan.steps = [*kept, (move, shown.effect if shown else match.game.effect(view, move))]
    if not problem:
        plan.revision, plan.taps, plan.news = plan.revision + 1, [*plan.taps, tap][-REMEMBERED_TAPS:], ""
        review(match, seat)  # The answer shows it.
        plan.is_unfolded = move is None  # Or a double tap would plan another.
        match.save(tx)
    return Planned(scenes.of_seat(tx, match, seat), problem)


def unfold(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    """Show the controls until the caller next moves or plans."""
    match, seat = load_seat(tx, caller, table_id)
    if not match.table.ended_at:
        match.plan(seat).is_unfolded = True
        match.save(tx)
    return scenes.of_seat(tx, match, seat)


def review(match: Match, seat: Seat) -> Alert | None:
    """Note whether the seat's plan is stale, and say how its hand must be shown again, if it must."""
    plan = match.plan(seat)
    was_stale = plan.is_stale
    plan.is_stale = bool(plan.steps) and first_stale(match.game, match.view(seat), plan.steps) is not None
    if plan.is_stale and not was_stale:
        plan.is_unfolded = True
        return Alert.SILENT
    return Alert.NONE if was_stale else None
