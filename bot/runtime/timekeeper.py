"""Fires the timers in the database. It sleeps until the earliest, and never polls."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping

from bot.runtime import clock_doubt, uptime
from bot.runtime.store import Store
from bot.runtime.tasks import Tasks, cancel_all
from bot.runtime.transaction import Transaction
from db import timers
from db.database import AnyDatabaseError, StorageError
from db.timers import Timer, TimerKind

log = logging.getLogger(__name__)

TimerHandler = Callable[[Store, Timer], Awaitable[None]]
AT_ONCE = 16  # Of each kind, so that timers waiting for a worker hold up no others.
PAUSE_AFTER_STORAGE_ERROR, PAUSE_AFTER_FAULT = 2.0, 300.0


def in_one_transaction(service: Callable[[Transaction, int], None], *, is_long: bool = False) -> TimerHandler:
    """The timer is deleted in the transaction that does its work, so it takes effect exactly once."""

    def once(tx: Transaction, timer: Timer) -> None:
        uptime.beat(tx)
        if timers.take(tx.db, timer.kind, timer.subject, tx.now):
            service(tx, timer.subject)

    return lambda store, timer: (store.write_long if is_long else store.write)(once, timer)


class Timekeeper:
    def __init__(self, store: Store, handlers: Mapping[TimerKind, TimerHandler]) -> None:
        self._store, self._handlers = store, handlers
        self._running = False
        self._armed_for = float("inf")
        self._handle: asyncio.TimerHandle | None = None
        self._firing: dict[tuple[TimerKind, int], asyncio.Task[None]] = {}
        self._sweeps = Tasks()
        store.after_commit.append(lambda tx: self._arm(0 if tx.timers_moved else tx.next_timer))

    def start(self) -> None:
        self._running = True
        self._arm(0)

    def pause(self) -> None:
        self._running, self._armed_for = False, float("inf")
        if self._handle:
            self._handle.cancel()

    async def stop(self) -> None:
        self.pause()
        await self._sweeps.stop()
        await cancel_all(self._firing.values())  # Safe at any instant: a timer stays until its work commits.

    def _arm(self, due: float) -> None:
        if self._running and due < self._armed_for:
            if self._handle:
                self._handle.cancel()
            self._armed_for = due
            self._handle = asyncio.get_running_loop().call_later(max(due - self._store.clock(), 0), self._wake)

    def _wake(self) -> None:
        self._armed_for = float("inf")
        self._sweeps.spawn(self._sweep())

    async def _sweep(self) -> None:
        busy = Counter(kind for kind, _ in self._firing)
        full = [kind for kind, count in busy.items() if count >= AT_ONCE]

        def earliest(tx: Transaction) -> list[Timer]:
            return timers.earliest(tx.db, len(self._firing) + AT_ONCE, [*full, *clock_doubt.waiting_timers(tx)])

        try:
            soonest = await self._store.read(earliest)
        except AnyDatabaseError as error:
            log.warning("Could not read the timers: %s", error)
            self._arm(self._store.clock() + PAUSE_AFTER_STORAGE_ERROR)
            return
        for timer in soonest:
            if timer.due > self._store.clock():
                self._arm(timer.due)
                return
            if self._running and timer[:2] not in self._firing and busy[timer.kind] < AT_ONCE:
                busy[timer.kind] += 1
                self._firing[timer[:2]] = asyncio.create_task(self._fire(timer))
                self._arm(0)  # There may be more behind these.

    async def _fire(self, timer: Timer) -> None:
        try:
            try:
                await self._handlers[timer.kind](self._store, timer)
            except StorageError:
                raise
            except Exception:
                log.exception("The %s timer of %d failed; it will be tried again later", timer.kind, timer.subject)
                await self._store.write(lambda tx: tx.set_timer(*timer[:2], tx.now + PAUSE_AFTER_FAULT))
        except AnyDatabaseError as error:
            log.warning("The %s timer of %d must wait for the database: %s", timer.kind, timer.subject, error)
            await asyncio.sleep(PAUSE_AFTER_STORAGE_ERROR)
        finally:
            del self._firing[timer[:2]]
            self._arm(0)
