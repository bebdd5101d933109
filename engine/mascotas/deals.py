"""Guesses at everything hidden that fit a seat's view and history."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.contract import Card, Event, Seat
from engine.mascotas.memory import Memory
from engine.mascotas.pieces import MascotasView, Rules
from engine.mascotas.sketch import PETS, appeal, best_uses

TRIES = 6  # At a likely guess, before settling for a possible one.


class Deal(NamedTuple):
    targets: list[int]  # Seats first, then the spare pile.
    hands: list[list[Card]]
    draws: list[Card]  # The top of the deck: enough to refill the seat's own hand.
    luck: list[float]  # Each seat's tie-breaker.


class Dealer:
    def __init__(self, rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random) -> None:
        self.view, self.dice, self.hand_size = view, dice, rules.box.hand_size
        self.memory = Memory(rules, view, history)
        self.followed = [None if pet is None else PETS.index(pet) for pet in (*view.targets, *view.spare)]
        odds = {place: self.memory.odds(place) for place, pet in enumerate(self.followed) if pet is None}
        # The clearest case is dealt first, or a blind guess could use up the pet that it points to.
        self.odds = sorted(odds.items(), key=lambda entry: sum(entry[1]) / max(entry[1]))
        self.targets_left = [rules.box.targets_per_pet - self.followed.count(pet) for pet in range(len(PETS))]
        self.seen = [list(view.hand) if seat == view.me else notes.seen for seat, notes in enumerate(self.memory.hands)]
        unseen = Counter(rules.cards())
        unseen.subtract([*view.discards, *(card for cards in self.seen for card in cards)])
        for pet in view.pets:
            unseen.subtract([*pet.states, *(rules.care_card(pet.name, care) for care in pet.cares)])
        self.unseen = list(unseen.elements())

    def deal(self) -> Deal:
        targets, pool, seats = self._targets(), self.unseen.copy(), range(len(self.seen))
        hands = [self._hand(seat, targets, pool) for seat in seats]
        draws: list[Card] = []
        for pile in (pool, list(self.view.discards)):
            while pile and len(draws) < self.hand_size:
                draws.append(pile.pop(int(self.dice.random() * len(pile))))
        return Deal(targets, hands, draws, [self.dice.random() for _ in seats])

    def _targets(self) -> list[int]:
        targets, left = [pet or 0 for pet in self.followed], self.targets_left.copy()
        for place, odds in self.odds:
            weights = [odd * copies for odd, copies in zip(odds, left, strict=True)]
            targets[place] = self.dice.choices(range(len(PETS)), weights)[0]
            left[targets[place]] -= 1
        return targets

    def _hand(self, seat: Seat, targets: list[int], pool: list[Card]) -> list[Card]:
        """The newest card may be anything. The older a card, the more plays it was passed over for."""
        hand = self.seen[seat].copy()
        plays = self.memory.hands[seat].plays[-self.hand_size :]
        passed_over = []
        for play in reversed(plays):
            target = targets[self.memory.places.index(play.target_card)]
            passed_over.append((play.before, target, appeal(play.after, target)))
        for age in range(self.view.hand_sizes[seat] - len(hand)):
            for _ in range(TRIES):
                index = int(self.dice.random() * len(pool))
                if all(best_uses(pets, target, pool[index])[0] <= score for pets, target, score in passed_over[:age]):
                    break
            hand.append(pool.pop(index))
        return hand
