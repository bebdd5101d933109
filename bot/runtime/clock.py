"""The time, steadied against a system clock that jumps."""

import asyncio
from collections.abc import Callable

SLACK = 2.0  # A smaller difference is ordinary drift.
PROOF = 40.0  # How long a jump must last before it is taken seriously.


def loop_time() -> float:
    """For what is timed only in memory. It cannot jump, and says nothing of the date."""
    return asyncio.get_running_loop().time()


class SteadyClock:
    """It runs on the event loop's clock, which cannot jump, and follows the system's when told to."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._elapsed: Callable[[], float] | None = None
        self._offset = 0.0
        self._jump: tuple[float, float] | None = None  # A jump's size, and when it was first seen.

    def __call__(self) -> float:
        if self._elapsed is None:
            self._elapsed = asyncio.get_running_loop().time
            self._offset = self._wall() - self._elapsed()
        return self._elapsed() + self._offset

    def error(self) -> float | None:
        """How far ahead the system clock is. None just after a jump, which may not last."""
        now = self()
        error = self._wall() - now
        if abs(error) <= SLACK:
            self._jump = None
            return error
        if self._jump is None or abs(error - self._jump[0]) > SLACK:
            self._jump = error, now
        return error if now - self._jump[1] >= PROOF else None

    def move(self, seconds: float) -> None:
        self._offset += seconds
        self._jump = None
