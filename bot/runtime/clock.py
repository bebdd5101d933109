"""The time, steadied against a system clock that jumps."""

import asyncio
import logging
from collections.abc import Callable

log = logging.getLogger(__name__)

SLACK = 2.0  # A smaller difference is ordinary drift.
PROOF = 40.0  # How long a jump must last before it is believed.


class SteadyClock:
    """It runs on the event loop's clock, which cannot jump, and is set by the system's when `check` is called."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._elapsed: Callable[[], float] | None = None
        self._offset = 0.0
        self._doubt: tuple[float, float] | None = None  # A jump's size, and when it was first seen.

    def __call__(self) -> float:
        if self._elapsed is None:
            self._elapsed = asyncio.get_running_loop().time
            self._offset = self._wall() - self._elapsed()
        return self._elapsed() + self._offset

    def check(self) -> None:
        now = self()
        error = self._wall() - now
        if abs(error) > SLACK:
            if self._doubt is None or abs(error - self._doubt[0]) > SLACK:
                self._doubt = error, now
            if now - self._doubt[1] < PROOF:
                return
            log.warning("The system clock has moved by %+.0f seconds and stayed there, so it is now believed", error)
        self._offset += error
        self._doubt = None
