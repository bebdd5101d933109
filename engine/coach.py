"""What a game offers to reviews, hints and second tries. A game without a coach has none of the first or last."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from engine.contract import Card, Event, Move, Seat, State, View

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Fact(NamedTuple):
    """Something that the engine has checked, which the game's screen words. Its kind says what the other fields mean.

    Two merits of one kind about one thing are the same reason, and neither move is said to be better for it.
    """

    kind: str
    about: str = ""
    cards: tuple[Card, ...] = ()
    seat: Seat | None = None
    number: int = 0


class Fluke(NamedTuple):
    """A fact that the seat could not have known, and whether it went their way."""

    fact: Fact
    is_lucky: bool


class Trials(NamedTuple):
    """`deal` guesses at all that is hidden from a seat. `playout` scores one of its moves on a guess, from 0 to 1."""

    deal: Callable[[], Any]
    playout: Callable[[Any, Move], float]


class Step(NamedTuple, Generic[S]):
    """One move of a finished game, with nothing hidden."""

    before: S
    move: Move
    after: S
    events: tuple[Event, ...]


class Coach(ABC, Generic[S, V]):
    """Methods that take a view go by what its seat could know. Those that take states are hindsight."""

    @abstractmethod
    def trials(self, view: V, history: Sequence[Event], dice: Random) -> Trials:
        """The means to compare the seat's moves."""

    @abstractmethod
    def merits(self, view: V, history: Sequence[Event], move: Move) -> list[Fact]:
        """What speaks for the move, the weightiest first. There is always something."""

    @abstractmethod
    def flaws(self, view: V, history: Sequence[Event], move: Move) -> list[Fact]:
        """What speaks against it, likewise. There may be nothing."""

    @abstractmethod
    def prospects(self, state: S) -> list[float]:
        """How well each seat stands in a game under way, on any scale from 0 up that is the same for all."""

    @abstractmethod
    def flukes(self, earlier: Sequence[Step[S]], steps: Sequence[Step[S]]) -> list[Fluke]:
        """What chance or a secret did to the seat that made the first of `steps`, which last until its next move."""

    @abstractmethod
    def redeal(self, state: S, view: V, history: Sequence[Event], seed: str) -> S:
        """A state that gives the same view, with all that its seat has not seen dealt afresh."""


AnyCoach = Coach[Any, Any]
