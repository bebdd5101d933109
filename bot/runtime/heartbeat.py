"""Notes every few seconds that the bot is up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.runtime import uptime
from bot.runtime.clock import SteadyClock
from bot.runtime.store import Store
from bot.runtime.timekeeper import Timekeeper
from db.database import AnyDatabaseError

log = logging.getLogger(__name__)


class Heartbeat:
    """Beats, and lets the timekeeper run, only while players can reach the bot."""

    def __init__(self, store: Store, timekeeper: Timekeeper, clock: SteadyClock) -> None:
        self._store, self._timekeeper, self._clock = store, timekeeper, clock
        self._beating: asyncio.Task[None] | None = None
        self.is_healthy = False
        self.sleep: Callable[[float], Awaitable[None]] = asyncio.sleep  # A simulator must be told that this is idling.

    def connected(self) -> None:
        self._beating = self._beating or asyncio.create_task(self._keep_beating())

    def disconnected(self) -> None:
        self.is_healthy = False
        self._timekeeper.pause()
        if self._beating:
            self._beating.cancel()
            self._beating = None

    async def _keep_beating(self) -> None:
        while True:
            self._clock.check()
            await self._beat()
            await self.sleep(uptime.BEAT)

    async def _beat(self) -> None:
        try:
            await self._store.write(uptime.beat, was_down=not self.is_healthy)
        except AnyDatabaseError as error:
            log.warning("The database is not taking writes, so all clocks are stopped: %s", error)
            self.is_healthy = False
            self._timekeeper.pause()
        else:
            if not self.is_healthy:
                self.is_healthy = True
                self._timekeeper.start()
