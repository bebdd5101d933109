"""What is stored about a table: the facts that anyone may know, and its secrets."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from db.customs import Custom
from db.lobby_facts import LobbyFacts
from db.table_kinds import InChat, Kind, TournamentGame
from engine.clock import TURN_TIMES, Pace, QuietHours, Timing
from engine.contract import Move
from engine.tournament.results import Finish

Status = Literal["lobby", "playing", "finished", "cancelled"]


class Ending(StrEnum):
    """Why a table closed without a result. Each has an `ending-` message."""

    NONE = ""
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    GAVE_WAY = "gave-way"  # A dormant lobby, whose place under a limit was wanted for a new one.
    EMPTY = "empty"
    AGREED = "agreed"
    MODERATOR = "moderator"
    ABANDONED = "abandoned"
    UNHEARD = "unheard"  # In a chat, a week of waiting for someone who could not be told.
    NO_CHANNEL = "no-channel"
    NO_SERVER = "no-server"
    REPLAYED = "replayed"
    DAMAGED = "damaged"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"  # The only invitee can no longer come.
    DAY_OVER = "day-over"
    NO_TIE = "no-tie"  # A play-off that a correction has made needless.

    @property
    def is_expiry(self) -> bool:
        """Nobody said no, so it is worth asking again."""
        return self in (Ending.EXPIRED, Ending.GAVE_WAY)


@dataclass(slots=True)
class Player:
    """Who sits in a seat: a person, a computer, or a computer in the seat of someone who left (it keeps the name)."""

    user_id: int | None = None
    name: str = ""
    level: str = "easy"
    robot: int = 0  # Its number among the table's computers, unless it covers for a person.
    namesake: int = 0  # Their number among a tournament's entrants of the same name.
    entrant: int = 0  # Their number among all its entrants, which tells apart those who have been forgotten.
    last_move: int = 0
    was_slow: bool = False  # Their last turn took long enough to need a notice.
    is_newcomer: bool = False
    misses: int = 0  # Deadlines missed in a row.
    was_sent_off: bool = False  # By a moderator.
    away: bool = False  # A computer keeps the seat until they say that they are back.
    away_until: float = 0  # The same, for their days away.
    asked_at: float = 0  # When they asked for this table, if they did: a second tap soon after gets no other.
    bank: float | None = None  # In a tournament, the seconds that they have left for the whole game.
    reserve_used: float = 0

    @property
    def is_out_of_time(self) -> bool:
        return self.bank is not None and self.bank < 1

    def is_absent(self, now: float) -> bool:
        return self.away or self.has_days_away(now)

    def has_days_away(self, now: float) -> bool:
        return now < self.away_until


class Remedy(StrEnum):
    """What the others can do about a slow turn."""

    NUDGE = "nudge"
    GO_ON = "go-on"


@dataclass(slots=True)
class Turn:
    """A person's decision under way. Its deadline follows from this, the outages, and when they were told."""

    began: float
    allowed: float
    notice_due: float
    quiet_at_start: QuietHours | None
    quiet: QuietHours | None
    deadline: float = 0  # As last worked out.
    reminded: bool = False
    nudged: bool = False
    notice_checked: bool = False
    notice_lag: float = 0  # How long its DM queued, which is our slowness and not the player's.
    cover_votes: list[int] = field(default_factory=list)
    remedies: list[Remedy] = field(default_factory=list)  # As last shown.
    seen_at: float | None = None  # In a chat, when they were surely told. Its clock starts then.


@dataclass(slots=True)
class Plan:
    """A seat's planned moves, each with the effect that it was planned to have."""

    steps: list[tuple[Move, str]] = field(default_factory=list)
    revision: int = 0
    taps: list[str] = field(default_factory=list)  # The latest controls used, so that none counts twice.
    news: str = ""  # What became of the last plan or turn, until the player next acts.
    dropped: tuple[Move, str] | None = None  # The move that the news is about.
    is_stale: bool = False  # They have been warned of it.
    is_unfolded: bool = False  # Since they last moved or planned, they have asked for the controls or need them.


