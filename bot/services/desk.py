"""Runs services, each in one transaction."""

from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.services import damage
from bot.services.work import Work
from db.database import Database, Db, UnreadableError

P = ParamSpec("P")
T = TypeVar("T")


class Desk:
    """Writes take turns on one connection, which is the lock on every table. Reads never wait for it."""

    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self.path, self.clock = path, clock
        self.after_commit: list[Callable[[Work], None]] = []
        self._writer, self._reader = Database(path), Database(path, read_only=True)

    async def open(self) -> None:
        await self._writer
        await self._reader

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def read(self, service: Callable[Concatenate[Work, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._reader, lambda work: service(work, *args, **kwargs))

    async def write(self, service: Callable[Concatenate[Work, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._writer, lambda work: service(work, *args, **kwargs))

    async def _run(self, database: Database, service: Callable[[Work], T], put_aside: tuple[int, ...] = ()) -> T:
        """A table that cannot be read is set aside, whoever meets it, and the service starts again without it."""
        now = self.clock()

        def run(db: Db) -> tuple[Work, T]:
            work = Work(db, now)
            return work, service(work)

        try:
            work, result = await database.run(run)
        except UnreadableError as error:
            table_id = error.table_id
            if table_id in put_aside:
                raise
            await self._run(self._writer, lambda work: damage.put_aside(work, table_id), (table_id,))
            return await self._run(database, service, (*put_aside, table_id))
        for listener in self.after_commit:
            listener(work)
        return result
