"""One round of a guessed deal: the seat's move, a purposeful reply from each rival, and where that leaves it."""

from engine.contract import Card, Move, Seat
from engine.mascotas.cards import MOST_SEATS_FOR_SPARE, legal_moves, result_of
from engine.mascotas.deals import Deal
from engine.mascotas.memory import swapped
from engine.mascotas.pieces import SPARE, MascotasView, Rules
from engine.mascotas.prospects import Prospects
from engine.mascotas.sketch import NEEDS, Sketch, best_uses, sketched

SWAPS = ("police", "shop", "tornado")


class Playouts:
    """Of a blank card, only what the seat's own does to the pets is foreseen."""

    def __init__(self, rules: Rules, view: MascotasView) -> None:
        self.me, self.seats, self.direction = view.me, len(view.hands), view.direction
        self.tense, self.hand_size = "tense" in rules.switches, rules.box.hand_size
        self.pets_after = {move: sketched(result_of(rules, view.pets, move).pets) for move in legal_moves(rules, view)}
        self.order = [(self.me + step * self.direction) % self.seats for step in range(1, self.seats)]
        self.prospects = Prospects(self.me, self.seats, view.discards, rules.box.copies_per_care)

    def run(self, deal: Deal, move: Move) -> float:
        """The seat's chance of winning."""
        me, pets, targets, hands = self.me, self.pets_after[move], deal.targets, [hand.copy() for hand in deal.hands]
        hands[me].remove(move.what)
        if move.what in SWAPS:
            targets = self._swap(me, move.what, move.choices[0], targets, hands)
        if not (self.tense or NEEDS[pets[targets[me]]]):
            return 1
        hands[me] += deal.draws[: self.hand_size - len(hands[me])]
        for seat in self.order:
            if not NEEDS[pets[targets[seat]]]:
                return 0
            if hands[seat]:
                card, pets, choice = self._reply(seat, pets, targets[seat], hands[seat], deal.luck[seat])
                hands[seat].remove(card)
                if choice:
                    targets = self._swap(seat, card, choice, targets, hands)
                if not (self.tense or NEEDS[pets[targets[seat]]]):
                    return 0
            # A rival's refill matters only if Police bring that hand here, and then any card will do.
            hands[seat] += deal.draws[-1:]
        if self._won(pets, targets, hands[me]):
            return 1
        return self.prospects.chance(pets, targets, hands[me])

    def _won(self, pets: Sketch, targets: list[int], hand: list[Card]) -> bool:
        """Whether the seat's pet is ready, or one card in its hand will win."""
        mine = targets[self.me]
        needs = NEEDS[pets[mine]]
        if self.tense or not needs:
            return not needs
        if needs == 1 and any(not NEEDS[best_uses(pets, mine, card)[1][0][mine]] for card in hand):
            return True
        return any(not NEEDS[pets[pet]] for pet in self.prospects.reachable(targets, hand))

    def _reply(self, seat: Seat, pets: Sketch, target: int, hand: list[Card], luck: float) -> tuple[Card, Sketch, str]:
        """A rival's card, the pets after it, and the choice if it is a swap."""
        best, ties = -100.0, []
        for card in hand:
            score, ways = best_uses(pets, target, card)
            if score > best:
                best, ties = score, [(card, ways)]
            elif score == best:
                ties.append((card, ways))
        options = [
            (card, after, choice)
            for card, ways in ties
            for after in ways
            for choice in (self._choices(seat, card) if card in SWAPS else ("",))
        ]
        return options[int(luck * len(options))]

    def _choices(self, seat: Seat, card: Card) -> list[str]:
        if card == "tornado":
            return ["left"] if self.seats == 2 else ["left", "right"]
        others = [str(other) for other in range(self.seats) if other != seat]
        return [*others, SPARE] if card == "shop" and self.seats <= MOST_SEATS_FOR_SPARE else others

    def _swap(self, seat: Seat, card: Card, choice: str, targets: list[int], hands: list[list[Card]]) -> list[int]:
        """Police swap the hands in place. Returns the targets."""
        if card != "police":
            return swapped(targets, self.seats, seat, choice, self.direction)
        hands[seat], hands[int(choice)] = hands[int(choice)], hands[seat]
        return targets
