"""The verdict on one move, from what its player could know and nothing else."""

from collections.abc import Sequence
from enum import StrEnum
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.chance import dice
from engine.coach import AnyCoach, Fact, Trials
from engine.contract import AnyGame, Event, Move, View
from engine.players import search

PLAYOUTS = 700  # To find the best move. The two that are then compared meet fresh deals, or its luck would count twice.
FIRST_DEALS, MOST_DEALS = 60, 360
NOISE = 3  # Standard errors.
CLOSE, GOOD, COSTLY = 0.03, 0.06, 0.08  # Gaps between two moves' scores, which run from 0 to 1.


class Grade(StrEnum):
    COSTLY = "costly"
    LOOSE = "loose"  # Another move scored better, but not by enough to be sure of.
    SOUND = "sound"
    GOOD = "good"


class Judgement(NamedTuple):
    """`other` is the better move if this one was costly, and the one that it beat if it was good."""

    grade: Grade
    gap: float = 0
    other: Move | None = None
    against: Fact | None = None  # The worse of the two.
    in_favour: Fact | None = None  # Of the better.


class Gap(NamedTuple):
    mean: float
    error: float

    def is_surely(self, size: float) -> bool:
        return self.mean >= size and self.mean - NOISE * self.error >= size / 2


def judge(game: AnyGame, coach: AnyCoach, view: View, history: Sequence[Event], played: Move) -> Judgement | None:
    """None if there was no choice. The dice owe nothing to the deal, so that no secret can tip a verdict."""
    moves, chance = game.moves(view), dice("review", str(view.turns))
    if len(moves) == 1:
        return None
    if game.wins(view, played):
        return Judgement(Grade.SOUND)
    trials = coach.trials(view, history, chance)

    def explained(grade: Grade, gap: Gap, better: Move, worse: Move) -> Judgement | None:
        against, in_favour = _contrast(coach, view, history, better, worse)
        other = better if grade is Grade.COSTLY else worse
        return Judgement(grade, gap.mean, other, against, in_favour) if against or in_favour else None

    sure_wins = (move for move in moves if game.wins(view, move))
    best = next(sure_wins, None) or search(moves, *trials, PLAYOUTS)
    if best != played:
        loss = _gap(trials, best, played, COSTLY)
        if loss.is_surely(COSTLY) and (costly := explained(Grade.COSTLY, loss, best, played)):
            return costly
        return Judgement(Grade.LOOSE if loss.mean > CLOSE else Grade.SOUND, loss.mean)
    tempting = _tempting(game, view, played, trials, chance)
    gain = _gap(trials, played, tempting, GOOD)
    return (gain.is_surely(GOOD) and explained(Grade.GOOD, gain, played, tempting)) or Judgement(Grade.SOUND)


def _tempting(game: AnyGame, view: View, played: Move, trials: Trials, chance: Random) -> Move:
    """A move is good if it beats the obvious one. If it is the obvious one, it must beat every other."""
    obvious = game.easy(view, chance)
    others = [move for move in game.moves(view) if move != played]
    return obvious if obvious != played else search(others, *trials, PLAYOUTS // 2)


def _gap(trials: Trials, better: Move, worse: Move, wanted: float) -> Gap:
    """Both meet the same deals. Most gaps are plainly too small, and get only a few."""
    gaps: list[float] = []
    while len(gaps) < MOST_DEALS:
        for _ in range(FIRST_DEALS):
            deal = trials.deal()
            gaps.append(trials.playout(deal, better) - trials.playout(deal, worse))
        mean = fmean(gaps)
        error = sqrt(fmean((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1))
        if mean + error < wanted:
            break
    return Gap(mean, error)


def _contrast(
    coach: AnyCoach, view: View, history: Sequence[Event], better: Move, worse: Move
) -> tuple[Fact | None, Fact | None]:
    """A flaw of the worse move and a merit of the better. What is true of both explains nothing."""
    shared_flaws = {fact.kind for fact in coach.flaws(view, history, better)}
    shared_merits = {(fact.kind, fact.about) for fact in coach.merits(view, history, worse)}
    flaws = (fact for fact in coach.flaws(view, history, worse) if fact.kind not in shared_flaws)
    merits = (fact for fact in coach.merits(view, history, better) if (fact.kind, fact.about) not in shared_merits)
    return next(flaws, None), next(merits, None)
