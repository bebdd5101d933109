"""The pets as four small integers, and what a purposeful player does to them. Playouts need the speed."""

from collections.abc import Iterator
from functools import lru_cache

from engine.contract import Card
from engine.mascotas.pieces import CARES_NEEDED, OPPOSITE, Pets

Sketch = tuple[int, ...]  # For each pet in PETS, a bit for every care and state that it has.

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


def sketched(pets: Pets) -> Sketch:
    bits = {
        pet.name: sum(map(CARE_BITS.__getitem__, pet.cares)) + sum(map(STATE_BITS.__getitem__, pet.states))
        for pet in pets
    }
    return tuple(bits[name] for name in PETS)


def appeal(pets: Sketch, target: int) -> float:
    """How well a purposeful player with that target likes these pets. It is `easy`'s score."""
    best_other = max(PROGRESS[pets[target - 1]], PROGRESS[pets[target - 2]], PROGRESS[pets[target - 3]])
    return PROGRESS[pets[target]] - best_other / 2 + (0 if NEEDS[pets[target]] else 100)


@lru_cache(maxsize=1 << 14)
def best_uses(pets: Sketch, target: int, card: Card) -> tuple[float, tuple[Sketch, ...]]:
    """The most appeal that the card can give, and the pets after each use that gives it."""
    best, found = -100.0, []
    for after in uses(pets, card) or [pets]:
        score = appeal(after, target)
        if score > best:
            best, found = score, [after]
        elif score == best:
            found.append(after)
    return best, tuple(found)


def uses(pets: Sketch, card: Card) -> list[Sketch]:
    """The pets after each way to play the card on them. A blank card is taken to leave them alone."""
    if card in OWN_CARES:
        pet, bit = OWN_CARES[card]
        return [_with(pets, pet, pets[pet] | bit)]
    if card in STATE_BITS:
        return list(_landings(pets, card))
    if card in CARE_BITS:
        return [_with(pets, pet, bits | CARE_BITS[card]) for pet, bits in enumerate(pets)]
    if card == "scientist":
        return [_with(pets, pet, 0) for pet in range(len(pets))]
    if card == "kid":
        return [
            after
            for pet, bits in enumerate(pets)
            for state, bit in STATE_BITS.items()
            if bits & bit
            for after in _landings(_with(pets, pet, bits ^ bit), state)
            if after != pets
        ]
    return []


def _landings(pets: Sketch, state: Card) -> Iterator[Sketch]:
    bit, opposite = STATE_BITS[state], STATE_BITS[OPPOSITE[state]]
    for pet, bits in enumerate(pets):
        if not bits & bit:
            yield _with(pets, pet, bits ^ (bits & opposite or bit))


def _with(pets: Sketch, pet: int, bits: int) -> Sketch:
    changed = list(pets)
    changed[pet] = bits
    return tuple(changed)
