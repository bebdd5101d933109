"""Tables: lobbies, running games and finished ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from db.customs import Custom
from db.database import Db, UnreadableError, decoding, readable
from engine.clock import TURN_TIMES, Pace, QuietHours
from engine.contract import Move
from engine.tournament.results import Finish

Status = Literal["lobby", "playing", "finished", "cancelled"]


class Ending(StrEnum):
    """Why a table closed without a result. Each has an `ending-` message."""

    NONE = ""
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    EMPTY = "empty"
    AGREED = "agreed"
    MODERATOR = "moderator"
    ABANDONED = "abandoned"
    NO_CHANNEL = "no-channel"
    NO_SERVER = "no-server"
    REPLAYED = "replayed"
    DAMAGED = "damaged"
    DECLINED = "declined"
    DAY_OVER = "day-over"
    NO_TIE = "no-tie"  # A play-off that a correction has made needless.


@dataclass(slots=True)
class Player:
    """Who sits in a seat: a person, a computer, or a computer in the seat of someone who left (it keeps the name)."""

    user_id: int | None = None
    name: str = ""
    level: str = "easy"
    robot: int = 0  # Which of the computers' names it goes by.
    namesake: int = 0  # Their number among a tournament's entrants of the same name.
    last_move: int = 0
    was_slow: bool = False  # Their last turn took long enough to need a notice.
    is_newcomer: bool = False
    misses: int = 0  # Deadlines missed in a row.
    away: bool = False  # A computer keeps the seat until they say that they are back.
    away_until: float = 0  # The same, for their days away.
    seen_at: float = 0  # When they last did anything in the lobby.
    is_asked: bool = False  # Whether they are still there, before the deal.
    bank: float | None = None  # In a tournament, the seconds that they have left for the whole game.

    @property
    def is_out_of_time(self) -> bool:
        return self.bank is not None and self.bank < 1

    def is_absent(self, now: float) -> bool:
        return self.away or now < self.away_until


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
    cover_votes: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Plan:
    """A seat's planned moves, each with the effect that it was planned to have."""

    steps: list[tuple[Move, str]] = field(default_factory=list)
    revision: int = 0
    taps: list[str] = field(default_factory=list)  # The latest controls used, so that none counts twice.
    news: str = ""  # What became of the last plan or turn, until the player next acts.


@dataclass(slots=True)
class Invitation:
    user_id: int
    is_new: bool = True  # They have yet to be mentioned.
    is_declined: bool = False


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
    guild_id: int | None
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
    starter_id: int | None = None
    pace: Pace = Pace.DAY
    turn_time: int = TURN_TIMES[Pace.DAY]
    turn: Turn | None = None
    paused_at: float | None = None
    tournament_id: int | None = None
    fallback_channel_id: int | None = None  # Its tournament's channel, for when it has no thread.
    barred: list[str] = field(default_factory=list)  # Marks of people removed, or forgotten after sitting here.
    on_hold: bool = False  # The organiser has paused its tournament.
    deal_hash: str = ""
    moves_digest: str = ""
    customs: list[Custom] = field(default_factory=list)  # The table's own copy, taken until the deal.
    parent_id: int | None = None  # The channel that holds its thread.
    seats: int | None = None  # It deals by itself when this many are taken.
    is_private: bool = False
    is_rated: bool = True
    is_void: bool = False
    invitations: list[Invitation] = field(default_factory=list)  # Those not yet accepted, until the deal.
    ever_invited: list[str] = field(default_factory=list)  # Their marks, so that nobody is asked twice.
    seats_before_start: int | None = None  # While a Start waits for a roll call; 0 for no fixed number.
    host_told_at: float = 0  # Of someone joining.
    host_quiet_since: float | None = None  # While others are waiting for them.
    anyone_may_start: bool = False
    roll_call_at: float | None = None
    verdict: Verdict | None = None
    daily_id: int | None = None  # It is someone's attempt at that daily deal: no clock, and no messages.
    round_ends_at: float | None = None  # Once its players have been warned.

    @property
    def people(self) -> list[int]:
        return [player.user_id for player in self.players if player.user_id]

    @property
    def is_practice(self) -> bool:
        return self.guild_id is None

    @property
    def calling_channel_id(self) -> int | None:
        """Where to call a player whom a DM cannot reach."""
        return self.channel_id or self.fallback_channel_id

    @property
    def vacant_seats(self) -> list[int]:
        """Seats that a person has left for good, and that another may take."""
        if self.tournament_id or self.is_private:
            return []
        return [seat for seat, player in enumerate(self.players) if not player.robot and not player.user_id]

    @property
    def invited(self) -> list[int]:
        """Those who have yet to answer."""
        return [one.user_id for one in self.invitations if not one.is_declined]

    @property
    def open_to(self) -> int | None:
        """None unless anyone may sit here. Otherwise the seats that it deals at, or 0."""
        if self.ended_at is not None or self.is_private or self.is_practice:
            return None
        if self.status == "playing":
            return 0 if self.vacant_seats else None
        return None if self.seats and len(self.players) >= self.seats else self.seats or 0

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.user_id == user_id), None)


