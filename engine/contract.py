"""What every game offers to the referee, the screens and the computer players."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pydantic import TypeAdapter

if TYPE_CHECKING:
    from engine.coach import AnyCoach

Seat = int
Card = str
Hand = tuple[Card, ...]
Blanks = Mapping[Card, tuple[str, ...]]  # The effects of each card that a group has invented.


class Onlooker(Enum):
    """Viewers who hold no seat."""

    PUBLIC = "public"
    ALL_SEEING = "all-seeing"


Viewer = Seat | Onlooker


def sees(viewer: Viewer, seat: Seat) -> bool:
    """Whether the viewer may know that seat's secrets."""
    return viewer == seat or viewer is Onlooker.ALL_SEEING


class Move(NamedTuple):
    """One decision: a card or a verb, with all its choices. Written as `kid.flea.dog.fish`."""

    what: str
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        return ".".join((self.what, *self.choices))

    @classmethod
    def parse(cls, text: str) -> Self:
        what, *choices = text.split(".")
        return cls(what, tuple(choices))


class Event(NamedTuple):
    """Something that a seat did or had done to it.

    An event with an audience is for that seat alone. A move that changes another seat's cards must send it one:
    that is how the referee knows whose hand screen is out of date.
    """

    kind: str
    seat: Seat
    details: tuple[str, ...] = ()
    audience: Seat | None = None


