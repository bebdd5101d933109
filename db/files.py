"""The database as a file: keeping a second bot off it, copying it, and checking it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from db.database import DAMAGED_FILE, Db, UnusableError, connect

_WRITE_FORMAT_AT, _NEWEST_WRITE_FORMAT = 18, 2  # In SQLite's file header.


def lock_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """An open transaction on a file beside it is a lock that works on every system, and dies with its process."""
    lock_file = lock_of(path)
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    if lock_file.exists() and not os.access(lock_file, os.W_OK):  # SQLite would only read it, and keep nobody out.
        raise UnusableError(f"This user cannot write to {lock_file}.\nMake sure that no bot is running, and delete it.")
    with closing(sqlite3.connect(lock_file, timeout=1, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise UnusableError(f"Another Pawlor is already running on {path.resolve()}.\nStop it first.") from None
        yield


def copy(source: Path, target: Path, *, keep_earlier_as: Path | None = None) -> None:
    """A consistent copy in one file, even while the bot writes. The target appears whole and sound, or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
    os.close(handle)
    try:
        with closing(connect(source, read_only=True)) as db, closing(sqlite3.connect(name)) as copied:
            db.backup(copied)
            copied.execute("PRAGMA journal_mode = DELETE")
            if problems := damage(copied) or header_damage(Path(name)):
                raise UnusableError(
                    f"{source} is damaged: {problems[0]}.\nNothing was copied. Restore an earlier backup."
                )
        if keep_earlier_as and target.exists():
            target.replace(keep_earlier_as)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def look_at(path: Path) -> Db:
    """A connection that can neither create the file nor change it."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def with_journals(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def damage(db: Db) -> list[str]:
    try:
        return [line for (line,) in db.execute("PRAGMA integrity_check(5)") if line != "ok"]
    except DAMAGED_FILE as error:
        return [str(error)]


def header_damage(path: Path) -> list[str]:
    """SQLite finds such a file sound, yet never writes to it. Not for a bot's open database: closing it drops locks."""
    with path.open("rb") as file:
        header = file.read(_WRITE_FORMAT_AT + 1)
    is_unknown = any(number > _NEWEST_WRITE_FORMAT for number in header[_WRITE_FORMAT_AT:])
    return ["its header forbids writing"] if is_unknown else []


def orphans(db: Db) -> list[str]:
    return [f"A row of {row[0]} has lost its parent." for row in db.execute("PRAGMA foreign_key_check").fetchmany(5)]
