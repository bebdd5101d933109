"""One decision, packed so that another process can think about it."""

from typing import NamedTuple

from engine.chance import dice
from engine.coach import Fact
from engine.contract import Event, Move, View
from engine.games import load_game
from engine.players import PLAYERS


class Advice(NamedTuple):
    move: Move
    reason: Fact | None  # None in a game that has no coach.


class Puzzle(NamedTuple):
    """`seed` is derived from the table's, and tells nothing about it."""

    game: str
    rules: str
    view: View
    history: tuple[Event, ...]
    seed: str

    def solve(self, player: str = "hard") -> Move:
        return PLAYERS[player](load_game(self.game, self.rules), self.view, self.history, dice(self.seed, "hard"))

    def advise(self, player: str = "hard") -> Advice:
        move, coach = self.solve(player), load_game(self.game, self.rules).coach()
        return Advice(move, coach.merits(self.view, self.history, move)[0] if coach else None)
