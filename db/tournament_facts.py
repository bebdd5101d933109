"""What is stored about a tournament. Everything refers to an entrant by their place in `entrants`."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, with_config

from db.customs import Custom
from engine.clock import Pace, Span, Timing
from engine.games import GAMES
from engine.tournament.formats import Format
from engine.tournament.results import Meeting, Result

MOST_ENTRANTS = 512
USUAL_TABLE_SIZE = 4
LONGEST_REASON = 200


@dataclass(slots=True)
class Terms:
    """What the organiser asked for. Whatever is None is settled at the start, when the field is known."""

    name: str
    game: str
    format: Format = Format.SWISS
    table_size: int | None = None
    rounds: int | None = None
    games_per_round: int = 1
    top_cut: int | None = None
    round_time: float | None = None
    starts_at: float | None = None
    ends_by: float | None = None
    cap: int = MOST_ENTRANTS
    check_in: bool = False
    seeded: bool = False
    manual: bool = False
    blank_cards: bool = False
    description: str = ""
    let_finish: bool = False  # Rounds have no deadline.


@dataclass(slots=True)
class Entrant:
    user_id: int
    name: str
    status: Literal["in", "withdrawn", "no-show", "removed", "left-out"] = "in"
    checked_in: bool = False
    from_round: int = 0  # A late entry plays from this round.
    has_news: bool = False  # The terms have changed since they signed up.


@with_config(ConfigDict(hide_input_in_errors=True))  # It holds a seed.
@dataclass(slots=True)
class Tournament:
    terms: Terms
    guild_id: int
    channel_id: int | None
    organiser_id: int
    switches: list[str]
    pace: Pace
    turn_time: int
    has_threads: bool
    id: int = 0
    status: Literal["sign-up", "playing", "finished", "cancelled"] = "sign-up"
    entrants: list[Entrant] = field(default_factory=list)
    checking_in: bool = False
    rules: str = ""  # The card set, frozen at the start.
    customs: list[Custom] = field(default_factory=list)
    seed: str = field(default="", repr=False)
    # The entrants who took part, best seed first.
    starting_order: Annotated[list[int], Field(alias="seeds")] = field(default_factory=list)
    league_rounds: int = 0  # Swiss or round-robin rounds. Any after them are knockout.
    rounds: int = 0
    round: int = 0
    round_began: float = 0
    planned_round_time: float = 0
    round_time: float = 0
    closed_round: int = 0
    next_round_approved: bool = False
    paused_at: float | None = None
    pauses: list[Span] = field(default_factory=list)
    ended_at: float | None = None
    barred: list[str] = field(default_factory=list)  # Marks of removed entrants since forgotten, until it ends.
    forgotten: list[str] = field(default_factory=list)  # Likewise, of the others who have a place in its standings.
    bracket_seeds: list[int] = field(default_factory=list)  # The knockout's players, best first, once it is drawn.
    bracket_from: int = 0  # The round that it began with.
    series_id: int | None = None
    is_reminded: bool = False
    warned_round: int = 0
    unlimited_round: int = 0  # The organiser has let this one's games run to their end.
    shown_deadline: float | None = None
    podium_id: int | None = None  # The bulletin that shows the podium as it stands.
    is_salvaged: bool = False  # It was cancelled when it could not be read, so its terms are filler.
    reserve: int | None = None

    @property
    def timing(self) -> Timing:
        return Timing(self.pace, self.turn_time, self.reserve)

    @timing.setter
    def timing(self, timing: Timing) -> None:
        self.pace, self.turn_time, self.reserve = timing

    @property
    def table_size(self) -> int:
        usual = 2 if self.terms.format is Format.ROUND_ROBIN else USUAL_TABLE_SIZE
        return self.terms.table_size or GAMES[self.terms.game].nearest_size(usual)

    @property
    def active(self) -> list[int]:
        return [player for player, entrant in enumerate(self.entrants) if entrant.status == "in"]

    @property
    def takes_late_entries(self) -> bool:
        return self.terms.format.is_swiss and self.round < self.league_rounds

    @property
    def takes_entries(self) -> bool:
        return self.status == "sign-up" or (self.status == "playing" and self.takes_late_entries)

    @property
    def has_deadline(self) -> bool:
        return not self.terms.let_finish and self.unlimited_round != max(self.round, 1)

    def end(self, status: Literal["finished", "cancelled"], at: float) -> None:
        self.status, self.ended_at = status, at
        self.barred, self.forgotten = [], []

    def namesakes(self) -> list[int]:
        """Each entrant's number among those of the same name, or 0 if there is no other."""
        names = [entrant.name.casefold() for entrant in self.entrants]
        counts, seen = Counter(names), Counter[str]()
        numbers = []
        for name in names:
            seen[name] += 1
            numbers.append(seen[name] if name and counts[name] > 1 else 0)
        return numbers

    def names(self) -> list[str]:
        """With namesakes numbered. A forgotten entrant's is empty."""
        numbered = zip(self.entrants, self.namesakes(), strict=True)
        return [f"{entrant.name} ({number})" if number else entrant.name for entrant, number in numbered]

    def plays_in(self, player: int, number: int) -> bool:
        return self.entrants[player].status == "in" and self.entrants[player].from_round <= number

    def is_final(self, number: int) -> bool:
        """Whether that round is the last table of a knockout or a top cut."""
        return bool(self.bracket_seeds) and number == self.rounds

    def is_walkover(self, number: int) -> bool:
        """Whether sitting alone in that round means that an opponent has dropped out. Otherwise it is a bye."""
        return 0 < self.bracket_from < number

    def player_of(self, user_id: int) -> int | None:
        return next((player for player, entrant in enumerate(self.entrants) if entrant.user_id == user_id), None)


