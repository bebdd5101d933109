"""Keeps our requests under Discord's overall limit, and lets the most urgent go first."""

import asyncio
import heapq
from itertools import count

BURST = 2


class Pacer:
    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second if per_second else 0.0
        self._free_at = 0.0
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order = count()
        self._handle: asyncio.TimerHandle | None = None

    @property
    def backlog(self) -> float:
        """Seconds that the requests now waiting will take."""
        return len(self._queue) * self._gap

    async def turn(self, wanted_by: float) -> None:
        """Wait for leave to make one request."""
        if not self._gap and not self._free_at:
            return
        ticket = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (wanted_by, next(self._order), ticket))
        if self._handle is None:
            self._release()
        await ticket

    def hold(self, seconds: float) -> None:
        self._free_at = max(self._free_at, asyncio.get_running_loop().time() + seconds)

    def _release(self) -> None:
        loop = asyncio.get_running_loop()
        now, self._handle = loop.time(), None
        self._free_at = max(self._free_at, now - (BURST - 1) * self._gap)
        while self._queue and self._free_at <= now:
            ticket = heapq.heappop(self._queue)[2]
            if not ticket.done():
                ticket.set_result(None)
                self._free_at += self._gap
        if self._queue:
            self._handle = loop.call_at(self._free_at, self._release)
