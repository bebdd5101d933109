"""Which files in the backup folder are a database's own, and whether they hold games that it has lost."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from db.database import DAMAGED_FILE
from db.files import look_at

_ANY_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"  # Exact, since another database may share the folder.


def daily(database: Path, folder: Path, now: float) -> Path:
    return folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"


def before_migration(database: Path, folder: Path, version: int) -> Path:
    return folder / f"{database.stem}-version-{version}.db"


def dailies(database: Path, folder: Path) -> list[Path]:
    return list(folder.glob(f"{database.stem}-{_ANY_DAY}.db"))


def abandoned(database: Path, folder: Path) -> list[Path]:
    """What a crash in mid-copy leaves."""
    return [
        path for label in (_ANY_DAY, "version-[0-9]*") for path in folder.glob(f"{database.stem}-{label}.db.*.partial*")
    ]


def is_ahead(backup: Path, database: Path) -> bool:
    """Table numbers only rise, even across a restore, so this means that the database was lost or begun afresh."""
    return _last_table(backup) > _last_table(database)


def offer_to_restore(database: Path, folder: Path) -> str:
    """Empty unless a daily backup has games that the database has never seen."""
    ahead = [backup for backup in dailies(database, folder) if is_ahead(backup, database)]
    if not ahead:
        return ""
    return (
        f"{max(ahead)} holds games that {database} does not. To go on from it, run `pawlor restore {max(ahead)}` "
        "before newer daily backups push it out."
    )


def _last_table(path: Path) -> float:
    """Nought for a file that is missing, unused or unreadable."""
    query = "SELECT total(seq) FROM sqlite_sequence WHERE name = 'tables'"
    with suppress(*DAMAGED_FILE), closing(look_at(path)) as db:
        return float(db.execute(query).fetchone()[0])
    return 0
