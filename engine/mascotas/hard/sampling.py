"""Samples deals: guesses at everything hidden that fit a seat's view and history."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.contract import Card, Event, Seat
from engine.mascotas.hard.encoding import PETS, PackedPets, best_uses, easy_score
from engine.mascotas.hard.inference import Inference
from engine.mascotas.pieces import MascotasView, Rules

TRIES = 6  # At a likely guess, before settling for a possible one.


class Deal(NamedTuple):
    targets: list[int]  # Seats first, then the spare pile.
    hands: list[list[Card]]
    draws: list[Card]  # The top of the deck: enough to refill the seat's own hand.
    tie_breakers: list[float]  # For each seat, from 0 to 1.


class Sampler:
    def __init__(
        self, rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random, forgotten: int = 0
    ) -> None:
        self.view, self.dice, self.hand_size = view, dice, rules.box.hand_size
        self.inference = Inference(rules, view, history, forgotten)
        self.known_targets = [None if pet is None else PETS.index(pet) for pet in (*view.targets, *view.spare)]
        self.targets_left = [rules.box.targets_per_pet - self.known_targets.count(pet) for pet in range(len(PETS))]
        hidden_places = [place for place, pet in enumerate(self.known_targets) if pet is None]
        self.odds = {place: self.inference.odds(place) for place in hidden_places}
        # The clearest case is dealt first, or a blind guess could use up the pet that it points to.
        self.dealing_order = sorted(hidden_places, key=lambda place: _uncertainty(self.odds[place]))
        self.seen = [notes.seen for notes in self.inference.hands]
        self.seen[view.me] = list(view.hand)
        self.unseen = _unseen_cards(rules, view, self.seen)

    def deal(self) -> Deal:
        seats = range(len(self.seen))
        targets, pool = self._targets(), self.unseen.copy()
        hands = [self._hand(seat, targets, pool) for seat in seats]
        draws: list[Card] = []
        for pile in (pool, list(self.view.discards)):
            while pile and len(draws) < self.hand_size:
                draws.append(pile.pop(int(self.dice.random() * len(pile))))
        tie_breakers = [self.dice.random() for _ in seats]
        return Deal(targets, hands, draws, tie_breakers)

    def _targets(self) -> list[int]:
        targets = [pet or 0 for pet in self.known_targets]  # Each hidden place is filled in below.
        left = self.targets_left.copy()
        for place in self.dealing_order:
            weights = [odds * copies for odds, copies in zip(self.odds[place], left, strict=True)]
            targets[place] = self.dice.choices(range(len(PETS)), weights)[0]
            left[targets[place]] -= 1
        return targets

    def _hand(self, seat: Seat, targets: list[int], pool: list[Card]) -> list[Card]:
        """The newest card may be anything. The older a card, the more plays it was passed over for."""
        hand = self.seen[seat].copy()
        hidden_cards = self.view.hand_sizes[seat] - len(hand)
        if not hidden_cards:
            return hand
        plays = self.inference.hands[seat].plays[-self.hand_size :]
        latest_plays = []
        for play in reversed(plays):
            target = targets[self.inference.places.index(play.target_card)]
            latest_plays.append((play.before, target, easy_score(play.after, target)))
        for age in range(hidden_cards):
            for _ in range(TRIES):
                index = int(self.dice.random() * len(pool))
                if not _would_have_been_played(pool[index], latest_plays[:age]):
                    break
            hand.append(pool.pop(index))
        return hand


def _uncertainty(odds: list[float]) -> float:
    """From 1 when one pet stands out, to 4 when all are as likely."""
    return sum(odds) / max(odds)


def _unseen_cards(rules: Rules, view: MascotasView, seen_in_hands: list[list[Card]]) -> list[Card]:
    unseen = Counter(rules.cards())
    unseen.subtract(view.discards)
    for cards in seen_in_hands:
        unseen.subtract(cards)
    for pet in view.pets:
        unseen.subtract(pet.states)
        unseen.subtract(rules.care_card(pet.name, care) for care in pet.cares)
    return list(unseen.elements())


def _would_have_been_played(card: Card, plays: list[tuple[PackedPets, int, float]]) -> bool:
    """Whether the card beats any of these plays, each given as the pets before it, the target and its score."""
    for pets, target, score_played in plays:
        score, _ = best_uses(pets, target, card)
        if score > score_played:
            return True
    return False
