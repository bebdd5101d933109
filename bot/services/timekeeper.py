"""Fires the timers in the database. It sleeps until the earliest, and never polls."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.services.desk import Desk
from bot.services.work import Work
from db import timers
from db.database import AnyDatabaseError, StorageError
from db.timers import Timer

log = logging.getLogger(__name__)

Alarm = Callable[[Desk, Timer], Awaitable[None]]
AT_ONCE = 16
PAUSE_AFTER_STORAGE_ERROR, PAUSE_AFTER_FAULT = 2.0, 300.0


def in_one_transaction(service: Callable[[Work, int], None]) -> Alarm:
    """The timer is deleted in the transaction that does its work, so it takes effect exactly once."""

    def once(work: Work, timer: Timer) -> None:
        if timers.take(work.db, timer.kind, timer.subject, work.now):
            service(work, timer.subject)

    return lambda desk, timer: desk.write(once, timer)


class Timekeeper:
    def __init__(self, desk: Desk, alarms: Mapping[str, Alarm]) -> None:
        self._desk, self._alarms = desk, alarms
        self._running = False
        self._armed_for = float("inf")
        self._handle: asyncio.TimerHandle | None = None
        self._ringing: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._sweeps: set[asyncio.Task[None]] = set()
        desk.after_commit.append(lambda work: self._arm(work.next_timer))

    def start(self) -> None:
        self._running = True
        self._arm(0)

    def pause(self) -> None:
        self._running, self._armed_for = False, float("inf")
        if self._handle:
            self._handle.cancel()

    async def stop(self) -> None:
        self.pause()
        tasks = [*self._sweeps, *self._ringing.values()]
        for task in tasks:
            task.cancel()  # Safe at any instant: an alarm's timer stays until its work commits.
        await asyncio.gather(*tasks, return_exceptions=True)

    def _arm(self, due: float) -> None:
        if self._running and due < self._armed_for:
            if self._handle:
                self._handle.cancel()
            self._armed_for = due
            self._handle = asyncio.get_running_loop().call_later(max(due - self._desk.clock(), 0), self._wake)

    def _wake(self) -> None:
        self._armed_for = float("inf")
        task = asyncio.create_task(self._sweep())
        self._sweeps.add(task)
        task.add_done_callback(self._sweeps.discard)

    async def _sweep(self) -> None:
        try:
            soonest = await self._desk.read(lambda work: timers.earliest(work.db, AT_ONCE + 1))
        except AnyDatabaseError as error:
            log.warning("Could not read the timers: %s", error)
            self._arm(self._desk.clock() + PAUSE_AFTER_STORAGE_ERROR)
            return
        for timer in soonest:
            if timer.due > self._desk.clock():
                self._arm(timer.due)
                return
            if self._running and timer[:2] not in self._ringing and len(self._ringing) < AT_ONCE:
                self._ringing[timer[:2]] = asyncio.create_task(self._ring(timer))

    async def _ring(self, timer: Timer) -> None:
        try:
            try:
                await self._alarms[timer.kind](self._desk, timer)
            except StorageError:
                raise
            except Exception:
                log.exception("The %s timer of %d failed; it will be tried again later", timer.kind, timer.subject)
                await self._desk.write(lambda work: work.set_timer(*timer[:2], work.now + PAUSE_AFTER_FAULT))
        except AnyDatabaseError as error:
            log.warning("The %s timer of %d must wait for the database: %s", timer.kind, timer.subject, error)
            await asyncio.sleep(PAUSE_AFTER_STORAGE_ERROR)
        finally:
            del self._ringing[timer[:2]]
            self._arm(0)
