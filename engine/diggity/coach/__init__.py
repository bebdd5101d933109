"""Diggity Dogs behind the coach's contract."""

from collections.abc import Callable, Sequence
from random import Random

from engine.coach import Coach, Fact, Fluke, Step, Trials
from engine.contract import Event, Move
from engine.diggity import hard
from engine.diggity.coach import hindsight, reasons
from engine.diggity.coach.redeal import redealt
from engine.diggity.pieces import DiggityState, DiggityView, Rules


class DiggityCoach(Coach[DiggityState, DiggityView]):
    def __init__(self, rules: Rules, wins: Callable[[DiggityView, Move], bool]) -> None:
        self._rules, self._wins = rules, wins

    def trials(self, view: DiggityView, history: Sequence[Event], dice: Random) -> Trials:
        return hard.trials(self._rules, view, history, dice)

    def merits(self, view: DiggityView, history: Sequence[Event], move: Move) -> list[Fact]:
        won = [Fact("wins")] if self._wins(view, move) else []
        return [*won, *reasons.merits(self._rules, view, history, move)]

    def flaws(self, view: DiggityView, history: Sequence[Event], move: Move) -> list[Fact]:
        return [*reasons.flaws(self._rules, view, history, move)]

    def prospects(self, state: DiggityState) -> list[float]:
        return hindsight.prospects(self._rules, state)

    def flukes(self, earlier: Sequence[Step[DiggityState]], steps: Sequence[Step[DiggityState]]) -> list[Fluke]:
        return [*hindsight.flukes(steps)]

    def redeal(self, state: DiggityState, view: DiggityView, history: Sequence[Event], seed: str) -> DiggityState:
        return redealt(self._rules, state, view, history, seed)