@dataclass(slots=True)
class Verdict:
    """A game's official result, by seat. Every screen, file and rating reads this, and none works it out again."""

    winners: list[int]  # None of them is a draw.
    finish: Finish
    left: list[int] = field(default_factory=list)
    timed_out: list[int] = field(default_factory=list)  # Over half of their moves were made for them.
    own_moves: list[int] = field(default_factory=list)  # How many each seat's first holder made.
    moves_before_finish: int = 0  # When computers took over, if they did.
    is_corrected: bool = False

    @property
    def forfeits(self) -> list[int]:
        return sorted({*self.left, *self.timed_out})


@dataclass(slots=True)
class Table:
    """What anyone may know about a table. In the lobby players stand in joining order, and afterwards by seat."""

    game: str
    kind: Kind
    channel_id: int | None
    host_id: int | None
    switches: list[str]
    players: list[Player]
    opened_at: float
    id: int = 0
    status: Status = "lobby"
    moves: int = 0
    waiting_for: int | None = None
    ended_at: float | None = None
    ending: Ending = Ending.NONE
    end_votes: list[int] = field(default_factory=list)
    rematch_id: int | None = None
    pace: Pace = Pace.DAY
    turn_time: int = TURN_TIMES[Pace.DAY]
    turn: Turn | None = None
    paused_at: float | None = None
    barred: list[str] = field(default_factory=list)  # Marks of those who may not take over a seat in the game.
    deal_hash: str = ""
    moves_digest: str = ""
    customs: list[Custom] = field(default_factory=list)  # The table's own copy, taken until the deal.
    seats: int | None = None  # It deals by itself when this many are taken.
    is_void: bool = False
    verdict: Verdict | None = None
    lobby: LobbyFacts | None = field(default_factory=LobbyFacts)
    reserve: int | None = None  # Each player's, in seconds.
    unanswered: list[int] = field(default_factory=list)  # Whom its lobby was waiting for when it expired.

    @property
    def timing(self) -> Timing:
        return Timing(self.pace, self.turn_time, self.reserve)

    @timing.setter
    def timing(self, timing: Timing) -> None:
        self.pace, self.turn_time, self.reserve = timing

    @property
    def allows_days_away(self) -> bool:
        return self.pace.is_slow and self.kind.has_clock and self.kind.players_decide

    @property
    def was_dealt(self) -> bool:
        return bool(self.deal_hash) or not self.kind.is_whole_game

    @property
    def people(self) -> list[int]:
        return [player.user_id for player in self.players if player.user_id]

    @property
    def guild_id(self) -> int | None:
        """Whose server it is."""
        return self.kind.guild_id

    @property
    def channel_guild_id(self) -> int | None:
        """The server that its channel is in, whether or not the table is that server's."""
        return self.kind.server_id if isinstance(self.kind, InChat) else self.guild_id

    def is_in_chat(self, channel_id: int | None) -> bool:
        return isinstance(self.kind, InChat) and channel_id == self.channel_id

    @property
    def tournament_id(self) -> int | None:
        return self.kind.tournament_id if isinstance(self.kind, TournamentGame) else None

    def is_shown_in(self, guild_id: int | None) -> bool:
        """Whether that server's members know of it, and its moderators have a say in it."""
        return guild_id is not None and guild_id == self.guild_id and not self.kind.is_solo

    @property
    def calling_channel_id(self) -> int | None:
        """Where to call a player whom a DM cannot reach."""
        return self.channel_id or self.kind.fallback_channel_id

    @property
    def vacant_seats(self) -> list[int]:
        """Seats that a person has left for good, and that another may take."""
        if not self.kind.is_open_to_all:
            return []
        return [seat for seat, player in enumerate(self.players) if not player.robot and not player.user_id]

    def player(self, user_id: int) -> Player | None:
        return next((player for player in self.players if player.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.user_id == user_id), None)


@dataclass(slots=True)
class Secrets:
    """What only the referee may know. `rules` is the table's own copy of the card set."""

    seed: str = field(repr=False)
    rules: str
    state: str = field(repr=False)
    plans: dict[int, Plan] = field(default_factory=dict, repr=False)
    # Only for a game that was taken up midway. They stay text, so that a move does not pay for reading them.
    opening: str = field(default="", repr=False)  # Its first state.
    earlier: str = field(default="", repr=False)  # The moves that led there.
