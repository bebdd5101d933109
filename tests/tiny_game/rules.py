"""Each throw of a toy adds to the dog's run. Whoever's throw tires the dog out wins."""

from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal

from pydantic import TypeAdapter

from engine.contract import CommonState, Game, Move, Outcome, State, View, common_view
from engine.piles import Piles, deal
from seeds.boxes import Box, Count, Limit, open_box


class FetchBox(Box):
    laps: dict[Literal["old-stick", "old-slipper", "old-frisbee"], Count]
    copies_per_toy: Count
    hand_size: Count
    tired_after: Limit
    puppy_tired_after: Limit


@dataclass(frozen=True, slots=True)
class Rules:
    box: FetchBox
    tired_after: int


@dataclass(frozen=True, slots=True)
class FetchState(State):
    laps: int


@dataclass(frozen=True, slots=True)
class FetchView(View):
    laps: int


class Fetch(Game[Rules, FetchState, FetchView]):
    name = "fetch-for-two"
    seats = range(2, 3)
    switches = ("young-pup",)
    presets = MappingProxyType({"standard": (), "young-pup": ("young-pup",)})
    rules_format = TypeAdapter(Rules)
    state_format = TypeAdapter(FetchState)

    @classmethod
    def from_box(cls, switches, blanks=None):
        box = open_box("fetch-for-two", FetchBox)
        return cls(Rules(box, box.puppy_tired_after if "young-pup" in switches else box.tired_after))

    def start(self, seats, seed):
        box = self.rules.box
        hands, deck = deal([*box.laps] * box.copies_per_toy, seats, box.hand_size, seed)
        return FetchState(*CommonState.dealt(seed, hands, deck), laps=0)

    def view(self, state, viewer):
        return FetchView(*common_view(state, viewer), state.laps)

    def moves(self, view):
        return [Move(toy) for toy in sorted(set(view.hand))]

    def effect(self, view, move):
        return "throw"

    def imagine(self, view, move):
        hand, hands = list(view.hand), list(view.hands)
        hand.remove(move.what)
        hands[view.me] = tuple(hand)
        return replace(view, hands=tuple(hands), laps=view.laps + self.rules.box.laps[move.what])

    def wins(self, view, move):
        return self._laps_left(view, move) <= 0

    def easy(self, view, dice):
        moves = self.moves(view)
        winning = [move for move in moves if self.wins(view, move)]
        return dice.choice(winning or moves)

    def hard(self, view, history, dice):
        """Unless it can win, it leaves the end out of its rival's reach."""
        longest = max(self.rules.box.laps.values())
        safe = [move for move in self.moves(view) if self._laps_left(view, move) > longest]
        return dice.choice(safe) if safe else self.easy(view, dice)

    def _laps_left(self, view, move):
        return self.rules.tired_after - view.laps - self.rules.box.laps[move.what]

    def _play(self, state, move):
        piles, seat, toy = Piles(state), state.turn, move.what
        laps = state.laps + self.rules.box.laps[toy]
        piles.hands[seat].remove(toy)
        piles.discard(toy)
        piles.announce("threw", seat, toy)
        piles.turns += 1
        if laps >= self.rules.tired_after:
            piles.outcome = Outcome((seat,))
        else:
            piles.draw(seat)
            piles.turn = (seat + 1) % len(piles.hands)
        return FetchState(*piles.common_state(), laps), tuple(piles.events)
