"""Notes every few seconds that the bot is up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.runtime import clock_doubt, uptime
from bot.runtime.clock import SLACK, SteadyClock
from bot.runtime.clock_doubt import Doubt
from bot.runtime.store import Store
from bot.runtime.timekeeper import Timekeeper
from db.database import AnyDatabaseError
from engine.clock import HOUR

log = logging.getLogger(__name__)

BETWEEN_WARNINGS = HOUR


class Heartbeat:
    """Beats, and lets the timekeeper run, only while players can reach the bot."""

    def __init__(
        self,
        store: Store,
        timekeeper: Timekeeper,
        clock: SteadyClock,
        time_at_discord: Callable[[], Awaitable[float | None]],
    ) -> None:
        self._store, self._timekeeper, self._clock = store, timekeeper, clock
        self._time_at_discord = time_at_discord
        self._beating: asyncio.Task[None] | None = None
        self.is_healthy = False
        self.doubt: Doubt | None = None
        self._refuted_gap = 0.0
        self._warn_at = float("-inf")
        self.sleep: Callable[[float], Awaitable[None]] = asyncio.sleep  # A simulator must be told that this is idling.

    async def begin(self) -> None:
        """Call before anything else uses the time."""
        last = await self._store.read(clock_doubt.last_heartbeat)
        if doubt := await self._doubt_about(last, self._clock()):
            self._clock.move(doubt.expected - doubt.reading)
        await self._store.write(uptime.beat, was_down=True)
        await self._record(doubt)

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
            await self._beat()
            await self.sleep(uptime.BEAT)

    async def _beat(self) -> None:
        try:
            await self._follow_system_clock()
            await self._store.write(uptime.beat, was_down=not self.is_healthy)
        except AnyDatabaseError as error:
            log.warning("The database is not taking writes, so all clocks are stopped: %s", error)
            self.is_healthy = False
            self._timekeeper.pause()
        else:
            if not self.is_healthy:
                self.is_healthy = True
                self._timekeeper.start()

    async def _follow_system_clock(self) -> None:
        error = self._clock.error()
        if error is None:
            return
        if abs(error) <= SLACK and self.doubt is None:
            self._clock.move(error)
            return
        doubt = await self._doubt_about(self._clock(), self._clock() + error)
        if doubt is None:
            log.warning("The system clock is now believed, which moves the time by %+.0f seconds", error)
            self._clock.move(error)
        await self._record(doubt)

    async def _doubt_about(self, expected: float, reading: float) -> Doubt | None:
        """Once Discord has contradicted a gap, the doubt stands without asking again at every beat."""
        gap = reading - expected
        is_refuted = self.doubt is not None and abs(gap - self._refuted_gap) <= SLACK
        at_discord = await self._time_at_discord() if clock_doubt.could_be_a_holiday(gap) and not is_refuted else None
        doubt = await self._store.read(clock_doubt.about, expected, reading, at_discord)
        if doubt and at_discord is not None:
            self._refuted_gap = gap
        return doubt

    async def _record(self, doubt: Doubt | None) -> None:
        if doubt is None:
            await self._store.write(clock_doubt.end)
            self.doubt, self._refuted_gap, self._warn_at = None, 0.0, float("-inf")
            return
        self.doubt = doubt  # First, so that a write that commits as this task is cancelled is still undone later.
        await self._store.write(clock_doubt.begin)
        if self._clock() >= self._warn_at:
            log.warning(doubt.advice)
            self._warn_at = self._clock() + BETWEEN_WARNINGS
