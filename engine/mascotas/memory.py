"""What a seat's history says about the other seats' targets and hands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.contract import Card, Event, Move, Seat
from engine.mascotas.cards import result_of
from engine.mascotas.pieces import MascotasView, Pet, Pets, Rules
from engine.mascotas.sketch import PETS, Sketch, appeal, best_uses, sketched

PLAYS_WEIGHED = 8  # For each target card, the latest. Older plays add little, and long games must stay cheap.
WHIM = 0.02  # Any play may be a slip or a bluff, so none rules a target out.
NOT_PLAYS = ("reshuffle", "reversed", "redrew", "again", "empty-handed", "skipped")


class Play(NamedTuple):
    """A card that was played, and the target card that its player held, numbered as dealt."""

    card: Card
    before: Sketch
    after: Sketch
    target_card: int


@dataclass(slots=True)
class HandNotes:
    """These follow a hand from seat to seat."""

    seen: list[Card] = field(default_factory=list)
    plays: list[Play] = field(default_factory=list)


class Memory:
    """Replays the history. `places` holds the number of the target card at each seat, then in the spare pile."""

    def __init__(self, rules: Rules, view: MascotasView, history: Sequence[Event]) -> None:
        self.rules, self.seats, self.direction = rules, len(view.hands), 1
        self.pets: Pets = tuple(Pet(pet.name) for pet in view.pets)
        self.places = list(range(self.seats + len(view.spare)))
        self.hands = [HandNotes() for _ in view.hands]
        self.plays: list[Play] = []
        self.copies = Counter(rules.cards())
        for event in history:
            self._note(event)

    def odds(self, place: int) -> list[float]:
        """For each pet, how well it would explain what was played by the holders of the target card now there."""
        odds = [1.0] * len(PETS)
        for play in [play for play in self.plays if play.target_card == self.places[place]][-PLAYS_WEIGHED:]:
            fits = [self._fit(play, target) for target in range(len(PETS))]
            odds = [so_far * (fit + WHIM * max(fits) or 1) for so_far, fit in zip(odds, fits, strict=True)]
        return odds

    def _fit(self, play: Play, target: int) -> float:
        """The chance of that play from one who wants this pet: its card's best use, and no better card in hand."""
        score = appeal(play.after, target)
        best, ways = best_uses(play.before, target, play.card)
        if score < best:
            return 0
        worse = 0.0
        for card, copies in self.copies.items():
            other = best_uses(play.before, target, card)[0]
            worse += copies if other < score else copies / 2 if other == score else 0
        return (worse / self.copies.total()) ** (self.rules.box.hand_size - 1) / len(ways)

    def _note(self, event: Event) -> None:
        kind, seat, details, audience = event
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
        elif audience is None and kind not in NOT_PLAYS:
            self._note_play(seat, Move(details[0], details[1:]))

    def _note_play(self, seat: Seat, move: Move) -> None:
        before, hand = sketched(self.pets), self.hands[seat]
        effect, self.pets, _ = result_of(self.rules, self.pets, move)
        play = Play(move.what, before, sketched(self.pets), self.places[seat])
        self.plays.append(play)
        hand.plays.append(play)
        if move.what in hand.seen:
            hand.seen.remove(move.what)
        if effect == "police":
            other = int(move.choices[0])
            self.hands[seat], self.hands[other] = self.hands[other], hand
        elif effect in ("shop", "spare", "tornado"):
            self.places = swapped(self.places, self.seats, seat, move.choices[0], self.direction)


def swapped(targets: list[int], seats: int, seat: Seat, choice: str, direction: int) -> list[int]:
    """The targets, seats first and then the spare pile, after a Pet Shop or a Tornado with this choice."""
    if choice in ("left", "right"):
        cut = seats - 1 if (choice == "left") == (direction == 1) else 1
        return targets[cut:seats] + targets[:cut] + targets[seats:]
    after = targets.copy()
    if choice.isdigit():
        after[seat], after[int(choice)] = after[int(choice)], after[seat]
    else:
        after[seat] = after.pop(seats)
        after.append(targets[seat])
    return after
