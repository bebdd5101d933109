"""A limit of so many requests in so many seconds."""

import asyncio

from bot.runtime.clock import loop_time


class Window:
    __slots__ = ("_latest", "_most", "_seconds")

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._latest: list[float] = []  # When the last few went, or will go. A deque is too large for every token.

    @property
    def used(self) -> int:
        since = loop_time() - self._seconds
        return sum(at > since for at in self._latest)

    @property
    def opens_at(self) -> float:
        """The earliest that another may go."""
        return self._latest[0] + self._seconds if len(self._latest) == self._most else 0

    def note(self, at: float) -> None:
        self._latest.append(at)
        del self._latest[: -self._most]

    def take_back(self) -> bool:
        """The last one did not go after all. False if there was none."""
        if not self._latest:
            return False
        self._latest.pop()
        return True

    async def turn(self) -> None:
        """Wait until one more fits, and count it."""
        now = loop_time()
        at = max(now, self.opens_at)
        self.note(at)
        if at > now:
            await asyncio.sleep(at - now)
