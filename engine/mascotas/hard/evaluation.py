"""A seat's chance of winning as its turn begins, for where a playout stops: a logistic model on named features."""

from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from math import exp
from operator import mul

from engine.contract import Card, Seat
from engine.mascotas.hard.encoding import (
    ALL_CARES,
    CARE_BITS,
    NEEDS,
    OWN_CARES,
    SHIELD,
    STATE_BITS,
    TROUBLE,
    PackedPets,
)
from engine.weights import read_weights

NEARNESS = (1.5, 1.0, 0.5, 0.25, 0.12, 0.06, 0.03)  # By the number of cards that a pet needs.
NEARNESS_OF_PET = [NEARNESS[needs] for needs in NEEDS]
FITS_ANY_PET = {**CARE_BITS, "vet": STATE_BITS["flea"], "cuddles": STATE_BITS["cat"]}


class Evaluator:
    """Judges positions for one seat. The discards are taken to stay as they are."""

    def __init__(self, me: Seat, seats: int, discards: Sequence[Card], copies_per_care: int) -> None:
        self.me = me
        self.rivals = [seat for seat in range(seats) if seat != me]
        self.neighbours = [(me - 1) % seats, (me + 1) % seats]
        # For each pet, the cares with some copies discarded, and those with every copy discarded.
        self.scarce, self.gone = [0, 0, 0, 0], [0, 0, 0, 0]
        for card, copies in Counter(discards).items():
            if card in OWN_CARES:
                pet, bit = OWN_CARES[card]
                if copies == copies_per_care:
                    self.gone[pet] |= bit
                else:
                    self.scarce[pet] |= bit

    def win_chance(self, weights: Sequence[float], pets: PackedPets, targets: list[int], hand: list[Card]) -> float:
        log_odds = sum(map(mul, weights, self.features(pets, targets, hand).values()))
        return 1 / (1 + exp(-log_odds))

    def swappable(self, hand: list[Card]) -> Sequence[Seat]:
        """The rivals whose targets this hand can swap for."""
        if "shop" in hand:
            return self.rivals
        return self.neighbours if "tornado" in hand else ()

    def features(self, pets: PackedPets, targets: list[int], hand: list[Card]) -> dict[str, float]:
        """Each name has a weight in `weights.toml`. It is one long function because every playout runs it."""
        # What the hand can do: the cares for each pet, and what would help any pet.
        held, fits_any = [0, 0, 0, 0], 0
        for card in hand:
            if card in OWN_CARES:
                pet, bit = OWN_CARES[card]
                held[pet] |= bit
            else:
                fits_any |= FITS_ANY_PET.get(card, 0)
        count = hand.count
        troubles_in_hand = count("flea") + count("cat")

        # The seat's own pet. With the cares flipped, a set bit is a missing care or a state.
        mine = targets[self.me]
        my_bits = pets[mine]
        my_lacks = my_bits ^ ALL_CARES
        needs_in_hand = (my_lacks & (held[mine] | fits_any)).bit_count()
        my_near = NEARNESS_OF_PET[my_bits]
        my_near_with_hand = NEARNESS[NEEDS[my_bits] - needs_in_hand]

        # The rivals' other pets. The nearest is the leader.
        rival_pets, rivals_near = [], 0.0
        leader, leader_near, leader_lacks = mine, 0.0, 0
        for seat in self.rivals:
            pet = targets[seat]
            if pet != mine:
                near = NEARNESS_OF_PET[pets[pet]]
                rival_pets.append(pet)
                rivals_near += near
                if near > leader_near:
                    leader, leader_near, leader_lacks = pet, near, pets[pet] ^ ALL_CARES

        # The pets that nobody wants.
        unwanted_near = 0.0
        for pet, bits in enumerate(pets):
            if pet != mine and pet not in rival_pets and NEARNESS_OF_PET[bits] > unwanted_near:
                unwanted_near = NEARNESS_OF_PET[bits]

        # The best pet that a Pet Shop or a Tornado in hand could bring.
        swap_near, swap_near_with_hand, can_swap_for_leader = my_near, my_near_with_hand, False
        for seat in self.swappable(hand):
            pet = targets[seat]
            bits = pets[pet]
            its_needs_in_hand = ((bits ^ ALL_CARES) & (held[pet] | fits_any)).bit_count()
            swap_near = max(swap_near, NEARNESS_OF_PET[bits])
            swap_near_with_hand = max(swap_near_with_hand, NEARNESS[NEEDS[bits] - its_needs_in_hand])
            can_swap_for_leader |= pet == leader

        is_shared = len(rival_pets) < len(self.rivals)
        return {
            "base": 1,
            "my pet is near": my_near,
            "my pet is near, counting my hand": my_near_with_hand,
            "my pet is near, both with and without my hand": my_near * my_near_with_hand,
            "my pet's troubles": (my_bits & TROUBLE).bit_count(),
            "my pet's shields": (my_bits & SHIELD).bit_count(),
            "my pet's needs in my hand": needs_in_hand,
            "my pet's cares with a copy discarded": (my_lacks & self.scarce[mine] & ~held[mine]).bit_count(),
            "my pet waits for a reshuffle": 1 if my_lacks & self.gone[mine] else 0,
            "a rival shares my near pet": my_near if is_shared else 0,
            "the leading rival is near": leader_near,
            "the leader's troubles": leader_near * (leader_lacks & TROUBLE).bit_count(),
            "the leader's shields": leader_near * (leader_lacks & SHIELD).bit_count(),
            "the leader's cares in my hand": leader_near * (leader_lacks & held[leader]).bit_count(),
            "the leader waits for a reshuffle": 1 if leader_lacks & self.gone[leader] else 0,
            "rivals are near on average": rivals_near / len(self.rivals),
            "the best unwanted pet is near": unwanted_near,
            "what a swap would gain": swap_near - my_near,
            "what a swap would gain, counting my hand": swap_near_with_hand - my_near_with_hand,
            "a swap for a near leader": leader_near if can_swap_for_leader else 0,
            "a Scientist for a near leader": leader_near if "scientist" in hand else 0,
            "a Flea or Cat for a near leader": leader_near if troubles_in_hand else 0,
            "Pet Shops": count("shop"),
            "Tornadoes": count("tornado"),
            "Scientists": count("scientist"),
            "Police": count("police"),
            "Kids": count("kid"),
            "Fleas and Cats": troubles_in_hand,
            "Vets and Cuddles": count("vet") + count("cuddles"),
            "cards in hand": len(hand),
        }


# Every position gives the same names in the same order, so an empty one will do.
FEATURES = tuple(Evaluator(me=0, seats=2, discards=(), copies_per_care=2).features((0, 0, 0, 0), [0, 1], []))
WEIGHTS = read_weights(files("engine.mascotas.hard") / "weights.toml", FEATURES)
