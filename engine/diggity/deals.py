"""Guesses at everything hidden that fit a seat's view and history."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import perm, prod
from random import Random
from typing import NamedTuple

from engine.contract import Event, Seat
from engine.diggity.memory import Memory
from engine.diggity.pieces import DiggityView, Rules
from engine.diggity.sketch import EVERY_ITEM, ITEMS, ONE, count, packed

TRIES = 12  # At hands that go together, before settling for less.
LUCK = 1 << 30
TOP_BITS = 32 * EVERY_ITEM


class Deal(NamedTuple):
    hands: list[int]
    deck: list[int]
    luck: int  # Seeds every chance choice in a playout.


class Dealer:
    def __init__(self, rules: Rules, view: DiggityView, history: Sequence[Event], dice: Random) -> None:
        self.view, self.dice, self.copies = view, dice, rules.box.copies_per_item
        self.seen = [packed(view.hand if seat == view.me else clues.taken) for seat, clues in enumerate(view.clues)]
        self.unseen = EVERY_ITEM * self.copies - packed(view.discards) - sum(self.seen)
        self.guesses = {seat: self._weighed(seat, hands) for seat, hands in Memory(rules, view, history).hands.items()}

    def deal(self) -> Deal:
        hidden = self._by_memory() or self._by_clues()
        rest = self.unseen - sum(hidden.values())
        deck = [item for item in ITEMS for _ in range(count(rest, item))]
        deck.sort(key=lambda _: self.dice.random())
        return Deal(
            [seen + hidden.get(seat, 0) for seat, seen in enumerate(self.seen)], deck, self.dice.randrange(LUCK)
        )

    def _weighed(self, seat: Seat, hands: dict[int, float]) -> tuple[list[int], list[float]]:
        """The hidden part of each possible hand, with running totals of the weights. Scarce items count for less."""
        weights = {}
        for hand, weight in hands.items():
            hidden = hand - self.seen[seat]
            if _within(self.seen[seat], hand) and _within(hidden, self.unseen):
                counts = ((count(self.unseen, item), count(hidden, item)) for item in ITEMS)
                weights[hidden] = weight * prod(perm(left, held) for left, held in counts if held)
        return list(weights), list(accumulate(weights.values()))

    def _by_memory(self) -> dict[Seat, int] | None:
        if not all(totals and totals[-1] for _, totals in self.guesses.values()):
            return None
        for _ in range(TRIES):
            hidden = {
                seat: self.dice.choices(hands, cum_weights=totals)[0] for seat, (hands, totals) in self.guesses.items()
            }
            if _within(sum(hidden.values()), self.unseen):
                return hidden
        return None

    def _by_clues(self) -> dict[Seat, int]:
        """Deal card by card, the most constrained first. If every try is a dead end, the last breaks a clue."""
        slots = [(seat, ruled_out) for seat in self.view.rivals for ruled_out in self.view.clues[seat].unseen]
        slots.sort(key=lambda slot: -len(slot[1]))
        for _ in range(TRIES):
            pool = [name for name, item in ONE.items() for _ in range(count(self.unseen, item))]
            hidden: Counter[Seat] = Counter()
            fits = True
            for seat, ruled_out in slots:
                card = self.dice.choice([card for card in pool if card not in ruled_out] or pool)
                pool.remove(card)
                hidden[seat] += ONE[card]
                fits = fits and card not in ruled_out
            if fits:
                break
        return hidden


def _within(part: int, whole: int) -> bool:
    """Whether the whole has every card of the part. A count that falls short borrows its top bit."""
    return (whole + TOP_BITS - part) & TOP_BITS == TOP_BITS
