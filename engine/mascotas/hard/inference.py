"""What a seat's history says about the other seats' targets and hands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.contract import Card, Event, Move, Seat
from engine.mascotas.cards import result_of
from engine.mascotas.hard.encoding import PETS, PackedPets, best_uses, easy_score, packed
from engine.mascotas.pieces import PET_SWAPS, MascotasView, Pet, Pets, Rules

PLAYS_WEIGHED = 8  # For each target card, the latest. Older plays add little, and long games must stay cheap.
BLUFF_CHANCE = 0.02  # Any play may be a slip or a bluff, so none rules a target out.
NOT_PLAYS = ("reshuffle", "reversed", "redrew", "again", "empty-handed", "skipped")


def is_play(event: Event) -> bool:
    return event.audience is None and event.kind not in NOT_PLAYS


class Play(NamedTuple):
    """A card that was played, and the target card that its player held, numbered as dealt."""

    card: Card
    before: PackedPets
    after: PackedPets
    target_card: int


@dataclass(slots=True)
class HandNotes:
    """These follow a hand from seat to seat."""

    seen: list[Card] = field(default_factory=list)
    plays: list[Play] = field(default_factory=list)


class Inference:
    """Replays the history. `places` holds the number of the target card at each seat, then in the spare pile.

    The first `forgotten` events move the pets and the target cards, but leave no clues.
    """

    def __init__(self, rules: Rules, view: MascotasView, history: Sequence[Event], forgotten: int = 0) -> None:
        self.rules, self.seats, self.direction = rules, len(view.hands), 1
        self.pets: Pets = tuple(Pet(pet.name) for pet in view.pets)
        self.places = list(range(self.seats + len(view.spare)))
        self.hands = [HandNotes() for _ in view.hands]
        self.plays: list[Play] = []
        self.copies = Counter(rules.cards())
        for event in history[:forgotten]:
            self._note(event)
        self.hands, self.plays = [HandNotes() for _ in view.hands], []
        for event in history[forgotten:]:
            self._note(event)

    def odds(self, place: int) -> list[float]:
        """For each pet, how well it would explain what was played by the holders of the target card now there."""
        plays = [play for play in self.plays if play.target_card == self.places[place]]
        odds = [1.0] * len(PETS)
        for play in plays[-PLAYS_WEIGHED:]:
            likelihoods = [self._likelihood(play, target) for target in range(len(PETS))]
            if not any(likelihoods):  # A play that no pet explains says nothing.
                continue
            bluff = BLUFF_CHANCE * max(likelihoods)
            for target, likelihood in enumerate(likelihoods):
                odds[target] *= likelihood + bluff
        return odds

    def _likelihood(self, play: Play, target: int) -> float:
        """The chance of that play from one who wants this pet: its card's best use, and no better card in hand."""
        score = easy_score(play.after, target)
        best, ways = best_uses(play.before, target, play.card)
        if score < best:
            return 0
        worse_cards = 0.0
        for card, copies in self.copies.items():
            other_score, _ = best_uses(play.before, target, card)
            if other_score < score:
                worse_cards += copies
            elif other_score == score:
                worse_cards += copies / 2
        one_card_is_worse = worse_cards / self.copies.total()
        rest_of_hand_is_worse = one_card_is_worse ** (self.rules.box.hand_size - 1)
        return rest_of_hand_is_worse / len(ways)

    def _note(self, event: Event) -> None:
        kind, seat, details, _ = event
        if kind == "drew":
            self.hands[seat].seen.append(details[0])
        elif kind == "new-hand":
            self.hands[seat].seen = list(details)
        elif kind == "saw-hand":
            self.hands[int(details[0])].seen = list(details[1:])
        elif kind == "redrew":
            self.hands[seat] = HandNotes()
        elif kind == "reversed":
            self.direction = -self.direction
        elif is_play(event):
            self._note_play(seat, Move(details[0], details[1:]))

    def _note_play(self, seat: Seat, move: Move) -> None:
        before, hand = packed(self.pets), self.hands[seat]
        effect, self.pets, _ = result_of(self.rules, self.pets, move)
        play = Play(move.what, before, packed(self.pets), self.places[seat])
        self.plays.append(play)
        hand.plays.append(play)
        if move.what in hand.seen:
            hand.seen.remove(move.what)
        if effect == "police":
            other = int(move.choices[0])
            self.hands[seat], self.hands[other] = self.hands[other], hand
        elif effect in PET_SWAPS:
            self.places = swapped(self.places, self.seats, seat, move.choices[0], self.direction)


def swapped(targets: list[int], seats: int, seat: Seat, choice: str, direction: int) -> list[int]:
    """The targets, seats first and then the spare pile, after a Pet Shop or a Tornado with this choice."""
    if choice in ("left", "right"):
        to_higher_seats = direction == (1 if choice == "left" else -1)
        cut = seats - 1 if to_higher_seats else 1
        return targets[cut:seats] + targets[:cut] + targets[seats:]
    after = targets.copy()
    if choice.isdigit():
        after[seat], after[int(choice)] = after[int(choice)], after[seat]
    else:
        after[seat] = after.pop(seats)
        after.append(targets[seat])
    return after
