"""Mascotas behind the coach's contract."""

from collections.abc import Sequence
from random import Random

from engine.coach import Coach, Fact, Fluke, Step, Trials
from engine.contract import Event, Move
from engine.mascotas import hard
from engine.mascotas.coach import hindsight
from engine.mascotas.coach.reasons import Reasons
from engine.mascotas.coach.redeal import redealt
from engine.mascotas.pieces import MascotasState, MascotasView, Rules


class MascotasCoach(Coach[MascotasState, MascotasView]):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def trials(self, view: MascotasView, history: Sequence[Event], dice: Random) -> Trials:
        return hard.trials(self._rules, view, history, dice)

    def merits(self, view: MascotasView, history: Sequence[Event], move: Move) -> list[Fact]:
        return [*Reasons(self._rules, view, history, move).merits()]

    def flaws(self, view: MascotasView, history: Sequence[Event], move: Move) -> list[Fact]:
        return [*Reasons(self._rules, view, history, move).flaws()]

    def prospects(self, state: MascotasState) -> list[float]:
        return hindsight.prospects(self._rules, state)

    def flukes(self, earlier: Sequence[Step[MascotasState]], steps: Sequence[Step[MascotasState]]) -> list[Fluke]:
        return [*hindsight.flukes(self._rules, earlier, steps)]

    def redeal(self, state: MascotasState, view: MascotasView, history: Sequence[Event], seed: str) -> MascotasState:
        return redealt(self._rules, state, view, history, seed)
