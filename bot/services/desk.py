"""Runs services, each in one transaction."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.services import damage
from bot.services.work import Work
from db.database import Db, Reader, UnreadableError
from db.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")
Transact = Callable[[Callable[[Db], tuple[Work, T]]], Awaitable[tuple[Work, T]]]


class Desk:
    """Writes take turns on one connection, which is the lock on every table. Reads never wait for it."""

    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self.path, self.clock = path, clock
        self.after_commit: list[Callable[[Work], None]] = []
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

    async def read(self, service: Callable[Concatenate[Work, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._reader.run, lambda work: service(work, *args, **kwargs))

    async def study(self, service: Callable[Concatenate[Work, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A read that may take more than a few milliseconds."""
        return await self._run(self._reader.run_long, lambda work: service(work, *args, **kwargs))

    async def write(self, service: Callable[Concatenate[Work, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._writer.run, lambda work: service(work, *args, **kwargs))

    async def _run(self, transact: Transact[T], service: Callable[[Work], T], put_aside: tuple[int, ...] = ()) -> T:
        """A table that cannot be read is set aside, whoever meets it, and the service starts again without it."""
        now = self.clock()

        def run(db: Db) -> tuple[Work, T]:
            work = Work(db, now)
            return work, service(work)

        try:
            work, result = await transact(run)
        except UnreadableError as error:
            table_id = error.table_id
            if table_id in put_aside:
                raise
            await self._run(self._writer.run, lambda work: damage.put_aside(work, table_id), (table_id,))
            return await self._run(transact, service, (*put_aside, table_id))
        for listener in self.after_commit:
            listener(work)
        return result
