"""Connections and the one transaction helper."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

T = TypeVar("T")
Db = sqlite3.Connection
StorageError = sqlite3.OperationalError
AnyDatabaseError = sqlite3.Error
BUSY_SECONDS = 1.0


class UnusableError(Exception):
    """The file cannot be used. The message says why, and what to do."""


class UnreadableError(Exception):
    """One table's rows make no sense. It carries no detail, since that would be someone's hand."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} cannot be read")
        self.table_id = table_id


@contextmanager
def reading_table(table_id: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError):
        raise UnreadableError(table_id) from None


def connect(path: Path, *, read_only: bool = False) -> Db:
    mode = "rw" if read_only else "rwc"  # A WAL reader may have to write the index; query_only keeps it honest.
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", BUSY_SECONDS, isolation_level=None, uri=True)
    db.execute("PRAGMA foreign_keys = ON")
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


class Database(aiosqlite.Connection):
    """A connection that runs each transaction whole on its own thread.

    Nothing is awaited inside a transaction, so two can never interleave and a cancelled task cannot leave one open.
    """

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        super().__init__(lambda: connect(path, read_only=read_only), iter_chunk_size=64)
        self._read_only = read_only
        self._busy_until = 0.0

    def _transact(self, work: Callable[[Db], T]) -> T:
        """While another program holds the file, everything that queued behind one wait is refused at once."""
        if time.perf_counter() < self._busy_until:
            raise StorageError("database is locked")
        try:
            return transaction(self._conn, work, read_only=self._read_only)
        except StorageError as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                self._busy_until = time.perf_counter() + BUSY_SECONDS / 10
            raise

    async def run(self, work: Callable[[Db], T]) -> T:
        result: T = await self._execute(self._transact, work)  # type: ignore[no-untyped-call]
        return result
