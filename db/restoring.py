"""What a backup must learn before it takes the database's place, since Discord remembers all that came after it."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from db import backup_folder, files, later_screens, notes, schema
from db.database import DAMAGED_FILE, Db, connect, transaction
from db.later_screens import LaterScreens
from db.screen_kinds import ScreenKind

Counters = dict[str, int]  # The last number that each SQL table has given out.
Rows = list[tuple[object, ...]]

MARGIN = 1000  # For commits that were lost with the replaced database's journal.
# With nothing else to go by, the clock is a counter that no bot outruns: Discord takes 50 requests a second.
CLOCK_BEGINS, NUMBERS_PER_SECOND = datetime(2026, 1, 1, tzinfo=UTC).timestamp(), 100
BLIND_MARGIN = 1_000_000  # For when that clock is wrong too.
HIGHEST_BELIEVABLE = 10**12  # A command accepts no higher number.
_RESTORED = "restored"
_SHOWCASE = ("cup_events", "role_holders")  # They tell of Discord, which a restore does not turn back.


class Replaced(NamedTuple):
    """What can still be read of the database that is being replaced."""

    counters: Counters
    screens: LaterScreens
    showcase: dict[str, Rows] | None = None  # By SQL table.


class Numbering(NamedTuple):
    next_table: int
    is_by_clock: bool


def prepare(backup: Path, replaced: Path, now: float) -> Numbering:
    """Change a copy of a backup, of any version, so that it gives out no number that may have been used."""
    later = _salvage(replaced)
    with closing(connect(backup)) as db:
        return transaction(db, lambda db: _catch_up(db, later, now))


def _catch_up(db: Db, later: Replaced, now: float) -> Numbering:
    own = _counters(db)
    is_known = _follows(later.counters, own)
    by_clock = int((now - CLOCK_BEGINS) * NUMBERS_PER_SECOND)
    counters = {}
    # SQLite keeps the counter of a table that a later migration has yet to create.
    for name in schema.numbered_tables() | own.keys():
        highest = max(own.get(name, 0), later.counters.get(name, 0))
        counters[name] = _last_that_may_be_used(highest, by_clock, is_known=is_known)
    db.execute("DELETE FROM sqlite_sequence")
    db.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", counters.items())
    screens = later.screens if is_known else LaterScreens()
    cups = open_tournaments(db) if _has(db, "tournaments") else []
    later_screens.hand_over(db, screens, open_tables(db), cups)
    later_screens.take_down_undone_news(db, screens, cups, own.get("series", 0), now)
    if _has(db, _SHOWCASE[0]):
        _update_showcase(db, later.showcase if is_known else None)
    backup_folder.give_new_identity(db)
    notes.put(db, _RESTORED, repr(now))
    return Numbering(counters["tables"] + 1, is_by_clock=not is_known)


def _has(db: Db, sql_table: str) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (sql_table,)).fetchone() is not None


def _last_that_may_be_used(highest: int, by_clock: int, *, is_known: bool) -> int:
    """Never ahead of a sound clock, or the next restore could not go by it."""
    is_clock_wrong = by_clock <= highest
    if is_clock_wrong:
        return highest + (MARGIN if is_known else BLIND_MARGIN)
    return min(highest + MARGIN, by_clock) if is_known else by_clock


def _follows(later: Counters, earlier: Counters) -> bool:
    """Not so for a database that the bot began afresh when it found none."""
    return bool(later) and all(later.get(name, 0) >= number for name, number in earlier.items())


def _update_showcase(db: Db, later: dict[str, Rows] | None) -> None:
    """With nothing later to go by, each event is looked for again, and the role is given afresh."""
    if later is None:
        db.execute("UPDATE cup_events SET event_id = NULL, digest = '' WHERE NOT is_gone")
        db.execute("UPDATE role_holders SET given_for = NULL")
        return
    for name, rows in later.items():
        db.execute(f"DELETE FROM {name}")
        for row in rows:
            db.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)


def _counters(db: Db) -> Counters:
    query = "SELECT name, seq FROM sqlite_sequence WHERE typeof(seq) = 'integer' AND seq < ?"
    return dict(db.execute(query, (HIGHEST_BELIEVABLE,)))


def _salvage(path: Path) -> Replaced:
    found = Replaced({}, LaterScreens())
    with suppress(*DAMAGED_FILE), closing(files.look_at(path)) as db:
        found = found._replace(counters=_counters(db))
        found = found._replace(screens=later_screens.read(db))
        found = found._replace(showcase={name: db.execute(f"SELECT * FROM {name}").fetchall() for name in _SHOWCASE})
    return found


def take_note(db: Db) -> bool:
    """True once, at the first start after a restore."""
    return db.execute("DELETE FROM notes WHERE name = ?", (_RESTORED,)).rowcount > 0


def forget_call(db: Db, table_id: int, user_id: int) -> None:
    """Nobody is called in the channel twice for one turn, but that call may have been taken down since."""
    query = "UPDATE outbox SET told_at = NULL WHERE screen = ? AND subject = ? AND user_id = ?"
    db.execute(query, (ScreenKind.PING, table_id, user_id))


def open_tables(db: Db) -> list[int]:
    return [table_id for (table_id,) in db.execute("SELECT id FROM tables WHERE ended_at IS NULL")]


def open_tournaments(db: Db) -> list[int]:
    return [tournament_id for (tournament_id,) in db.execute("SELECT id FROM tournaments WHERE ended_at IS NULL")]
