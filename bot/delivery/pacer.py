"""Keeps our requests under Discord's overall limit, and lets the most urgent go first."""

import asyncio
import heapq
from itertools import count

import aiohttp

from bot.delivery.window import Window

CROWDED = 0.25  # Seconds of backlog.
BURST = 3  # A busy event loop wakes us late, and what was missed is made up, this many at a time.


class Pacer:
    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second if per_second else 0.0
        self._free_at = 0.0
        most = max(int(per_second), 1)
        self._turns, self._departures = Window(most, most * self._gap), Window(most, most * self._gap)
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order, self._chores = count(), set[asyncio.Future[None]]()
        self._handle: asyncio.TimerHandle | None = None

    @property
    def backlog(self) -> float:
        """Seconds that the requests now waiting will take, apart from chores, which nobody is waiting to see."""
        return (len(self._queue) - len(self._chores)) * self._gap

    @property
    def is_crowded(self) -> bool:
        """Whether a player would notice the wait."""
        return len(self._queue) * self._gap > CROWDED

    async def turn(self, wanted_by: float, *, is_a_chore: bool = False) -> None:
        """Wait for leave to make one request."""
        if not self._gap and not self._free_at:
            return
        ticket = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (wanted_by, next(self._order), ticket))
        if is_a_chore:
            self._chores.add(ticket)
        if self._handle is None:
            self._release()
        await ticket

    async def depart(self) -> None:
        """Just before a request whose turn came a while ago. Those that waited for pictures would go in a bunch."""
        await self._departures.turn()

    def give_back(self) -> None:
        """A turn turned out not to be needed, so the next in the queue may have it."""
        if self._turns.take_back():
            self._free_at -= self._gap
        if self._handle:
            self._handle.cancel()
            self._release()

    def hold(self, seconds: float) -> None:
        self._free_at = max(self._free_at, asyncio.get_running_loop().time() + seconds)

    def _release(self) -> None:
        loop = asyncio.get_running_loop()
        now, self._handle = loop.time(), None
        self._free_at = max(self._free_at, now - (BURST - 1) * self._gap)
        while self._queue and self._next_at() <= now:
            ticket = heapq.heappop(self._queue)[2]
            self._chores.discard(ticket)
            if not ticket.done():
                ticket.set_result(None)
                self._free_at += self._gap
                self._turns.note(now)
        if self._queue:
            self._handle = loop.call_at(self._next_at(), self._release)

    def _next_at(self) -> float:
        """Evenly spaced, and however much is made up, never more than the limit in one second."""
        return max(self._free_at, self._turns.opens_at)


def holding_when_over_the_limit(pacer: Pacer) -> aiohttp.TraceConfig:
    """A slow network can bunch our requests. The library retries those unpaced, and on top of ours they fail again."""

    async def notice(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.response.headers.get("X-RateLimit-Global"):
            pacer.hold(float(ended.response.headers.get("Retry-After", 1)))

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(notice)
    return trace
