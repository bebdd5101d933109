"""Gives freed memory back to the system. Otherwise glibc keeps as much as the busiest moment needed."""

import asyncio
import ctypes
import sys

BETWEEN_TIMES = 30  # Seconds.


async def give_back() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):  # musl has none.
        await asyncio.to_thread(trim, 0)


async def keep_giving_back() -> None:
    while True:
        await asyncio.sleep(BETWEEN_TIMES)
        await give_back()
