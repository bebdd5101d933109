"""Connections and the one transaction helper."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import aiosqlite

T = TypeVar("T")
Db = sqlite3.Connection
StorageError = sqlite3.OperationalError
BUSY_SECONDS = 1.0


def connect(path: Path, *, read_only: bool = False) -> Db:
    mode = "rw" if read_only else "rwc"  # A WAL reader may have to write the index; query_only keeps it honest.
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", BUSY_SECONDS, isolation_level=None, uri=True)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA query_only = ON" if read_only else "PRAGMA synchronous = FULL")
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

    async def run(self, work: Callable[[Db], T]) -> T:
        result: T = await self._execute(transaction, self._conn, work, read_only=self._read_only)  # type: ignore[no-untyped-call]
        return result
