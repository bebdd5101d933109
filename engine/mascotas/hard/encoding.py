"""The pets as four small integers, and what `easy` would do to them. Playouts need the speed."""

from collections.abc import Iterator
from functools import lru_cache

from engine.contract import Card
from engine.mascotas.pieces import CARES_NEEDED, OPPOSITE, Pets

PackedPets = tuple[int, ...]  # For each pet in PETS, a bit for every care and state that it has.

PETS = ("hamster", "dog", "fish", "turtle")
CARE_BITS = {"food": 1, "home": 2, "play": 4, "grooming": 8}
STATE_BITS = {"flea": 16, "vet": 32, "cat": 64, "cuddles": 128}
ALL_CARES = sum(CARE_BITS.values())
TROUBLE = STATE_BITS["flea"] | STATE_BITS["cat"]
SHIELD = STATE_BITS["vet"] | STATE_BITS["cuddles"]
OWN_CARES = {f"{name}-{care}": (pet, bit) for pet, name in enumerate(PETS) for care, bit in CARE_BITS.items()}

# For every value of a pet: the cards that it needs to be ready, and its progress as `easy` counts it.
NEEDS = [CARES_NEEDED - (bits & ALL_CARES).bit_count() + (bits & TROUBLE).bit_count() for bits in range(256)]
PROGRESS = [CARES_NEEDED - NEEDS[bits] + (bits & SHIELD).bit_count() / 2 for bits in range(256)]


def packed(pets: Pets) -> PackedPets:
    bits = dict.fromkeys(PETS, 0)
    for pet in pets:
        for care in pet.cares:
            bits[pet.name] |= CARE_BITS[care]
        for state in pet.states:
            bits[pet.name] |= STATE_BITS[state]
    return tuple(bits.values())


def easy_score(pets: PackedPets, target: int) -> float:
    """How well `easy` likes these pets when it has that target."""
    # Negative indexes wrap, so these are the other three pets.
    best_other = max(PROGRESS[pets[target - 1]], PROGRESS[pets[target - 2]], PROGRESS[pets[target - 3]])
    ready_bonus = 0 if NEEDS[pets[target]] else 100
    return PROGRESS[pets[target]] - best_other / 2 + ready_bonus


@lru_cache(maxsize=1 << 14)
def best_uses(pets: PackedPets, target: int, card: Card) -> tuple[float, tuple[PackedPets, ...]]:
    """The best `easy_score` that the card can give, and the pets after each use that gives it."""
    best, found = -100.0, []
    for after in uses(pets, card) or [pets]:
        score = easy_score(after, target)
        if score > best:
            best, found = score, [after]
        elif score == best:
            found.append(after)
    return best, tuple(found)


def uses(pets: PackedPets, card: Card) -> list[PackedPets]:
    """The pets after each way to play the card on them. A blank card is taken to leave them alone."""
    if card in OWN_CARES:
        pet, bit = OWN_CARES[card]
        return [_with(pets, pet, pets[pet] | bit)]
    if card in STATE_BITS:
        return list(_state_uses(pets, card))
    if card in CARE_BITS:
        return [_with(pets, pet, bits | CARE_BITS[card]) for pet, bits in enumerate(pets)]
    if card == "scientist":
        return [_with(pets, pet, 0) for pet in range(len(pets))]
    if card == "kid":
        return list(_kid_uses(pets))
    return []


def _kid_uses(pets: PackedPets) -> Iterator[PackedPets]:
    """A Kid lifts a state card off one pet and puts it on another."""
    for pet, bits in enumerate(pets):
        for state, bit in STATE_BITS.items():
            if bits & bit:
                lifted = _with(pets, pet, bits ^ bit)
                for after in _state_uses(lifted, state):
                    if after != pets:
                        yield after


def _state_uses(pets: PackedPets, state: Card) -> Iterator[PackedPets]:
    """A state card goes on any pet that lacks it, where it cancels its opposite or else stays."""
    bit, opposite = STATE_BITS[state], STATE_BITS[OPPOSITE[state]]
    for pet, bits in enumerate(pets):
        if not bits & bit:
            changed_bit = opposite if bits & opposite else bit
            yield _with(pets, pet, bits ^ changed_bit)


def _with(pets: PackedPets, pet: int, bits: int) -> PackedPets:
    changed = list(pets)
    changed[pet] = bits
    return tuple(changed)
