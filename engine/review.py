"""One seat's finished game: how it swung, and the moments that mattered."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Any, NamedTuple

from engine.coach import AnyCoach, Fact, Step
from engine.contract import AnyGame, Event, Move, Onlooker, Seat, State, visible_to
from engine.games import load_game
from engine.judging import Grade, Judgement, judge

MOST_JUDGED = 40  # The latest. A count, and not a clock, so that a game always gets the same review.
MOST_MOMENTS = 3
FEWEST_TO_PRAISE = 3  # Moves with a choice.
SOUND_SHARE = 0.8  # Of those, for playing well.
BIG_SWING = 0.25  # Less is not worth calling luck.


class Turning(StrEnum):
    COSTLY = "costly"
    GOOD = "good"
    UNLUCKY = "unlucky"
    LUCKY = "lucky"


class Play(StrEnum):
    """How the seat played, whatever came of it."""

    TOO_LITTLE = "too-little"
    COSTLY = "costly"
    FAIR = "fair"  # No costly move, but several loose ones.
    WELL = "well"


class Moment(NamedTuple):
    """One of the player's own moves, or what befell them before their next. Only `hindsight` goes beyond their view."""

    turning: Turning
    number: int  # How many moves had been made before it.
    played: Move
    other: Move | None = None  # The better move if this was costly, and the one that it beat if it was good.
    against: Fact | None = None  # The worse of those two.
    in_favour: Fact | None = None  # Of the better.
    hindsight: Fact | None = None


class Lead(NamedTuple):
    """With every card showing: 0 is level with the others, 1 has won alone and -1 has lost. It is not a chance."""

    number: int  # How many moves had been made.
    size: float


class Review(NamedTuple):
    play: Play
    swing: tuple[Lead, ...]  # At the start, at each of the seat's turns, and at the end.
    moments: tuple[Moment, ...]  # In the order of play.
    judged: int  # Their own moves that had a choice and were looked at.
    passed_over: int  # Earlier ones, beyond `MOST_JUDGED`.


class Case(NamedTuple):
    """A finished game, packed so that another process can review it. Its game must have a coach."""

    game: str
    rules: str
    opening: State
    moves: tuple[Move, ...]
    seat: Seat
    own: frozenset[int]  # The indexes in `moves` of those that this player chose on their turn.
    heard: tuple[Event, ...] = ()  # What the seat had seen before `opening`, if that is not the deal.
    sat_down: int = 0  # After how many moves. What the seat was told before that, this player never saw.

    def steps(self) -> list[Step[Any]]:
        game, state, steps = load_game(self.game, self.rules), self.opening, []
        for move in self.moves:
            after, events = game.apply(state, move)
            steps.append(Step(state, move, after, events))
            state = after
        return steps

    def judgements(self) -> dict[int, Judgement]:
        """By the move's index."""
        return self._judged(self.steps())

    def _judged(self, steps: Sequence[Step[Any]]) -> dict[int, Judgement]:
        game, history, found = load_game(self.game, self.rules), [*self.heard], {}
        coach, wanted = coach_of(game), sorted(self.own)[-MOST_JUDGED:]
        for number, step in enumerate(steps):
            view = game.view(step.before, self.seat) if number in wanted else None
            if view and (judgement := judge(game, coach, view, history, step.move)):
                found[number] = judgement
            history += visible_to(self.seat if number >= self.sat_down else Onlooker.PUBLIC, step.events)
        return found

    def review(self) -> Review:
        coach, steps = coach_of(load_game(self.game, self.rules)), self.steps()
        judgements = self._judged(steps)
        states = [self.opening, *(step.after for step in steps)]
        turns = sorted({0, len(steps), *(n for n, step in enumerate(steps) if step.before.turn == self.seat)})
        swing = tuple(Lead(number, lead(coach, states[number], self.seat)) for number in turns)
        candidates = _candidates(coach, steps, swing, judgements, self.own)
        passed_over = max(len(self.own) - MOST_JUDGED, 0)
        return Review(_play([*judgements.values()]), swing, _chosen([*candidates]), len(judgements), passed_over)


def coach_of(game: AnyGame) -> AnyCoach:
    if (coach := game.coach()) is None:
        raise LookupError(f"{game.name} has no coach.")
    return coach


def lead(coach: AnyCoach, state: State, seat: Seat) -> float:
    seats = range(len(state.hands))
    prospects = [float(one in state.outcome.winners) for one in seats] if state.outcome else coach.prospects(state)
    level = 1 / len(seats)
    share = prospects[seat] / sum(prospects) if any(prospects) else level
    return (share - level) / (1 - level if share > level else level)


def _play(judgements: Sequence[Judgement]) -> Play:
    grades = [judgement.grade for judgement in judgements]
    if Grade.COSTLY in grades:
        return Play.COSTLY
    if len(grades) < FEWEST_TO_PRAISE:
        return Play.TOO_LITTLE
    return Play.WELL if 1 - grades.count(Grade.LOOSE) / len(grades) >= SOUND_SHARE else Play.FAIR


class _Candidate(NamedTuple):
    weight: float
    moment: Moment


def _candidates(
    coach: AnyCoach,
    steps: Sequence[Step[Any]],
    swing: Sequence[Lead],
    judgements: dict[int, Judgement],
    own: frozenset[int],
) -> Iterator[_Candidate]:
    for (number, before), (until, after) in pairwise(swing):
        if number not in own:
            continue
        played, change = steps[number].move, after - before
        flukes = coach.flukes(steps[:number], steps[number:until])
        fluke = next((one.fact for one in flukes if one.is_lucky == (change > 0)), None)
        grade, gap, other, against, in_favour = judgements.get(number, Judgement(Grade.SOUND))
        is_the_end, was_earned = until == len(steps), grade is Grade.GOOD and change > 0
        if grade is Grade.COSTLY:
            hindsight = fluke if change < 0 else None
            weight = gap + (is_the_end and change < 0)  # Whoever lost wants to know how.
            yield _Candidate(weight, Moment(Turning.COSTLY, number, played, other, against, in_favour, hindsight))
        elif fluke and abs(change) >= BIG_SWING and not was_earned:
            turning = Turning.LUCKY if change > 0 else Turning.UNLUCKY
            yield _Candidate(abs(change) + is_the_end, Moment(turning, number, played, hindsight=fluke))
        elif grade is Grade.GOOD:
            yield _Candidate(gap, Moment(Turning.GOOD, number, played, other, against, in_favour))


def _chosen(candidates: Sequence[_Candidate]) -> tuple[Moment, ...]:
    """The weightiest costly move, stroke of luck and good move. A place left over goes to a second, in that order."""
    ranked = [moment for _, moment in sorted(candidates, key=lambda one: -one.weight)]
    sorts = (Turning.COSTLY,), (Turning.UNLUCKY, Turning.LUCKY), (Turning.GOOD,)
    costly, luck, good = ([moment for moment in ranked if moment.turning in sort] for sort in sorts)
    wanted = [*costly[:1], *luck[:1], *good[:1], *costly[1:], *good[1:], *luck[1:]]
    return tuple(sorted(wanted[:MOST_MOMENTS], key=lambda moment: moment.number))
