"""A tournament's options, each declared once. `/tournament create` and `edit`, and the sheet, follow from this.

To add one, give `Terms` a field with a default, declare the option here, and describe it in each `commands.ftl`.
Discord allows a command 25 options, and `edit` has that many with its own two, so another must first make room.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Annotated, Final, get_type_hints

from bot.services.community.servers import presets
from bot.services.tournaments.board import Board
from bot.services.tournaments.option_parts import (
    Change,
    Number,
    OneOf,
    Option,
    SeriesSetting,
    TableSetting,
    Term,
    Text,
    Time,
    YesOrNo,
)
from db.tournament_facts import MOST_ENTRANTS
from engine.clock import Pace
from engine.games import GAMES
from engine.tournament.formats import Format
from engine.tournament.seasons import Repeat


class SetUp(StrEnum):
    """Ready-made terms."""

    EVENING = "evening"
    WEEK = "week"


class Cleared(Enum):
    """The organiser typed "none", which puts the term back to its default."""

    CLEARED = "cleared"


CLEARED: Final = Cleared.CLEARED


def _check_in_line(board: Board) -> str:
    return "tournament-check-in-open" if board.tournament.checking_in else "tournament-check-in"


def _blank_cards_line(board: Board) -> str | None:
    return "tournament-blank-cards" if board.has_own_cards else None


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentOptions:
    """What an organiser has filled in, under the names and in the order that Discord shows. None was left empty."""

    name: Annotated[
        str | None,
        Option(Text(longest=60), Term("name"), Change.NAME, is_required=True),
    ] = None
    game: Annotated[
        str | None,
        Option(OneOf("{}-name", GAMES), Term("game"), Change.GAME, is_required=True),
    ] = None
    start: Annotated[
        float | Cleared | None,
        Option(Time.START, Term("starts_at"), Change.START, can_be_cleared=True),
    ] = None
    setup: Annotated[
        SetUp | None,
        Option(OneOf("set-up-{}", SetUp), sets=None, change=None, is_timing=True),
    ] = None
    repeat: Annotated[
        Repeat | None,
        Option(OneOf("repeat-{}", Repeat), SeriesSetting("repeat"), Change.REPEAT),
    ] = None
    description: Annotated[
        str | Cleared | None,
        Option(Text(longest=300), Term("description"), Change.DESCRIPTION, can_be_cleared=True),
    ] = None
    format: Annotated[
        Format | None,
        Option(OneOf("format-{}", Format), Term("format"), Change.FORMAT),
    ] = None
    table_size: Annotated[
        int | None,
        Option(Number(2, 8), Term("table_size"), Change.FORMAT),
    ] = None
    rounds: Annotated[
        int | None,
        Option(Number(1, 15), Term("rounds"), Change.ROUNDS),
    ] = None
    games_per_round: Annotated[
        int | None,
        Option(Number(1, 8), Term("games_per_round"), Change.ROUNDS),
    ] = None
    rules: Annotated[
        str | None,
        Option(OneOf("preset-{}", presets()), TableSetting("switches"), Change.GAME),
    ] = None
    pace: Annotated[
        Pace | None,
        Option(OneOf("pace-{}", Pace), TableSetting("pace"), Change.PACE, is_timing=True),
    ] = None
    turn_time: Annotated[
        int | None,
        Option(Time.TURN_LENGTH, TableSetting("turn_time"), Change.PACE, is_timing=True),
    ] = None
    round_time: Annotated[
        float | Cleared | None,
        Option(Time.ROUND_LENGTH, Term("round_time"), Change.LENGTH, can_be_cleared=True, is_timing=True),
    ] = None
    end: Annotated[
        float | Cleared | None,
        Option(Time.END, Term("ends_by"), Change.LENGTH, can_be_cleared=True, is_timing=True),
    ] = None
    let_finish: Annotated[
        bool | None,
        Option(YesOrNo(), Term("let_finish"), Change.LENGTH, is_timing=True),
    ] = None
    cap: Annotated[
        int | None,
        Option(Number(4, MOST_ENTRANTS), Term("cap"), Change.CAP),
    ] = None
    top_cut: Annotated[
        int | None,
        Option(Number(2, 64), Term("top_cut"), Change.FORMAT),
    ] = None
    check_in: Annotated[
        bool | None,
        Option(YesOrNo(), Term("check_in"), Change.CHECK_IN, line=_check_in_line),
    ] = None
    seeded: Annotated[
        bool | None,
        Option(YesOrNo(), Term("seeded"), Change.FORMAT),
    ] = None
    manual_rounds: Annotated[
        bool | None,
        Option(YesOrNo(), Term("manual"), Change.LENGTH, line="tournament-manual"),
    ] = None
    blank_cards: Annotated[
        bool | None,
        Option(YesOrNo(), Term("blank_cards"), Change.GAME, line=_blank_cards_line),
    ] = None
    season_cups: Annotated[
        int | None,
        Option(Number(2, 52), SeriesSetting("season_cups"), Change.REPEAT),
    ] = None

    start_zone: str | None = None  # Not an option: the zone of a place that was named in `start`.

    def given(self) -> list[tuple[Option, object]]:
        values = [(option, getattr(self, name)) for name, option in OPTIONS.items()]
        return [(option, value) for option, value in values if value is not None]

    @property
    def is_about_series(self) -> bool:
        return any(isinstance(option.sets, SeriesSetting) for option, _ in self.given())

    @property
    def has_timing(self) -> bool:
        return any(option.is_timing for option, _ in self.given())


OPTIONS: dict[str, Option] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(TournamentOptions, include_extras=True).items()
    if name != "start_zone"
}
