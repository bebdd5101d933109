"""The five computers that a player can climb, by the option values that name them, and what the weaker ones share."""

from collections.abc import Callable, Sequence
from random import Random

from engine.contract import Event, Move

LADDER = ("gentle", "easy", "medium", "tricky", "hard")  # The weakest first.


def thinks_long(level: str) -> bool:
    """Whether it must think in another process. The others move inside the referee's transaction."""
    return level not in ("gentle", "easy")


def lately(history: Sequence[Event], moves: int, is_move: Callable[[Event], bool]) -> Sequence[Event]:
    """What a short memory keeps: the last few moves, whoever made them, and all that they brought about."""
    for place in reversed(range(len(history))):
        if is_move(history[place]):
            moves -= 1
            if not moves:
                return history[place:]
    return history


def best_of(moves: Sequence[Move], appeal: Callable[[Move], float], dice: Random) -> Move:
    """The move that appeals most. The dice only break ties."""
    appeals = {move: appeal(move) for move in moves}
    best = max(appeals.values())
    return dice.choice([move for move in moves if appeals[move] == best])
