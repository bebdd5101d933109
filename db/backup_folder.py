"""Which files in the backup folder are a database's own, and whether they hold games that it has lost."""

import math
import secrets
from collections import defaultdict
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from db import clock_notes, notes
from db.clock_notes import ClockNote
from db.database import DAMAGED_FILE, Db
from db.files import damage, header_damage, look_at

_ANY_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"  # Exact, since another database may share the folder.
_ANY_VERSION = "version-[0-9]*"
_KEPT = "-kept-"
_BEGAN = "database_began"
_IDENTITY = "database_identity"


class _Glance(NamedTuple):
    """The defaults are those of a file that is missing, empty or unreadable."""

    began: float = math.inf
    identity: str | None = None
    last_heartbeat: float = 0.0
    has_games: bool = False


def daily(database: Path, folder: Path, now: float) -> Path:
    return folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"


def before_migration(database: Path, folder: Path, version: int) -> Path:
    return folder / f"{database.stem}-version-{version}.db"


def name_to_keep(backup: Path) -> Path:
    """For a backup whose name is wanted. It goes by whose the file is, so that repeats cannot fill the disk."""
    glance = _glance(backup)
    by_identity = backup.with_stem(f"{backup.stem}{_KEPT}{glance.identity}")
    if glance.identity and _glance(by_identity).last_heartbeat <= glance.last_heartbeat:
        return by_identity
    return backup.with_stem(f"{backup.stem}{_KEPT}{glance.last_heartbeat:.0f}")


def _dailies(database: Path, folder: Path) -> list[Path]:
    return [path for end in ("", f"{_KEPT}[0-9]*") for path in folder.glob(f"{database.stem}-{_ANY_DAY}{end}.db")]


def expired(database: Path, folder: Path, days_kept: int, now: float) -> list[Path]:
    by_day = defaultdict(list)
    for path in _dailies(database, folder):
        by_day[path.stem[: len(f"{database.stem}-yyyy-mm-dd")]].append(path)
    today = daily(database, folder, now).stem
    # Those dated after today are from a wrong clock, and would otherwise stay for as long as it was wrong.
    oldest_first = sorted(by_day, key=lambda day: (day <= today, day))
    return [path for day in oldest_first[:-days_kept] for path in by_day[day]]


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
    if notes.get(db, _IDENTITY) is None:
        give_new_identity(db)


def give_new_identity(db: Db) -> None:
    """Its backups carry this. A restored database needs a new one, since it lacks what its later backups hold."""
    notes.put(db, _IDENTITY, str(secrets.randbelow(10**9)))


def is_copy_of(backup: Path, database: Path) -> bool:
    theirs, ours = _glance(backup), _glance(database)
    return theirs.identity == ours.identity and theirs.began == ours.began != math.inf


def has_games(backup: Path) -> bool:
    return _glance(backup).has_games


def holds_anothers_games(backup: Path, database: Path) -> bool:
    return has_games(backup) and not is_copy_of(backup, database)


def offer_to_restore(database: Path, folder: Path) -> str:
    """Empty unless a backup has the games of an earlier database, which may have been lost."""
    backups = [*_dailies(database, folder), *folder.glob(f"{database.stem}-{_ANY_VERSION}.db")]
    began, glances = _glance(database).began, {backup: _glance(backup) for backup in backups}
    earlier = [backup for backup, glance in glances.items() if glance.has_games and glance.began < began]
    # Not by the file's time, which copying resets.
    newest_first = sorted(earlier, key=lambda backup: glances[backup].last_heartbeat, reverse=True)
    best = next(filter(_is_sound, newest_first), None)
    if best is None:
        return ""
    return (
        f"{best} holds games that {database} does not. "
        "To go back to them, stop the bot and use `pawlor restore FILE` soon. "
        "If you meant to start afresh, move the old backups to another folder."
    )


def _glance(path: Path) -> _Glance:
    with suppress(*DAMAGED_FILE), closing(look_at(path)) as db:
        return _Glance(
            began=db.execute("SELECT total(value) FROM notes WHERE name = ?", (_BEGAN,)).fetchone()[0],
            identity=notes.get(db, _IDENTITY),
            last_heartbeat=clock_notes.get(db, ClockNote.ALIVE) or 0.0,
            has_games=db.execute("SELECT 1 FROM tables").fetchone() is not None,
        )
    return _Glance()


def _is_sound(backup: Path) -> bool:
    with closing(look_at(backup)) as db:
        return not (damage(db) or header_damage(backup))
