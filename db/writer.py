"""The one connection that writes."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from db.database import BUSY_SECONDS, Db, StorageError, connect

T = TypeVar("T")
Job = tuple[Callable[[Db], Any], asyncio.Future[Any]]
LARGEST_BATCH = 32
BUSY_TRIES = 20


class Writer:
    """Runs each piece of work whole, with nothing awaited inside it, so two can never interleave.

    The statements take microseconds and run on the event loop. The wait for the disk is on aiosqlite's thread, and
    whatever arrives meanwhile shares the next commit. Nobody hears a result before it is committed.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._queue: list[Job] = []
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        self._db = connect(self._path)
        self._db.execute("PRAGMA busy_timeout = 0")  # Waiting for a lock is done below, without blocking the loop.
        self._db.execute("PRAGMA temp_store = MEMORY")
        self._thread = await aiosqlite.Connection(lambda: self._db, iter_chunk_size=1)

    async def close(self) -> None:
        if self._task:
            await asyncio.wait([self._task])
        await self._thread.close()

    async def run(self, work: Callable[[Db], T]) -> T:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((work, result))
        self._task = self._task or asyncio.create_task(self._work_through())
        return await result

    async def _work_through(self) -> None:
        try:
            while self._queue:
                batch = self._queue
                try:
                    await self._begin()
                    batch = self._queue[:LARGEST_BATCH]
                    alone = len(batch) == 1  # Then its failure may as well roll everything back.
                    outcomes = [(work(self._db), None) if alone else self._attempt(work) for work, _ in batch]
                    await self._thread.commit()
                except Exception as error:
                    with suppress(StorageError):  # The next BEGIN then fails too, and tries this again.
                        self._db.rollback()
                    outcomes = [(None, error)] * len(batch)
                for (_, result), (value, failure) in zip(batch, outcomes, strict=True):
                    if not result.cancelled():
                        result.set_exception(failure) if failure else result.set_result(value)
                del self._queue[: len(outcomes)]
        finally:
            self._task = None

    async def _begin(self) -> None:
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
        self._db.execute("SAVEPOINT work")
        try:
            outcome: tuple[Any, Exception | None] = (work(self._db), None)
        except StorageError:
            raise
        except Exception as error:
            self._db.execute("ROLLBACK TO work")
            outcome = (None, error)
        self._db.execute("RELEASE work")
        return outcome