@dataclass(slots=True)
class Secrets:
    """What only the referee may know. `rules` is the table's own copy of the card set."""

    seed: str = field(repr=False)
    rules: str
    state: str = field(repr=False)
    plans: dict[int, Plan] = field(default_factory=dict, repr=False)


class Summary(NamedTuple):
    id: int
    game: str
    status: Status
    moves: int
    waiting_for: int | None


TOURNAMENT_OF = "iif(json_valid(facts), json_extract(facts, '$.tournament_id'), NULL)"
_TABLE, _SECRETS = TypeAdapter(Table), TypeAdapter(Secrets)


def add(db: Db, table: Table) -> None:
    query = "INSERT INTO tables (game, status, facts) VALUES (?, ?, '{}') RETURNING id"
    (table.id,) = db.execute(query, (table.game, table.status)).fetchone()
    save(db, table)


def save(db: Db, table: Table, secrets: Secrets | None = None) -> None:
    db.execute(
        "UPDATE tables SET status = ?, guild_id = ?, channel_id = ?, moves = ?, waiting_for = ?, ended_at = ?,"
        " open_to = ?, facts = ?, secrets = coalesce(?, secrets) WHERE id = ?",
        (
            *(table.status, table.guild_id, table.channel_id, table.moves, table.waiting_for, table.ended_at),
            table.open_to,
            _TABLE.dump_json(table).decode(),
            secrets and _SECRETS.dump_json(secrets).decode(),
            table.id,
        ),
    )
    _list_members(db, table)


def _list_members(db: Db, table: Table) -> None:
    """Keep the indexes of who is at an open table, and of whom a table has ever named."""
    listed = {user_id for (user_id,) in db.execute("SELECT user_id FROM members WHERE table_id = ?", (table.id,))}
    seated = set(table.people) if table.ended_at is None else set()
    if seated != listed:
        db.execute("DELETE FROM members WHERE table_id = ?", (table.id,))
        db.executemany("INSERT INTO members VALUES (?, ?)", [(user_id, table.id) for user_id in seated])
        named = {*seated, table.host_id} - {None} if seated else ()
        db.executemany("INSERT OR IGNORE INTO mentions VALUES (?, ?)", [(user_id, table.id) for user_id in named])


def mention(db: Db, table_id: int, user_id: int) -> None:
    """Note that the table names someone who has no seat there."""
    db.execute("INSERT OR IGNORE INTO mentions VALUES (?, ?)", (user_id, table_id))


def unmention(db: Db, table_id: int, user_id: int) -> None:
    db.execute("DELETE FROM mentions WHERE user_id = ? AND table_id = ?", (user_id, table_id))


