"""Runs services, each in one transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.runtime import uptime
from bot.runtime.transaction import Transaction
from db.database import Db, Reader, StorageError, UnreadableError
from db.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")
Service = Callable[Concatenate[Transaction, P], T]

BETWEEN_TRIES = 2.0


class Store:
    """Writes take turns on one connection, which is the lock on every table. Reads never wait for it."""

    def __init__(
        self, path: Path, clock: Callable[[], float], put_aside: Callable[[Transaction, UnreadableError], bool]
    ) -> None:
        """`put_aside` is offered each table that a write cannot read, and says whether it dealt with it."""
        self.path, self.clock, self._put_aside = path, clock, put_aside
        self.after_commit: list[Callable[[Transaction], None]] = []
        self.is_open = False
        self._writer, self._reader = Writer(path), Reader(path)
        self._last_commit: float | None = None
        self._has_failed = False

    async def open(self) -> None:
        await self._writer.open()
        await self._reader.open()
        self.is_open = True

    async def close(self) -> None:
        if self.is_open:
            self.is_open = False
            await self._reader.close()
            await self._writer.close()

    async def read(self, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        self._require_open()
        now = self.clock()
        return await self._reader.run(lambda db: service(Transaction(db, now), *args, **kwargs))

    async def read_long(self, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a read that may take more than a few milliseconds."""
        now = self.clock()
        return await self._reader.run_long(lambda db: service(Transaction(db, now), *args, **kwargs))

    async def write(self, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._write(lambda tx: service(tx, *args, **kwargs), is_long=False)

    async def write_long(self, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a write that may take more than a few milliseconds."""
        return await self._write(lambda tx: service(tx, *args, **kwargs), is_long=True)

    async def empty_journal(self) -> None:
        await self._writer.empty_journal()

    def _require_open(self) -> None:
        """Discord's events go on arriving for a moment after the bot has stood down."""
        if not self.is_open:
            raise StorageError("the database has been closed")

    async def _write(self, service: Callable[[Transaction], T], *, is_long: bool) -> T:
        """If a table is set aside, the service starts again without it."""
        while True:
            try:
                return await self._commit(service, is_long=is_long)
            except UnreadableError as error:
                if error.kind != "table" or not await self._offer(error):
                    raise

    async def _offer(self, error: UnreadableError) -> bool:
        return await self._commit(lambda tx: self._put_aside(tx, error))

    async def _commit(self, service: Callable[[Transaction], T], *, is_long: bool = False) -> T:
        def run(db: Db) -> tuple[Transaction, T]:
            tx = Transaction(db, self.clock())
            if self._has_failed and self._last_commit:  # Moves were refused, however briefly.
                uptime.give_back(tx, self._last_commit, tx.now)
            return tx, service(tx)

        self._require_open()
        try:
            tx, result = await self._writer.run(run, is_long=is_long)
        except StorageError:
            self._has_failed = True
            raise
        self._last_commit, self._has_failed = tx.now, False
        for listener in self.after_commit:
            listener(tx)
        return result


async def patiently(write: Callable[[], Awaitable[T]]) -> T:
    """Wait out a full or locked database, for a write that nothing would prompt again."""
    while True:
        try:
            return await write()
        except StorageError:
            await asyncio.sleep(BETWEEN_TRIES)
