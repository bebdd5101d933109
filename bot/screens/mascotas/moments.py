"""Finding the big moments among the latest moves."""

from collections.abc import Sequence

from db.log import Entry
from engine.contract import Event, Move
from engine.mascotas.cards import care_of
from engine.mascotas.pieces import CARES_NEEDED, PET_SWAPS, TROUBLES, Pet

SWAPS = (*PET_SWAPS, "police")  # The Police swaps hands.


def is_nearly_ready(pet: Pet) -> bool:
    return len(pet.cares) == CARES_NEEDED - 1 and not pet.troubles


def pet_helped(event: Event) -> str | None:
    """The pet that this may have left ready, or one care short."""
    match event.kind, event.details:
        case "care", (card, *choices):
            return care_of(Move(card, tuple(choices)))[0]
        case "cancel", (card, pet) if card not in TROUBLES:
            return pet
        case "kid" | "kid-cancel", (_, card, source, _) if card in TROUBLES:
            return source
        case "kid-cancel", (_, _, _, pet):
            return pet
        case "clear-states" | "take-care", (_, pet, *_):
            return pet
    return None


def last_helped(recent: Sequence[Entry], pet: str) -> int | None:
    """The number of that move. Only it tells how the pet stands, so the news is given once and is still true."""
    return next((entry.number for entry in reversed(recent) if pet in map(pet_helped, entry.events)), None)


def swap_of_pets(recent: Sequence[Entry], number: int) -> Event | None:
    """The play that gave the reader a new pet in that move, if one did."""
    events = [event for entry in recent if entry.number == number for event in entry.events]
    if any(event.kind == "new-target" for event in events):
        return next((event for event in events if event.kind in SWAPS), None)
    return None
