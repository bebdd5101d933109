"""A seat's chance of winning as its turn begins, for where a playout stops."""

from collections import Counter
from collections.abc import Sequence
from math import exp
from operator import mul

from engine.contract import Card, Seat
from engine.mascotas.sketch import ALL_CARES, CARE_BITS, NEEDS, OWN_CARES, SHIELD, STATE_BITS, TROUBLE, Sketch

NEARNESS = (1.5, 1.0, 0.5, 0.25, 0.12, 0.06, 0.03)  # By the number of cards that a pet needs.
FITS_ANY_PET = {**CARE_BITS, "vet": STATE_BITS["flea"], "cuddles": STATE_BITS["cat"]}

# Log-odds with two seats and with more, in the order of `signs`. docs/computers.md says how they were fitted.
WEIGHTS = {
    "base": (1.32, 0.05),
    "my pet is near": (-0.54, -1.29),
    "my pet is near, counting my hand": (0.58, 0.82),
    "both of those": (0.27, 0.36),
    "my pet's troubles": (0.02, 0.02),
    "my pet's shields": (-0.03, -0.01),
    "my pet's needs in my hand": (-0.09, -0.13),
    "my pet's cares with a copy discarded": (-0.01, 0.00),
    "my pet waits for a reshuffle": (-0.08, -0.03),
    "a rival shares my near pet": (-1.22, -0.11),
    "the leading rival is near": (-0.48, -0.09),
    "the leader's troubles": (-0.10, 0.01),
    "the leader's shields": (-0.05, -0.01),
    "the leader's cares in my hand": (0.18, 0.34),
    "the leader waits for a reshuffle": (0.23, 0.13),
    "rivals are near on average": (-0.48, -0.95),
    "the best unwanted pet is near": (-0.11, 0.16),
    "what a swap would gain": (0.83, 0.14),
    "what a swap would gain, counting my hand": (0.24, 0.29),
    "a swap for a near leader": (0.17, 0.19),
    "a Scientist for a near leader": (0.60, 0.36),
    "a Flea or Cat for a near leader": (0.13, 0.06),
    "Pet Shops": (0.03, 0.02),
    "Tornadoes": (0.02, 0.00),
    "Scientists": (0.05, -0.01),
    "Police": (-0.04, -0.05),
    "Kids": (0.07, 0.09),
    "Fleas and Cats": (0.04, 0.02),
    "Vets and Cuddles": (0.01, 0.03),
    "cards in hand": (-0.01, -0.02),
}
DUEL, CROWD = zip(*WEIGHTS.values(), strict=True)


class Prospects:
    def __init__(self, me: Seat, seats: int, discards: Sequence[Card], copies_per_care: int) -> None:
        self.me, self.seats, self.weights = me, seats, DUEL if seats == 2 else CROWD
        self.rivals = [seat for seat in range(seats) if seat != me]
        self.neighbours = [(me - 1) % seats, (me + 1) % seats]
        self.scarce, self.gone = [0, 0, 0, 0], [0, 0, 0, 0]
        for card, copies in Counter(discards).items():
            if card in OWN_CARES:
                pet, bit = OWN_CARES[card]
                (self.gone if copies == copies_per_care else self.scarce)[pet] |= bit

    def chance(self, pets: Sketch, targets: list[int], hand: list[Card]) -> float:
        log_odds = sum(map(mul, self.weights, self.signs(pets, targets, hand)))
        return 1 / (1 + exp(-log_odds))

    def reachable(self, targets: list[int], hand: list[Card]) -> list[int]:
        """The rivals' pets that this hand can swap for."""
        return [
            targets[seat] for seat in (self.rivals if "shop" in hand else self.neighbours if "tornado" in hand else ())
        ]

    def signs(self, pets: Sketch, targets: list[int], hand: list[Card]) -> tuple[float, ...]:
        held, anywhere = [0, 0, 0, 0], 0
        for card in hand:
            if card in OWN_CARES:
                pet, bit = OWN_CARES[card]
                held[pet] |= bit
            else:
                anywhere |= FITS_ANY_PET.get(card, 0)
        mine = targets[self.me]
        lacks = [bits ^ ALL_CARES for bits in pets]  # Flipped, a set bit is a missing care or a state.
        near = [NEARNESS[NEEDS[bits]] for bits in pets]
        in_hand = (lacks[mine] & (held[mine] | anywhere)).bit_count()
        my_near, soon = near[mine], NEARNESS[NEEDS[pets[mine]] - in_hand]
        others = [targets[seat] for seat in self.rivals if targets[seat] != mine]
        threat, leader, leader_lacks, crowd = 0.0, mine, 0, 0.0
        for pet in others:
            crowd += near[pet]
            if near[pet] > threat:
                threat, leader, leader_lacks = near[pet], pet, lacks[pet]
        unwanted = 0.0
        for pet in range(len(pets)):
            if pet != mine and pet not in others and near[pet] > unwanted:
                unwanted = near[pet]
        swap_near, swap_soon, reachable = my_near, soon, self.reachable(targets, hand)
        for pet in reachable:
            swap_near = max(swap_near, near[pet])
            swap_soon = max(swap_soon, NEARNESS[NEEDS[pets[pet]] - (lacks[pet] & (held[pet] | anywhere)).bit_count()])
        count = hand.count
        troubles = count("flea") + count("cat")
        return (
            1,
            my_near,
            soon,
            my_near * soon,
            (pets[mine] & TROUBLE).bit_count(),
            (pets[mine] & SHIELD).bit_count(),
            in_hand,
            (lacks[mine] & self.scarce[mine] & ~held[mine]).bit_count(),
            lacks[mine] & self.gone[mine] > 0,
            my_near * (len(others) < len(self.rivals)),
            threat,
            threat * (leader_lacks & TROUBLE).bit_count(),
            threat * (leader_lacks & SHIELD).bit_count(),
            threat * (leader_lacks & held[leader]).bit_count(),
            leader_lacks & self.gone[leader] > 0,
            crowd / len(self.rivals),
            unwanted,
            swap_near - my_near,
            swap_soon - soon,
            threat * (leader in reachable),
            threat * ("scientist" in hand),
            threat * (troubles > 0),
            count("shop"),
            count("tornado"),
            count("scientist"),
            count("police"),
            count("kid"),
            troubles,
            count("vet") + count("cuddles"),
            len(hand),
        )
