"""Keeps the heartbeat going, and lets the timekeeper run, only while players can reach the bot."""

import logging

from discord.ext import tasks

from bot.services.desk import Desk
from bot.services.heartbeat import BEAT, beat
from bot.services.timekeeper import Timekeeper
from db.database import AnyDatabaseError

log = logging.getLogger(__name__)


class Pulse:
    def __init__(self, desk: Desk, timekeeper: Timekeeper) -> None:
        self._desk, self._timekeeper = desk, timekeeper
        self._connected = False
        self.is_healthy = False

    async def connected(self) -> None:
        self._connected = True
        if self._keep_beating.is_running():
            await self._beat()
        else:
            self._keep_beating.start()

    def disconnected(self) -> None:
        self._connected = self.is_healthy = False
        self._timekeeper.pause()

    def stop(self) -> None:
        self.disconnected()
        self._keep_beating.cancel()

    @tasks.loop(seconds=BEAT)
    async def _keep_beating(self) -> None:
        if self._connected:
            await self._beat()

    async def _beat(self) -> None:
        try:
            await self._desk.write(beat, was_down=not self.is_healthy)
        except AnyDatabaseError as error:
            log.warning("The database is not taking writes, so all clocks are stopped: %s", error)
            self.is_healthy = False
            self._timekeeper.pause()
        else:
            if self._connected and not self.is_healthy:
                self.is_healthy = True
                self._timekeeper.start()
