"""The rules in force, the things on the table, and what a seat sees of them."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import Field

from engine.contract import Card, Seat, State, View
from engine.mascotas.blanks import Effects
from seeds.boxes import MascotasBox

OPPOSITE = {"flea": "vet", "vet": "flea", "cat": "cuddles", "cuddles": "cat"}
TROUBLES = ("flea", "cat")
ACTIONS = ("kid", "police", "shop", "scientist", "tornado")
PET_SWAPS = ("shop", "spare", "tornado")  # The effects that move target cards.
HOUSE_RULES = ("quick", "tense")
CARES_NEEDED = 4
DISCARD, SPARE = "discard", "spare"


@dataclass(frozen=True, slots=True)
class Rules:
    box: MascotasBox
    switches: tuple[str, ...]
    blanks: dict[Annotated[Card, Field(pattern="^blank[12]$")], Effects] = field(default_factory=dict)

    def care_card(self, pet: str, care: str) -> Card:
        return care if "quick" in self.switches else f"{pet}-{care}"

    def cards(self) -> list[Card]:
        box = self.box
        cares = [self.care_card(pet, care) for pet in box.pets for care in box.cares] * box.copies_per_care
        states = [card for card, copies in box.states.items() for _ in range(copies)]
        actions = [card for card, copies in box.actions.items() if card in self.switches for _ in range(copies)]
        return [*cares, *states, *actions, *self.blanks]


class Pet(NamedTuple):
    name: str
    cares: tuple[str, ...] = ()
    states: tuple[Card, ...] = ()

    @property
    def troubles(self) -> list[Card]:
        return [card for card in self.states if card in TROUBLES]

    @property
    def shields(self) -> list[Card]:
        return [card for card in self.states if card not in TROUBLES]

    @property
    def cards_needed(self) -> int:
        """Each missing care, and a cure for each trouble."""
        return CARES_NEEDED - len(self.cares) + len(self.troubles)

    @property
    def ready(self) -> bool:
        return len(self.cares) == CARES_NEEDED and not self.troubles  # Asked at every step, and most pets lack a care.


Pets = tuple[Pet, ...]


def pet_named(pets: Pets, name: str) -> Pet:
    for pet in pets:
        if pet.name == name:
            return pet
    raise KeyError(name)


class Target(NamedTuple):
    """A target card. Swaps are public, so whoever has seen it can follow it from then on."""

    pet: str
    seen_by: tuple[Seat, ...] = ()

    def shown_to(self, seat: Seat) -> "Target":
        return Target(self.pet, tuple(sorted({*self.seen_by, seat})))


@dataclass(frozen=True, slots=True)
class MascotasState(State):
    pets: Pets
    targets: tuple[Target, ...]
    spare: tuple[Target, ...]
    direction: int = 1
    skips: int = 0  # Turns to pass over when play next moves on.


@dataclass(frozen=True, slots=True)
class MascotasView(View):
    """A target that the viewer cannot follow is None."""

    pets: Pets
    targets: tuple[str | None, ...]
    spare: tuple[str | None, ...]
    direction: int
    skips: int

    @property
    def target(self) -> str:
        return self.targets[self.me] or ""

    def tornado_giver(self, way: str) -> Seat:
        return tornado_giver(self.me, len(self.hands), self.direction, way)

    def brought_by(self, effect: str, choice: str) -> tuple[Seat | None, str | None]:
        """Whose target one of `PET_SWAPS` would bring, unless it is a spare one, and its pet, if that has been seen."""
        if effect == "spare":
            return None, self.spare[0]
        giver = self.tornado_giver(choice) if effect == "tornado" else int(choice)
        return giver, self.targets[giver]


def tornado_giver(seat: Seat, seats: int, direction: int, way: str) -> Seat:
    """Whose target a Tornado brings to that seat. Left follows the order of play."""
    step = direction if way == "left" else -direction
    return (seat - step) % seats
