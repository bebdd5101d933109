"""Computer players. Each gets a seat's view and history, and nothing else."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from engine.contract import AnyGame, Event, Move, View

Player = Callable[[AnyGame, View, Sequence[Event], Random], Move]
D = TypeVar("D")

PLAYERS: dict[str, Player] = {
    "random": lambda game, view, history, dice: dice.choice(game.moves(view)),
    "gentle": lambda game, view, history, dice: game.gentle(view, dice),
    "easy": lambda game, view, history, dice: game.easy(view, dice),
    "medium": lambda game, view, history, dice: game.medium(view, history, dice),
    "tricky": lambda game, view, history, dice: game.tricky(view, history, dice),
    "hard": lambda game, view, history, dice: game.hard(view, history, dice),
}

HEATS = 3
PLAYOUTS_PER_DEAL = 2  # What it costs to sample a deal, so that few moves take no longer than many.


def search(moves: Sequence[Move], deal: Callable[[], D], playout: Callable[[D, Move], float], budget: int) -> Move:
    """The move whose playouts score best, within a budget of playouts.

    All moves meet the same deals, so luck cancels out. The worse half drop out after each heat.
    """
    totals, running = dict.fromkeys(moves, 0.0), list(moves)
    if len(running) == 1:
        return running[0]
    for _ in range(HEATS):
        for _ in range(max(1, budget // HEATS // (len(running) + PLAYOUTS_PER_DEAL))):
            dealt = deal()
            for move in running:
                totals[move] += playout(dealt, move)
        running = sorted(running, key=lambda move: -totals[move])[: max(2, len(running) // 2)]
    return running[0]
