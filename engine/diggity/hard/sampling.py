"""Samples deals: guesses at everything hidden that fit a seat's view and history."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import perm
from random import Random
from typing import NamedTuple

from engine.contract import Event, Seat
from engine.diggity.hard.encoding import EVERY_ITEM, ITEMS, ONE, count, packed, unpacked, within
from engine.diggity.hard.inference import Inference
from engine.diggity.pieces import DiggityView, Rules

TRIES = 12  # At hands that go together, before settling for less.
SEEDS = 1 << 30
NAMES = {item: name for name, item in ONE.items()}


class Deal(NamedTuple):
    hands: list[int]
    deck: list[int]
    seed: int  # For every chance choice in a playout.


class Sampler:
    def __init__(self, rules: Rules, view: DiggityView, history: Sequence[Event], dice: Random) -> None:
        self.view, self.dice = view, dice
        self.seen = [packed(clues.taken) for clues in view.clues]
        self.seen[view.me] = packed(view.hand)
        every_card = EVERY_ITEM * rules.box.copies_per_item
        self.unseen = every_card - packed(view.discards) - sum(self.seen)
        possible_hands = Inference(rules, view, history).hands
        self.guesses = {seat: self._weighed(seat, hands) for seat, hands in possible_hands.items()}

    def deal(self) -> Deal:
        hidden = self._by_inference() or self._by_clues()
        hands = [seen + hidden.get(seat, 0) for seat, seen in enumerate(self.seen)]
        deck = unpacked(self.unseen - sum(hidden.values()))
        deck.sort(key=lambda _: self.dice.random())
        return Deal(hands, deck, self.dice.randrange(SEEDS))

    def _weighed(self, seat: Seat, hands: dict[int, float]) -> tuple[list[int], list[float]]:
        """The hidden part of each possible hand, with running totals of the weights. Scarce items count for less."""
        weights = {}
        for hand, weight in hands.items():
            hidden = hand - self.seen[seat]
            if within(self.seen[seat], hand) and within(hidden, self.unseen):
                weights[hidden] = weight * self._ways_to_draw(hidden)
        return list(weights), list(accumulate(weights.values()))

    def _ways_to_draw(self, cards: int) -> int:
        ways = 1
        for item in ITEMS:
            if copies := count(cards, item):
                ways *= perm(count(self.unseen, item), copies)
        return ways

    def _by_inference(self) -> dict[Seat, int] | None:
        """The hidden part of each rival's hand. None if a rival has no likely hand, or no try's hands go together."""
        for _, totals in self.guesses.values():
            if not totals or not totals[-1]:
                return None
        for _ in range(TRIES):
            hidden = {}
            for seat, (hands, totals) in self.guesses.items():
                hidden[seat] = self.dice.choices(hands, cum_weights=totals)[0]
            if within(sum(hidden.values()), self.unseen):
                return hidden
        return None

    def _by_clues(self) -> dict[Seat, int]:
        """Deal card by card, the most constrained first. If every try is a dead end, the last breaks a clue."""
        slots = [(seat, ruled_out) for seat in self.view.rivals for ruled_out in self.view.clues[seat].unseen]
        slots.sort(key=lambda slot: -len(slot[1]))
        for _ in range(TRIES):
            pool = [NAMES[item] for item in unpacked(self.unseen)]
            hidden: Counter[Seat] = Counter()
            fits = True
            for seat, ruled_out in slots:
                allowed = [card for card in pool if card not in ruled_out]
                card = self.dice.choice(allowed or pool)
                pool.remove(card)
                hidden[seat] += ONE[card]
                fits = fits and card not in ruled_out
            if fits:
                break
        return hidden
