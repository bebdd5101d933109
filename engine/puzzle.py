"""One decision, packed so that another process can think about it."""

from typing import NamedTuple

from engine.chance import dice
from engine.contract import Event, Move, View
from engine.games import load_game
from engine.players import PLAYERS


class Puzzle(NamedTuple):
    """`seed` is derived from the table's, and tells nothing about it."""

    game: str
    rules: str
    view: View
    history: tuple[Event, ...]
    seed: str

    def solve(self, player: str = "hard") -> Move:
        return PLAYERS[player](load_game(self.game, self.rules), self.view, self.history, dice(self.seed, "hard"))
