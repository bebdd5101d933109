"""What a seat with a short memory still knows of the hands. It stands in for the view's clues, which forget nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.contract import Card, Event
from engine.diggity.hard.inference import ASKS
from engine.diggity.pieces import DiggityView
from engine.ladder import lately


@dataclass(slots=True)
class Impression:
    """Of one hand. It still holds what it has `taken`, but may since have drawn what it `lacked`."""

    taken: list[Card] = field(default_factory=list)
    lacked: set[Card] = field(default_factory=set)
    asked_for: Card | None = None

    def lose(self, item: Card) -> None:
        if item in self.taken:
            self.taken.remove(item)


def impressions(view: DiggityView, history: Sequence[Event], asks: int) -> list[Impression]:
    """Of each seat's hand, from the last few asks."""
    hands = [Impression() for _ in view.hands]
    wishes = {dog.name: dog.wishes for dog in view.dogs}
    for kind, seat, details, _ in lately(history, asks, lambda event: event.kind in ASKS):
        hand = hands[seat]
        if kind in ASKS:
            other, item = hands[int(details[0])], details[1]
            hand.asked_for = item
            if kind == "given":
                other.lose(item)
                hand.taken.append(item)
                hand.lacked.discard(item)
            else:
                other.lacked.add(item)
                hand.lacked.add(item)
        elif kind == "adopted":
            hand.asked_for = None
            for item in wishes[details[0]]:
                hand.lose(item)
    return hands
