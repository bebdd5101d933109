"""The hands that each rival may hold, weighed by how well they explain every ask so far."""

from collections import defaultdict
from collections.abc import Sequence

from engine.contract import Event, Seat
from engine.diggity.hard.encoding import EVERY_ITEM, ITEMS, ONE, count, kinds, packed, summarise, within
from engine.diggity.pieces import DiggityView, Rules

HANDS_KEPT = 150  # For each rival, the likeliest.
BLUFF_CHANCE = 0.01  # Any ask may be a bluff, so none rules a hand out.
ASKS = ("given", "refused", "refused-no-draw")
DRAWS = ("refused", "empty-handed", "tug-of-war")


class Inference:
    """Replays the history. If a rival's true hand was not among those kept, its list may end up empty."""

    def __init__(self, rules: Rules, view: DiggityView, history: Sequence[Event]) -> None:
        self.wishes = {dog.name: packed(dog.wishes) for dog in view.dogs}
        self.waiting = tuple(self.wishes.values())
        self.pile, self.discards = EVERY_ITEM * rules.box.copies_per_item, 0
        self.hands: dict[Seat, dict[int, float]] = {seat: {0: 1.0} for seat in view.rivals}
        for seat in view.rivals * rules.box.hand_size:
            self._draw(seat)
        asker: Seat | None = None
        drawer: Seat | None = None
        for kind, seat, details, _ in history:
            if kind == "reshuffle":
                self.pile, self.discards = self.discards, 0
                continue
            # A draw is announced before the reshuffle that it causes, so it waits for the next event.
            self._draw(drawer)
            drawer = seat if kind in DRAWS else None
            if kind in ASKS:
                self._found_no_match(asker)
                self._ask(seat, int(details[0]), ONE[details[1]], given=kind == "given")
                asker = seat
            elif kind == "adopted":
                self._adopt(seat, self.wishes[details[0]])
                asker = None
        self._draw(drawer)
        self._found_no_match(asker)

    def _ask(self, seat: Seat, other: Seat, item: int, *, given: bool) -> None:
        if seat in self.hands:
            weighed = {}
            total = sum(self.hands[seat].values()) or 1  # Rescaling keeps a long game from underflow.
            for hand, weight in self.hands[seat].items():
                wanted = summarise(self.waiting, kinds(hand)).wanted
                chance_of_ask = 1 / len(wanted) if item in wanted else 0
                hand_after = hand + item if given else hand
                weighed[hand_after] = weight / total * (chance_of_ask + BLUFF_CHANCE)
            self.hands[seat] = weighed
        if given:
            self._give_up(other, item)
        elif other in self.hands:
            self.hands[other] = {hand: weight for hand, weight in self.hands[other].items() if not kinds(hand) & item}

    def _adopt(self, seat: Seat, wishes: int) -> None:
        self._give_up(seat, wishes)
        self.waiting = tuple(other for other in self.waiting if other != wishes)
        self.discards += wishes

    def _give_up(self, seat: Seat, items: int) -> None:
        if seat in self.hands:
            hands = self.hands[seat].items()
            self.hands[seat] = {hand - items: weight for hand, weight in hands if within(items, hand)}

    def _found_no_match(self, seat: Seat | None) -> None:
        """Adopting is compulsory, so an ask with no adoption after it says a lot."""
        if seat is not None and seat in self.hands:
            hands = self.hands[seat].items()
            self.hands[seat] = {hand: odds for hand, odds in hands if not summarise(self.waiting, kinds(hand)).matched}

    def _draw(self, seat: Seat | None) -> None:
        if seat is None or seat not in self.hands:
            return
        drawn: defaultdict[int, float] = defaultdict(float)
        for item in ITEMS:
            if copies := count(self.pile, item):
                for hand, weight in self.hands[seat].items():
                    drawn[hand + item] += weight * copies
        likeliest = sorted(drawn, key=drawn.__getitem__)[-HANDS_KEPT:]
        self.hands[seat] = {hand: drawn[hand] for hand in likeliest}
