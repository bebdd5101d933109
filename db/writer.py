"""The one connection that writes."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite

from db.database import BUSY_SECONDS, Db, StorageError, connect, savepoint

T = TypeVar("T")
LARGEST_BATCH = 32
BUSY_TRIES = 20


class Job(NamedTuple):
    work: Callable[[Db], Any]
    result: asyncio.Future[Any]
    is_long: bool


class Writer:
    """Runs each piece of work whole, with nothing awaited inside it, so two can never interleave.

    The statements take microseconds and run on the event loop. The wait for the disk is on aiosqlite's thread, and
    whatever arrives meanwhile shares the next commit. Nobody hears a result before it is committed. Long work has a
    transaction and a thread to itself: other writes wait for it, but clicks are still acknowledged.
    """

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._queue: list[Job] = []
        self._in_use = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        self._db = connect(self._path)
        self._file = self._path.stat()
        self._db.execute("PRAGMA busy_timeout = 0")  # Waiting for a lock is done below, without blocking the loop.
        self._db.execute("PRAGMA temp_store = MEMORY")
        self._thread = await aiosqlite.Connection(lambda: self._db, iter_chunk_size=1)

    async def close(self) -> None:
        if self._task:
            await asyncio.wait([self._task])
        async with self._in_use:
            await self._thread.close()

    async def run(self, work: Callable[[Db], T], *, is_long: bool = False) -> T:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(Job(work, result, is_long))
        self._task = self._task or asyncio.create_task(self._work_through())
        return await result

    async def empty_journal(self) -> None:
        """The write-ahead log can hold old copies of deleted rows. If it is in use just now, the next time will do.

        It is done here, between commits, because doing it from another connection is unsafe on most SQLite versions.
        """
        async with self._in_use:
            await asyncio.to_thread(lambda: self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    async def _work_through(self) -> None:
        try:
            while self._queue:
                async with self._in_use:
                    outcomes = await self._commit_some()
                for job, (value, failure) in zip(self._queue, outcomes, strict=False):
                    if not job.result.cancelled():
                        job.result.set_exception(failure) if failure else job.result.set_result(value)
                del self._queue[: len(outcomes)]
        finally:
            self._task = None

    async def _commit_some(self) -> list[tuple[Any, Exception | None]]:
        """The outcomes of the first few jobs."""
        batch = self._queue
        try:
            await self._begin()
            batch = [*takewhile(lambda job: not job.is_long, self._queue[:LARGEST_BATCH])] or self._queue[:1]
            outcomes: list[tuple[Any, Exception | None]]
            if batch[0].is_long:
                outcomes = [(await asyncio.to_thread(batch[0].work, self._db), None)]
            elif len(batch) == 1:  # Then its failure may as well roll everything back.
                outcomes = [(batch[0].work(self._db), None)]
            else:
                outcomes = [self._attempt(job.work) for job in batch]
            await self._thread.commit()
        except Exception as error:
            with suppress(StorageError):  # The next BEGIN then fails too, and tries this again.
                self._db.rollback()
            return [(None, error)] * len(batch)
        return outcomes

    def _require_same_file(self) -> None:
        """SQLite would go on saving moves to a file that nobody can open again."""
        with suppress(OSError):
            if os.path.samestat(self._file, self._path.stat()):
                return
        raise StorageError(f"{self._path} was deleted or replaced. Stop the bot, and put it back or restore a backup.")

    async def _begin(self) -> None:
        self._require_same_file()
        for tries_left in reversed(range(BUSY_TRIES)):
            try:
                self._db.execute("BEGIN IMMEDIATE")
            except StorageError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                await asyncio.sleep(BUSY_SECONDS / BUSY_TRIES)
            else:
                return

    def _attempt(self, work: Callable[[Db], Any]) -> tuple[Any, Exception | None]:
        """One piece of work fails alone, unless the database itself has failed."""
        try:
            with savepoint(self._db):
                return work(self._db), None
        except StorageError:
            raise
        except Exception as error:
            return None, error
