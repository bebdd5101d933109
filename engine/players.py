"""Computer players. Each gets a seat's view and history, and nothing else."""

from collections.abc import Callable, Sequence
from random import Random

from engine.contract import AnyGame, Event, Move, View

Player = Callable[[AnyGame, View, Sequence[Event], Random], Move]

PLAYERS: dict[str, Player] = {
    "random": lambda game, view, history, dice: dice.choice(game.moves(view)),
    "easy": lambda game, view, history, dice: game.easy(view, dice),
}
