"""Creates and migrates the database. `PRAGMA user_version` counts the migrations applied."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

from db import backup_folder
from db.database import DAMAGED_FILE, Db, UnusableError, connect, require_usable_sqlite
from db.files import copy, header_damage, look_at
from db.upgrades import table_in_version_10

log = logging.getLogger(__name__)

MIGRATIONS = sorted(
    (file for file in (files("db") / "migrations").iterdir() if file.name.endswith(".sql")), key=lambda file: file.name
)
CURRENT = len(MIGRATIONS)


@contextmanager
def _examining(path: Path) -> Iterator[Db]:
    try:
        with closing(look_at(path)) as db:
            yield db
    except DAMAGED_FILE as error:
        raise UnusableError(f"{path} cannot be read ({error}).\nCheck PAWLOR_DATABASE, or restore a backup.") from None


def version_of(path: Path) -> int:
    """Looks without touching, and refuses a file that this release cannot use."""
    with _examining(path) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        names = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
    if version > CURRENT:
        raise UnusableError(
            f"{path} is from a newer Pawlor, and was left untouched.\nUpgrade, or restore an older backup."
        )
    if names and not (version and "outbox" in names):
        raise UnusableError(f"{path} is some other program's database.\nPoint PAWLOR_DATABASE at another file.")
    return version


def require_whole(path: Path) -> None:
    """SQLite finds nothing wrong with a file that has been emptied, or that has lost a table or a column."""
    version = version_of(path)
    if not version:
        raise UnusableError(f"{path} is empty.\nIf it held games, restore a backup. Otherwise `run` starts it afresh.")
    if missing := _missing_from(path, version):
        raise UnusableError(f"{path} is incomplete: it lacks {', '.join(missing)}.\nRestore a backup.")


def back_up(path: Path, backup: Path) -> Path | None:
    """A file of that name from another database, or from before a restore, is kept. Returns where."""
    require_whole(path)  # No backup is replaced by a copy that `restore` would refuse.
    kept = backup_folder.name_to_keep(backup) if backup_folder.holds_anothers_games(backup, path) else None
    copy(path, backup, keep_earlier_as=kept)
    return kept


def migrate(path: Path, backups: Path | None = None) -> None:
    require_usable_sqlite()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)  # It will hold everyone's hands.
    version = version_of(path)
    if version:
        require_whole(path)
    if problems := header_damage(path):
        raise UnusableError(f"{path} is damaged: {problems[0]}.\nRestore a backup.")
    if backups and 0 < version < CURRENT:
        backup = backup_folder.before_migration(path, backups, version)
        copy(path, backup, keep_earlier_as=backup_folder.name_to_keep(backup))
        log.info("Migrating %s from version %d to %d. It is backed up as %s", path, version, CURRENT, backup)
    with closing(connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        _upgrade(db, version, CURRENT)
        backup_folder.note_beginning(db, time.time())
    if backups and (offer := backup_folder.offer_to_restore(path, backups)):
        log.warning("%s", offer)


def _upgrade(db: Db, version: int, wanted: int) -> None:
    db.create_function("table_in_version_10", 2, table_in_version_10)
    for number, file in enumerate(MIGRATIONS[version:wanted], version + 1):
        db.executescript(f"BEGIN IMMEDIATE; {file.read_text('utf-8')}\nPRAGMA user_version = {number}; COMMIT;")


@contextmanager
def _empty(version: int) -> Iterator[Db]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        _upgrade(db, 0, version)
        yield db


def _columns(db: Db) -> dict[str, set[str]]:
    names = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'").fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {name: {column for (column,) in db.execute(query, (name,))} for (name,) in names}


@cache
def _columns_of_version(version: int) -> dict[str, set[str]]:
    with _empty(version) as db:
        return _columns(db)


def _missing_from(path: Path, version: int) -> list[str]:
    """The SQL tables and columns that a file of its version should have, and has not."""
    with _examining(path) as db:
        wanted, found = _columns_of_version(version), _columns(db)
    columns = [f"{name}.{column}" for name in wanted.keys() & found.keys() for column in wanted[name] - found[name]]
    return sorted([*(wanted.keys() - found.keys()), *columns])


def numbered_tables() -> set[str]:
    """The SQL tables that never give out a number twice."""
    with _empty(CURRENT) as db:
        return {name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE sql LIKE '%AUTOINCREMENT%'")}