def visible_to(viewer: Viewer, events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple([event for event in events if event.audience is None or sees(viewer, event.audience)])


class Outcome(NamedTuple):
    """Several winners share the win; none is a draw."""

    winners: tuple[Seat, ...]


class IllegalMoveError(ValueError):
    """The seat to move may not do that."""


@dataclass(frozen=True, slots=True)
class State:
    """What every game's state starts with."""

    seed: str
    shuffles: int
    turn: Seat
    turns: int
    hands: tuple[Hand, ...]
    deck: tuple[Card, ...]
    discards: tuple[Card, ...]
    outcome: Outcome | None


@dataclass(frozen=True, slots=True)
class View:
    """What one viewer may know. A hand that is hidden from them is None."""

    seat: Seat | None
    turn: Seat
    turns: int
    hands: tuple[Hand | None, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    discards: tuple[Card, ...]
    outcome: Outcome | None

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise ValueError("An onlooker has no seat.")
        return self.seat

    @property
    def hand(self) -> Hand:
        return self.hands[self.me] or ()

    @property
    def rivals(self) -> list[Seat]:
        return [seat for seat in range(len(self.hands)) if seat != self.seat]


class CommonState(NamedTuple):
    """The fields of `State`, in order, for a game's own state to begin with."""

    seed: str
    shuffles: int
    turn: Seat
    turns: int
    hands: tuple[Hand, ...]
    deck: tuple[Card, ...]
    discards: tuple[Card, ...]
    outcome: Outcome | None

    @classmethod
    def dealt(cls, seed: str, hands: tuple[Hand, ...], deck: tuple[Card, ...]) -> Self:
        """As every game starts."""
        return cls(seed=seed, shuffles=0, turn=0, turns=0, hands=hands, deck=deck, discards=(), outcome=None)


class CommonView(NamedTuple):
    """The fields of `View`, in order, for a game's own view to begin with."""

    seat: Seat | None
    turn: Seat
    turns: int
    hands: tuple[Hand | None, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    discards: tuple[Card, ...]
    outcome: Outcome | None


def common_view(state: State, viewer: Viewer) -> CommonView:
    return CommonView(
        seat=viewer if isinstance(viewer, int) else None,
        turn=state.turn,
        turns=state.turns,
        hands=tuple([hand if sees(viewer, seat) else None for seat, hand in enumerate(state.hands)]),
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
        discards=state.discards,
        outcome=state.outcome,
    )


R = TypeVar("R")
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Game(ABC, Generic[R, S, V]):
    """One game under one set of rules. It holds no state and no secrets. One seat decides at a time."""

    name: ClassVar[str]
    seats: ClassVar[range]  # From two, up to eight at most.
    switches: ClassVar[tuple[str, ...]]
    presets: ClassVar[Mapping[str, tuple[str, ...]]]  # The switches that each turns on. One is called "standard".
    telling_switches: ClassVar[tuple[str, ...]] = ()  # Those that change what players are told, and not the play.
    host_may_name_starter: ClassVar[bool] = False
    has_dialogue: ClassVar[bool] = False  # Its story is spoken, so its screen is given all that has been said.
    long_game_turns: ClassVar[int] = 80  # Sizes a tournament's rounds, until the game's lengths have been measured.
    blank_slots: ClassVar[tuple[str, ...]] = ()  # Cards that a server may fill in...
    blank_effects: ClassVar[tuple[str, ...]] = ()  # ...and what it may write on them.
    portrait_slots: ClassVar[tuple[str, ...]] = ()  # Cards that a member may put a name and a photo over.
    rules_format: ClassVar[TypeAdapter[Any]]
    state_format: ClassVar[TypeAdapter[Any]]

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @classmethod
    @abstractmethod
    def from_box(cls, switches: Collection[str], blanks: Blanks | None = None) -> Self:
        """The game with today's card set and these switches on. Each filled-in blank card is a switch too."""

    @classmethod
    def nearest_size(cls, wanted: int) -> int:
        """The number of seats nearest to `wanted` that the game allows. Of two as near, the smaller."""
        return min(cls.seats, key=lambda size: abs(size - wanted))

    @classmethod
    def ways_to_play(cls) -> dict[str, tuple[str, ...]]:
        """The presets, but for those that play just as another does."""
        return {name: on for name, on in cls.presets.items() if set(on).isdisjoint(cls.telling_switches)}

    @classmethod
    def next_step(cls, switches: Collection[str]) -> str | None:
        """The switch that a group who are still learning would turn on next."""
        return None

    @classmethod
    def flaw_in_blank(cls, effects: Sequence[str]) -> str | None:
        """Why these effects cannot make one blank card, if they cannot."""
        return None if effects and set(effects) <= set(cls.blank_effects) else "unknown-effect"

    @abstractmethod
    def start(self, seats: int, seed: str) -> S:
        """Shuffle and deal. Seat 0 moves first."""

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> V:
        """List what the viewer may know."""

    @abstractmethod
    def moves(self, view: V) -> list[Move]:
        """The seat's distinct moves: legal now if it is its turn, and otherwise as if it were."""

    @abstractmethod
    def effect(self, view: V, move: Move) -> str:
        """Name what the move would do, as far as the seat can tell."""

    @abstractmethod
    def imagine(self, view: V, move: Move) -> V:
        """What the seat can count on after its own move, for planning the one after."""

    @abstractmethod
    def wins(self, view: V, move: Move) -> bool:
        """Whether the seat can be sure that this move wins."""

    @abstractmethod
    def easy(self, view: V, dice: Random) -> Move:
        """The yardstick player's move."""

    @abstractmethod
    def hard(self, view: V, history: Sequence[Event], dice: Random) -> Move:
        """The strong player's move. `history` is every event that the seat has seen since the deal."""

    @abstractmethod
    def _play(self, state: S, move: Move) -> tuple[S, tuple[Event, ...]]:
        """Carry out a legal move and every forced step up to the next decision."""

    def gentle(self, view: V, dice: Random) -> Move:
        """The player below `easy`, and as cheap. By default it is hasty: it often plays the first move that it sees."""
        return self.moves(view)[0] if dice.random() < 1 / 2 else self.easy(view, dice)

    def medium(self, view: V, history: Sequence[Event], dice: Random) -> Move:
        """The player above `easy`. By default it stops to think about one move in three."""
        return self.hard(view, history, dice) if dice.random() < 1 / 3 else self.easy(view, dice)

    def tricky(self, view: V, history: Sequence[Event], dice: Random) -> Move:
        """The player below `hard`. By default it stops to think about two moves in three."""
        return self.hard(view, history, dice) if dice.random() < 2 / 3 else self.easy(view, dice)

    def points(self, state: S) -> list[int]:
        """Each seat's score in a finished game, which orders those who lost. Without one they are all level."""
        return [0] * len(state.hands)

    def progress(self, view: V) -> int | None:
        """How near the seat is to winning, as it could count for itself. A daily result shows it rise and fall."""
        return None

    @property
    def tests_memory(self) -> bool:
        """Whether players must remember earlier moves for themselves."""
        return False

    def coach(self) -> "AnyCoach | None":
        """What reviews its games and gives a hint its reason."""
        return None

    def apply(self, state: S, move: Move) -> tuple[S, tuple[Event, ...]]:
        if state.outcome or move not in self.moves(self.view(state, state.turn)):
            raise IllegalMoveError
        return self._play(state, move)


AnyGame = Game[Any, Any, Any]