@dataclass(slots=True)
class Pairing:
    """One table for one round, with its thread and its games."""

    tournament_id: int
    round: int
    number: int
    players: tuple[int, ...]
    id: int = 0
    is_placed: bool = False  # Its thread exists, or it is known that there will be none.
    channel_id: int | None = None
    table_id: int | None = None  # The game under way.
    seats: tuple[int, ...] = ()
    results: list[Result] = field(default_factory=list)
    table_ids: list[int | None] = field(default_factory=list)  # For each result; None for a walkover.
    showed_up: list[int] = field(default_factory=list)
    is_settled: bool = False  # In a knockout: who goes on is decided, whatever they do next.
    goes_on: int | None = None

    @property
    def meeting(self) -> Meeting:
        return Meeting(self.round, self.players, tuple(self.results))


class BulletinKind(StrEnum):
    """Each names a `bulletin-` message. The values are stored and exported."""

    # Before the start
    EDITED = "edited"
    EDITED_ONE = "edited-one"
    EDITED_SERIES = "edited-series"
    INVITED = "invited"
    CHECK_IN = "check-in"
    STARTED = "started"

    # It could not start on time
    HELD_TOO_FEW_ENTRANTS = "held-too-few-entrants"
    HELD_NEEDS_THREADS = "held-needs-threads"
    HELD_ENDS_TOO_SOON = "held-ends-too-soon"

    # Its rounds
    ROUND = "round"
    FINAL = "final"  # In place of ROUND.
    PLAY_OFF = "play-off"  # Only the final's.
    CLOSING_IN = "closing-in"
    ROUND_OVER = "round-over"
    PODIUM = "podium"
    NOBODY_PLAYED = "nobody-played"

    # Rulings
    PAUSED = "paused"
    RESUMED = "resumed"
    EXTENDED = "extended"
    LET_FINISH = "let-finish"
    REMOVED = "removed"
    CORRECTED = "corrected"
    REPLAYED = "replayed"
    ENDED = "ended"
    CANCELLED = "cancelled"

    # Its series
    DATES_MISSED = "dates-missed"
    DATE_SKIPPED = "date-skipped"
    PASSED_LATE = "passed-late"
    PASSED_FEW = "passed-few"
    PASSED_UNABLE = "passed-unable"
    SERIES_EMPTY = "series-empty"
    SERIES_STOPPED = "series-stopped"


RULINGS = frozenset(
    {BulletinKind.PAUSED, BulletinKind.RESUMED, BulletinKind.EXTENDED, BulletinKind.LET_FINISH, BulletinKind.REMOVED}
    | {BulletinKind.CORRECTED, BulletinKind.REPLAYED, BulletinKind.ENDED, BulletinKind.CANCELLED}
    | {BulletinKind.DATE_SKIPPED, BulletinKind.SERIES_STOPPED}
)


@dataclass(slots=True)
class Bulletin:
    """`players` are the entrants that it is about."""

    tournament_id: int
    kind: BulletinKind
    at: float
    by: int | None = None
    players: tuple[int, ...] = ()
    details: dict[str, int] = field(default_factory=dict)
    guest: int | None = None  # Someone who is invited.
    reason: str = ""  # For a ruling, in the organiser's own words.