def get(db: Db, table_id: int) -> tuple[Table, Secrets | None] | None:
    row = db.execute("SELECT facts, secrets FROM tables WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        return None
    with decoding("table", table_id):
        table, secrets = _TABLE.validate_json(row[0]), None if row[1] is None else _SECRETS.validate_json(row[1])
    if table.id != table_id:  # Saving it would overwrite another table.
        raise UnreadableError("table", table_id)
    return table, secrets


def guild_of(db: Db, table_id: int) -> int | None:
    row = db.execute("SELECT guild_id FROM tables WHERE id = ?", (table_id,)).fetchone()
    return row[0] if row else None


def has_ended(db: Db, table_id: int) -> bool:
    return db.execute("SELECT 1 FROM tables WHERE id = ? AND ended_at IS NULL", (table_id,)).fetchone() is None


def _find(db: Db, where: str, *values: object) -> list[Table]:
    return readable(_TABLE, "table", db.execute(f"SELECT id, facts FROM tables WHERE {where}", values).fetchall())


def open_for(db: Db, user_id: int) -> list[Table]:
    return _find(db, "id IN (SELECT table_id FROM members WHERE user_id = ?)", user_id)


def any_waits_for(db: Db, user_id: int) -> bool:
    query = "SELECT 1 FROM members CROSS JOIN tables ON id = table_id WHERE user_id = ?1 AND waiting_for = ?1"
    query += " AND iif(json_valid(facts), json_extract(facts, '$.daily_id'), 0) IS NULL"
    return db.execute(query, (user_id,)).fetchone() is not None


def open_in(db: Db, guild_id: int | None, channel_id: int | None = None) -> list[Table]:
    if channel_id is None:
        return _find(db, "ended_at IS NULL AND guild_id = ?", guild_id)
    return _find(db, "ended_at IS NULL AND guild_id IS ? AND channel_id = ?", guild_id, channel_id)


def open_in_channel(db: Db, channel_id: int) -> list[Table]:
    return _find(
        db, "id IN (SELECT id FROM tables INDEXED BY open_tables WHERE ended_at IS NULL AND channel_id = ?)", channel_id
    )


def waiting_in(db: Db, guild_id: int | None, channel_id: int | None, game: str, seats: int | None) -> Iterator[Table]:
    """The public lobbies that deal at this many seats, or with None all of them. The oldest first, read one by one."""
    where = "guild_id = ? AND channel_id = ? AND game = ? AND status = 'lobby' AND open_to"
    query = f"SELECT id FROM tables INDEXED BY open_seats WHERE {where} {'>=' if seats is None else '='} ? ORDER BY id"
    for (table_id,) in db.execute(query, (guild_id, channel_id, game, seats or 0)).fetchall():
        yield from _find(db, "id = ?", table_id)


def with_open_seats(db: Db, guild_id: int | None) -> list[Table]:
    ids = "SELECT id FROM tables INDEXED BY open_seats WHERE guild_id = ? AND open_to IS NOT NULL"
    return _find(db, f"id IN ({ids}) ORDER BY id", guild_id)


def lobbies_inviting(db: Db, user_id: int) -> list[Table]:
    found = _find(db, "id IN (SELECT table_id FROM mentions WHERE user_id = ?) AND +status = 'lobby'", user_id)
    return [table for table in found if user_id in table.invited]


def closed_lately(db: Db, guild_id: int | None, channel_id: int | None, since: float) -> list[Table]:
    return _find(
        db, "guild_id = ? AND ended_at > ? AND channel_id = ? AND status = 'cancelled'", guild_id, since, channel_id
    )


def latest_played(db: Db, guild_id: int | None, user_id: int, most: int) -> list[Table]:
    played = "id IN (SELECT table_id FROM sittings WHERE user_id = ?)"
    return _find(db, f"{played} AND +guild_id IS ? ORDER BY id DESC LIMIT ?", user_id, guild_id, most)


def latest_ended(db: Db, guild_id: int | None, most: int) -> list[Table]:
    """A server's games that were dealt."""
    return _find(
        db,
        "guild_id = ? AND ended_at IS NOT NULL AND secrets IS NOT NULL ORDER BY ended_at DESC LIMIT ?",
        guild_id,
        most,
    )


def open_in_tournament(db: Db, guild_id: int, tournament_id: int) -> list[int]:
    query = f"SELECT id FROM tables WHERE ended_at IS NULL AND guild_id = ? AND {TOURNAMENT_OF} = ? ORDER BY id"
    return [table_id for (table_id,) in db.execute(query, (guild_id, tournament_id))]


def count_open(db: Db, guild_id: int | None) -> tuple[int, int]:
    """A server's open tables, and how many of them are lobbies."""
    count = "SELECT count(*) FROM tables WHERE guild_id = ?1 AND"
    tables, lobbies = db.execute(
        f"SELECT ({count} ended_at IS NULL), ({count} status = 'lobby')", (guild_id,)
    ).fetchone()
    return tables, lobbies


def last_ended_for(db: Db, user_id: int) -> int | None:
    query = (
        "SELECT id FROM tables WHERE id IN (SELECT table_id FROM sittings WHERE user_id = ?) AND ended_at IS NOT NULL"
    )
    row = db.execute(f"{query} ORDER BY ended_at DESC LIMIT 1", (user_id,)).fetchone()
    return row[0] if row else None


def summaries(db: Db) -> list[Summary]:
    return [Summary(*row) for row in db.execute("SELECT id, game, status, moves, waiting_for FROM tables ORDER BY id")]
