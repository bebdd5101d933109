"""What the declaration of a tournament's option is made of. The declarations themselves are in `options.py`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from bot.services.tournaments.board import Board
from db.tournament_facts import Tournament


@dataclass(frozen=True)
class Text:
    longest: int


@dataclass(frozen=True)
class Number:
    least: int
    most: int


@dataclass(frozen=True)
class OneOf:
    """Each choice is named by a message, such as `pace-{}`."""

    message: str
    values: Iterable[str]


@dataclass(frozen=True)
class YesOrNo:
    pass


class Time(Enum):
    """A time as people type it. What we understand of it is suggested meanwhile."""

    START = auto()
    END = auto()  # Looked for after the start.
    TURN_LENGTH = auto()
    ROUND_LENGTH = auto()


Input = Text | Number | OneOf | YesOrNo | Time


@dataclass(frozen=True)
class Term:
    """A field of `Terms`. The option's value is stored there as it is, with no further code."""

    field: str


@dataclass(frozen=True)
class TableSetting:
    """A field of `Tournament` that is worked out as for `/play`, with the server's defaults."""

    field: str


@dataclass(frozen=True)
class SeriesSetting:
    """A field of `Series`."""

    field: str


class Change(StrEnum):
    """Each names a `changed-` message. An edit lists them in this order, and its bulletin stores them."""

    NAME = "name"
    DESCRIPTION = "description"
    GAME = "game"
    PACE = "pace"
    START = "start"
    CHECK_IN = "check-in"
    LENGTH = "length"
    ROUNDS = "rounds"
    FORMAT = "format"
    CAP = "cap"
    REPEAT = "repeat"


@dataclass(frozen=True)
class Option:
    """`line` names the message that the sheet shows while the option is set, and which is given its `$value`.

    An option has none if the sheet's own lines about the format, the rules or the timing already tell it.
    """

    takes: Input
    sets: Term | TableSetting | SeriesSetting | None  # None for one that only fills in other options.
    change: Change | None
    line: str | Callable[[Board], str | None] | None = None
    is_required: bool = False  # To create a tournament.
    can_be_cleared: bool = False  # By typing "none".
    is_timing: bool = False  # Whoever gives none of these is offered the set-ups.

    def value_in(self, tournament: Tournament) -> object:
        """None if the tournament does not hold this option."""
        match self.sets:
            case Term(field):
                return getattr(tournament.terms, field)
            case TableSetting(field):
                return getattr(tournament, field)
            case SeriesSetting() | None:
                return None

    def line_on(self, board: Board) -> str | None:
        if not self.value_in(board.tournament):
            return None
        return self.line(board) if callable(self.line) else self.line
