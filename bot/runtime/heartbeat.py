"""Finds outages. The bot notes that it is alive every few seconds, and any gap is given back to the players."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.runtime.store import Store
from bot.runtime.timekeeper import Timekeeper
from bot.runtime.transaction import Transaction
from db import notes, outages
from db.database import AnyDatabaseError

log = logging.getLogger(__name__)

BEAT = 15.0
LONGEST_GAP = BEAT + 10


def beat(tx: Transaction, *, was_down: bool = False) -> None:
    last = float(notes.get(tx.db, "alive") or tx.now)
    if tx.now - last > (0 if was_down else LONGEST_GAP):
        outages.add(tx.db, (last, tx.now))
    notes.put(tx.db, "alive", repr(max(last, tx.now)))


class Heartbeat:
    """Beats, and lets the timekeeper run, only while players can reach the bot."""

    def __init__(self, store: Store, timekeeper: Timekeeper) -> None:
        self._store, self._timekeeper = store, timekeeper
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
            await self._beat()
            await self.sleep(BEAT)

    async def _beat(self) -> None:
        try:
            await self._store.write(beat, was_down=not self.is_healthy)
        except AnyDatabaseError as error:
            log.warning("The database is not taking writes, so all clocks are stopped: %s", error)
            self.is_healthy = False
            self._timekeeper.pause()
        else:
            if not self.is_healthy:
                self.is_healthy = True
                self._timekeeper.start()
