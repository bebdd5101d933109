"""Runs services, each in one transaction."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.runtime.transaction import Transaction
from db.database import Db, Reader, UnreadableError
from db.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")
Transact = Callable[[Callable[[Db], tuple[Transaction, T]]], Awaitable[tuple[Transaction, T]]]


class Store:
    """Writes take turns on one connection, which is the lock on every table. Reads never wait for it."""

    def __init__(self, path: Path, clock: Callable[[], float], put_aside: Callable[[Transaction, int], None]) -> None:
        """`put_aside` deals with a table that cannot be read."""
        self.path, self.clock, self._put_aside = path, clock, put_aside
        self.after_commit: list[Callable[[Transaction], None]] = []
        self._is_open = False
        self._writer, self._reader = Writer(path), Reader(path)

    async def open(self) -> None:
        await self._writer.open()
        await self._reader.open()
        self._is_open = True

    async def close(self) -> None:
        if self._is_open:
            self._is_open = False
            await self._reader.close()
            await self._writer.close()

    async def read(self, service: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._reader.run, lambda tx: service(tx, *args, **kwargs))

    async def read_long(
        self, service: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A read that may take more than a few milliseconds."""
        return await self._run(self._reader.run_long, lambda tx: service(tx, *args, **kwargs))

    async def write(self, service: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._writer.run, lambda tx: service(tx, *args, **kwargs))

    async def _run(
        self, transact: Transact[T], service: Callable[[Transaction], T], dealt_with: tuple[int, ...] = ()
    ) -> T:
        """A table that cannot be read is set aside, whoever meets it, and the service starts again without it."""
        now = self.clock()

        def run(db: Db) -> tuple[Transaction, T]:
            tx = Transaction(db, now)
            return tx, service(tx)

        try:
            tx, result = await transact(run)
        except UnreadableError as error:
            table_id = error.table_id
            if table_id in dealt_with:
                raise
            await self._run(self._writer.run, lambda tx: self._put_aside(tx, table_id), (table_id,))
            return await self._run(transact, service, (*dealt_with, table_id))
        for listener in self.after_commit:
            listener(tx)
        return result
