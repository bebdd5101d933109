"""Which files in the backup folder are a database's own, and whether they hold games that it has lost."""

import math
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from db import notes
from db.database import DAMAGED_FILE, Db
from db.files import look_at

_ANY_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"  # Exact, since another database may share the folder.
_ANY_VERSION = "version-[0-9]*"
_BEGAN = "database_began"


def daily(database: Path, folder: Path, now: float) -> Path:
    return folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"


def before_migration(database: Path, folder: Path, version: int) -> Path:
    return folder / f"{database.stem}-version-{version}.db"


def dailies(database: Path, folder: Path) -> list[Path]:
    return list(folder.glob(f"{database.stem}-{_ANY_DAY}.db"))


def abandoned(database: Path, folder: Path) -> list[Path]:
    """What a crash in mid-copy leaves."""
    return [
        path for label in (_ANY_DAY, _ANY_VERSION) for path in folder.glob(f"{database.stem}-{label}.db.*.partial*")
    ]


def note_beginning(db: Db, now: float) -> None:
    """A database that already had games when it first came here gets no date, and counts as older than any other."""
    is_used = db.execute("SELECT 1 FROM sqlite_sequence WHERE name = 'tables'").fetchone()
    if not is_used and notes.get(db, _BEGAN) is None:
        notes.put(db, _BEGAN, repr(now))


def offer_to_restore(database: Path, folder: Path) -> str:
    """Empty unless a backup has the games of an earlier database, which may have been lost."""
    backups = [*dailies(database, folder), *folder.glob(f"{database.stem}-{_ANY_VERSION}.db")]
    began = _began(database)
    earlier = [backup for backup in backups if _began(backup) < began and _latest_table(backup)]
    if not earlier:
        return ""
    fullest = max(earlier, key=lambda backup: (_latest_table(backup), backup.stat().st_mtime))
    return f"{fullest} holds games that {database} does not. To go on from it, use `pawlor restore FILE` soon."


def _began(path: Path) -> float:
    """A file that is missing, empty or unreadable has yet to begin."""
    with suppress(*DAMAGED_FILE), closing(look_at(path)) as db:
        return float(db.execute("SELECT total(value) FROM notes WHERE name = ?", (_BEGAN,)).fetchone()[0])
    return math.inf


def _latest_table(path: Path) -> int:
    with suppress(*DAMAGED_FILE), closing(look_at(path)) as db:
        return int(db.execute("SELECT coalesce(max(id), 0) FROM tables").fetchone()[0])
    return 0
