"""One round of a guessed deal: the seat's move, `easy`'s reply from each rival, and where that leaves it."""

from collections.abc import Sequence

from engine.contract import Card, Move, Seat
from engine.mascotas.cards import SWAPS, legal_moves, result_of, swap_choices
from engine.mascotas.hard.encoding import NEEDS, PackedPets, best_uses, packed
from engine.mascotas.hard.evaluation import Evaluator
from engine.mascotas.hard.inference import swapped
from engine.mascotas.hard.sampling import Deal
from engine.mascotas.pieces import MascotasView, Rules

NO_CHOICE = ("",)


class Playouts:
    """Of a blank card, only what the seat's own does to the pets is foreseen."""

    def __init__(self, rules: Rules, view: MascotasView, weights: Sequence[float]) -> None:
        self.me, self.seats, self.direction = view.me, len(view.hands), view.direction
        self.hand_size = rules.box.hand_size
        self.wins_at_once = "tense" not in rules.switches  # Otherwise a pet must stay ready for a round.
        self.pets_after = {move: packed(result_of(rules, view.pets, move).pets) for move in legal_moves(rules, view)}
        self.rivals_in_turn = [(self.me + step * self.direction) % self.seats for step in range(1, self.seats)]
        self.evaluator = Evaluator(self.me, self.seats, view.discards, rules.box.copies_per_care)
        self.weights = weights

    def run(self, deal: Deal, move: Move) -> float:
        """The seat's chance of winning."""
        me, pets, targets = self.me, self.pets_after[move], deal.targets
        hands = [hand.copy() for hand in deal.hands]
        hands[me].remove(move.what)
        if move.what in SWAPS:
            targets = self._swap(me, move.what, move.choices[0], targets, hands)
        if self.wins_at_once and not NEEDS[pets[targets[me]]]:
            return 1
        hands[me] += deal.draws[: self.hand_size - len(hands[me])]
        for seat in self.rivals_in_turn:
            if not NEEDS[pets[targets[seat]]]:
                return 0
            if hands[seat]:
                card, pets, choice = self._reply(seat, pets, targets[seat], hands[seat], deal.tie_breakers[seat])
                hands[seat].remove(card)
                if choice:
                    targets = self._swap(seat, card, choice, targets, hands)
                if self.wins_at_once and not NEEDS[pets[targets[seat]]]:
                    return 0
            # A rival's refill matters only if Police bring that hand here, and then any card will do.
            hands[seat] += deal.draws[-1:]
        if self.can_win(pets, targets, hands[me]):
            return 1
        return self.evaluator.win_chance(self.weights, pets, targets, hands[me])

    def can_win(self, pets: PackedPets, targets: list[int], hand: list[Card]) -> bool:
        """Whether the seat's pet is ready, or one card in its hand will win."""
        mine = targets[self.me]
        needs = NEEDS[pets[mine]]
        if not needs:
            return True
        if not self.wins_at_once:
            return False
        if needs == 1:
            for card in hand:
                _, ways = best_uses(pets, mine, card)
                after = ways[0]
                if not NEEDS[after[mine]]:
                    return True
        return any(not NEEDS[pets[targets[seat]]] for seat in self.evaluator.swappable(hand))

    def _reply(
        self, seat: Seat, pets: PackedPets, target: int, hand: list[Card], tie_breaker: float
    ) -> tuple[Card, PackedPets, str]:
        """A rival's card, the pets after it, and the choice if it is a swap."""
        best, ties = -100.0, []
        for card in hand:
            score, ways = best_uses(pets, target, card)
            if score > best:
                best, ties = score, [(card, ways)]
            elif score == best:
                ties.append((card, ways))
        options = []
        for card, ways in ties:
            choices = swap_choices(card, seat, self.seats) if card in SWAPS else NO_CHOICE
            for after in ways:
                for choice in choices:
                    options.append((card, after, choice))
        return options[int(tie_breaker * len(options))]

    def _swap(self, seat: Seat, card: Card, choice: str, targets: list[int], hands: list[list[Card]]) -> list[int]:
        """Police swap the hands in place. Returns the targets."""
        if card != "police":
            return swapped(targets, self.seats, seat, choice, self.direction)
        hands[seat], hands[int(choice)] = hands[int(choice)], hands[seat]
        return targets
