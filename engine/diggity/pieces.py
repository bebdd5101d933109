"""The dogs' homes, and what everyone has seen of each hand."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from engine.contract import Card, Seat, State, View
from seeds.boxes import DiggityBox

DOGS_TO_WIN_SHORT = 2


@dataclass(frozen=True, slots=True)
class Rules:
    box: DiggityBox
    # A house rule that is off is saved without its field, because the deal hash covers the saved rules.
    dogs_to_win: Annotated[int | None, Field(ge=1, exclude_if=lambda dogs: dogs is None)] = None
    from_memory: Annotated[bool, Field(exclude_if=lambda is_on: not is_on)] = False

    def is_enough(self, adopted: int) -> bool:
        """Whether a player with this many dogs wins on the spot."""
        return self.dogs_to_win is not None and adopted >= self.dogs_to_win


class Dog(NamedTuple):
    name: str
    wishes: tuple[Card, ...]
    home: Seat | None = None

    def lacking(self, hand: Collection[Card]) -> list[Card]:
        return [item for item in self.wishes if item not in hand]


def waiting(dogs: Iterable[Dog]) -> list[Dog]:
    return [dog for dog in dogs if dog.home is None]


def matches(dogs: Iterable[Dog], hand: Collection[Card]) -> list[Dog]:
    held = set(hand)
    return [dog for dog in dogs if dog.home is None and held.issuperset(dog.wishes)]


def scores(dogs: Collection[Dog], seats: int) -> list[int]:
    return [sum(dog.home == seat for dog in dogs) for seat in range(seats)]


class Clues(NamedTuple):
    """What a perfect onlooker knows of one hand.

    `taken` are the cards it was seen to receive. Each of its other cards, oldest first, lists what it cannot be.
    """

    taken: tuple[Card, ...]
    unseen: tuple[tuple[Card, ...], ...]

    @classmethod
    def unknown(cls, cards: int) -> "Clues":
        return cls((), ((),) * cards)

    def lacks(self, item: Card) -> bool:
        return item not in self.taken and all(item in ruled_out for ruled_out in self.unseen)

    def after_refusing(self, item: Card) -> "Clues":
        return Clues(self.taken, tuple(tuple(sorted({*ruled_out, item})) for ruled_out in self.unseen))

    def after_losing(self, item: Card) -> "Clues":
        taken, unseen = list(self.taken), list(self.unseen)
        if item in taken:
            taken.remove(item)
        else:  # Forget the card that we knew most about, so that what remains is true whichever it was.
            unseen.remove(next(ruled_out for ruled_out in unseen if item not in ruled_out))
        return Clues(tuple(taken), tuple(unseen))


@dataclass(frozen=True, slots=True)
class DiggityState(State):
    dogs: tuple[Dog, ...]
    clues: tuple[Clues, ...]
    tugs: int  # Successful asks since a card was drawn or a dog adopted.
    choosing: bool


@dataclass(frozen=True, slots=True)
class DiggityView(View):
    dogs: tuple[Dog, ...]
    clues: tuple[Clues, ...]
    tugs: int
    choosing: bool
