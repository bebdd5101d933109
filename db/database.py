"""Connections, their errors, and reading."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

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
    db = sqlite3.connect(
        f"{path.resolve().as_uri()}?mode={mode}", BUSY_SECONDS, isolation_level=None, uri=True, check_same_thread=False
    )
    db.text_factory = lambda data: data.decode(errors="replace")  # The library's own error would quote the secrets.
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


class Reader:
    """Reads never wait for a write. A quick one costs less than a trip to another thread, so only long ones make it."""

    def __init__(self, path: Path) -> None:
        self._path = path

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

        return await asyncio.to_thread(elsewhere)
