"""How a daily attempt went, in a form that others can see before they play the same deal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import pairwise

from engine.contract import AnyGame, Move
from engine.daily import seats_for

MOST_STRETCHES = 7
SHORTEST_STRETCH = 2  # Of the player's own turns, so that none says whether one move worked.


class Stretch(StrEnum):
    NEARER = "nearer"
    LEVEL = "level"
    BACK = "back"
    PLAYED = "played"  # In a game that does not measure progress.


def trail_of(game: AnyGame, seed: str, moves: Iterable[Move]) -> tuple[Stretch, ...]:
    """From every seat's moves. It goes by the player's own view, and by nobody's opinion of a move."""
    state, marks = game.start(seats_for(game), seed), []
    for move in moves:
        if state.turn == 0:
            marks.append(game.progress(game.view(state, 0)))
        state, _ = game.apply(state, move)
    return stretches([*marks, game.progress(game.view(state, 0))])


def stretches(marks: Sequence[int | None]) -> tuple[Stretch, ...]:
    """`marks` has the player's progress before each of their turns, and at the end."""
    turns = len(marks) - 1
    count = min(turns // SHORTEST_STRETCH, MOST_STRETCHES)
    if not count:
        return ()
    bounds = [marks[turns * number // count] for number in range(count + 1)]
    return tuple(_stretch(before, after) for before, after in pairwise(bounds))


def _stretch(before: int | None, after: int | None) -> Stretch:
    if before is None or after is None:
        return Stretch.PLAYED
    if after == before:
        return Stretch.LEVEL
    return Stretch.NEARER if after > before else Stretch.BACK
