"""Connections, their errors, and reading."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from operator import methodcaller
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")
Db = sqlite3.Connection
StorageError = sqlite3.OperationalError
AnyDatabaseError = sqlite3.Error
DAMAGED_FILE = (sqlite3.Error, UnicodeDecodeError)  # The second is SQLite's own complaint, quoting a garbled name.
BUSY_SECONDS = 1.0
OLDEST_SQLITE = (3, 35, 0)  # For RETURNING.
SAFE_WITH_TWO_WRITERS = (3, 51, 3)  # Before this, a checkpoint during another connection's commit could corrupt a file.
LONG_READS_AT_ONCE = 2  # Each one takes turns with the event loop for the GIL.

log = logging.getLogger(__name__)


class UnusableError(Exception):
    """The file cannot be used. The message says why, and what to do."""


class UnreadableError(Exception):
    """A stored row makes no sense. It carries no detail, since that could be someone's hand."""

    def __init__(self, kind: str, number: int) -> None:
        super().__init__(f"{kind} {number} cannot be read")
        self.kind, self.number = kind, number
        self.must_end = False  # Someone with the right to end this game was trying to.


@contextmanager
def decoding(kind: str, number: int) -> Iterator[None]:
    """Only data that fails validation is damage. Any other exception is our own mistake, and must pass for one."""
    try:
        yield
    except ValidationError:
        raise UnreadableError(kind, number) from None


@contextmanager
def ending_games() -> Iterator[None]:
    """A game met in here may be set aside however many have been, so that there is always a way to end one."""
    try:
        yield
    except UnreadableError as error:
        error.must_end = True
        raise


def decoded(adapter: TypeAdapter[T], kind: str, number: int, text: str) -> T:
    with decoding(kind, number):
        return adapter.validate_json(text)


def readable(adapter: TypeAdapter[T], kind: str, rows: Iterable[tuple[int, str]]) -> list[T]:
    """Decode rows of a number and JSON, leaving out any that is damaged so that it harms no other."""
    found = []
    for number, text in rows:
        try:
            found.append(decoded(adapter, kind, number, text))
        except UnreadableError:
            _report(kind, number)
    return found


def numbers(db: Db, query: str, *values: object) -> list[int]:
    """The rows of a query for one column."""
    return [number for (number,) in db.execute(query, values)]


@lru_cache(maxsize=1024)  # So that each is reported once.
def _report(kind: str, number: int) -> None:
    log.warning("Passing over %s %d, which cannot be read. `pawlor check` lists all such rows.", kind, number)


def require_usable_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        wanted = ".".join(map(str, OLDEST_SQLITE))
        raise UnusableError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Pawlor needs {wanted} or newer.\n"
            "Install a newer Python or SQLite, or use the Docker image."
        )


def sqlite_caution() -> str | None:
    if sqlite3.sqlite_version_info >= SAFE_WITH_TWO_WRITERS:
        return None
    return f"With SQLite {sqlite3.sqlite_version}, let no other program write to the database while the bot runs."


def connect(path: Path, *, read_only: bool = False) -> Db:
    mode = "rw" if read_only else "rwc"  # A WAL reader may have to write the index; query_only keeps it honest.
    db = sqlite3.connect(
        f"{path.resolve().as_uri()}?mode={mode}",
        timeout=BUSY_SECONDS,
        isolation_level=None,
        uri=True,
        check_same_thread=False,
    )
    db.text_factory = methodcaller("decode", errors="replace")  # The library's own error would quote the secrets.
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync does not reach the disk.
    db.execute("PRAGMA secure_delete = ON")
    db.execute("PRAGMA query_only = ON" if read_only else "PRAGMA synchronous = FULL")
    return db


def snapshot(db: Db) -> Db:
    """From here until it is closed, the connection sees one instant."""
    db.execute("BEGIN")
    return db


def transaction(db: Db, work: Callable[[Db], T], *, read_only: bool = False) -> T:
    try:
        db.execute("BEGIN" if read_only else "BEGIN IMMEDIATE")
        result = work(db)
        db.execute("COMMIT")
    except BaseException:
        db.rollback()
        raise
    return result


@contextmanager
def savepoint(db: Db) -> Iterator[None]:
    """If what is done in here raises, it alone is undone."""
    db.execute("SAVEPOINT part")
    try:
        yield
    except StorageError:  # The whole transaction is lost, and its savepoints with it.
        raise
    except Exception:
        db.execute("ROLLBACK TO part")
        db.execute("RELEASE part")
        raise
    db.execute("RELEASE part")


class Reader:
    """Reads never wait for a write. A quick one costs less than a trip to another thread, so only long ones make it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._long_reads = asyncio.Semaphore(LONG_READS_AT_ONCE)

    async def open(self) -> None:
        self._db = connect(self._path, read_only=True)

    async def close(self) -> None:
        self._db.close()

    async def run(self, work: Callable[[Db], T]) -> T:
        return transaction(self._db, work, read_only=True)

    async def run_long(self, work: Callable[[Db], T]) -> T:
        def elsewhere() -> T:
            with closing(connect(self._path, read_only=True)) as db:
                return transaction(db, work, read_only=True)

        async with self._long_reads:
            return await asyncio.to_thread(elsewhere)
