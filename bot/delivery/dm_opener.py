"""Opens DM channels, which Discord rations without saying how."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from cachetools import TTLCache

from bot.delivery.api import Api
from bot.delivery.errors import Code
from bot.delivery.pacer import Pacer
from bot.runtime.clock import loop_time

log = logging.getLogger(__name__)
PER_SECOND = 2
CROWD = 4  # DMs waiting to be opened. Each takes a round trip.
FIRST_PAUSE, LONGEST_PAUSE = 60.0, 900.0


class DmsPausedError(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class DmOpener:
    def __init__(self, api: Api) -> None:
        self._api, self._pacer = api, Pacer(PER_SECOND)
        self._paused_until = float("-inf")
        self._pause = FIRST_PAUSE
        self._one_at_a_time = asyncio.Lock()
        self._wanted = 0
        self.lately_opened: TTLCache[int, int] = TTLCache(1024, 3600)  # For people whose row cannot keep it.

    @property
    def is_busy(self) -> bool:
        return self._one_at_a_time.locked()

    @property
    def is_crowded(self) -> bool:
        """Whether someone who needs a DM opened would notice the wait."""
        return self._wanted >= CROWD or loop_time() < self._paused_until

    async def open(self, user_id: int, *, prompted: bool, turn: Callable[[], Awaitable[None]]) -> int:
        """One at a time. Those that follow the person's own click skip the pacing, unless Discord has complained."""
        self._wanted += 1
        try:
            return await self._open(user_id, prompted=prompted, turn=turn)
        finally:
            self._wanted -= 1

    async def _open(self, user_id: int, *, prompted: bool, turn: Callable[[], Awaitable[None]]) -> int:
        self._require_no_pause()
        if not prompted or self._is_wary():
            await self._pacer.turn(0)
        async with self._one_at_a_time:
            self._require_no_pause()
            await turn()
            try:
                channel_id = self.lately_opened[user_id] = await self._api.open_dm(user_id)
            except discord.RateLimited as error:
                raise self.pause(error.retry_after) from None
            except discord.HTTPException as error:
                if error.code == Code.OPENING_DMS_TOO_FAST:
                    raise self.pause() from None
                raise
        return channel_id

    def _is_wary(self) -> bool:
        return loop_time() < self._paused_until + LONGEST_PAUSE

    def pause(self, seconds: float | None = None) -> DmsPausedError:
        """Discord says that we are too fast. Unless it says for how long, each pause is twice the last."""
        now = loop_time()
        if now >= self._paused_until:
            self._pause = min(2 * self._pause, LONGEST_PAUSE) if self._is_wary() else FIRST_PAUSE
            self._paused_until = now + (seconds or self._pause)
            log.warning("Discord wants DMs opened more slowly; pausing for %.0f seconds", self._paused_until - now)
        return DmsPausedError(self._paused_until - now)

    def _require_no_pause(self) -> None:
        if (left := self._paused_until - loop_time()) > 0:
            raise DmsPausedError(left)
