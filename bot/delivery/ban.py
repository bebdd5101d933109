"""Discord blocks an address that has made too many bad requests, and each further one prolongs the block."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import discord

log = logging.getLogger(__name__)
PAUSE = 600.0


class Ban:
    """Whichever request meets it, everything that can wait does. A click's own answer cannot, so it is still tried."""

    def __init__(self) -> None:
        self.on_pause: list[Callable[[float], None]] = []  # Each is told for how many seconds.
        self._ending: asyncio.TimerHandle | None = None
        self._is_over = asyncio.Event()
        self._is_over.set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Put this round a request. Its error is raised all the same."""
        try:
            yield
        except discord.HTTPException as error:
            self.notice(error.status, error.response.headers)
            raise

    def notice(self, status: int, headers: Mapping[str, str]) -> None:
        """For an answer that raises nothing."""
        if status == 429 and not headers.get("Via"):  # It never reached Discord's API.
            self._pause()

    @property
    def is_on(self) -> bool:
        return not self._is_over.is_set()

    async def wait_out(self) -> None:
        await self._is_over.wait()

    def _pause(self) -> None:
        if not self.is_on:
            log.error("Discord has blocked this address for a while; pausing all deliveries")
        if self._ending:
            self._ending.cancel()
        self._is_over.clear()
        self._ending = asyncio.get_running_loop().call_later(PAUSE, self._is_over.set)
        for listener in self.on_pause:
            listener(PAUSE)
