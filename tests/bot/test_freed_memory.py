import asyncio
import platform
import re
from pathlib import Path

import pytest

from bot.runtime import freed_memory
from tests.helpers import until

PIECE, PIECES = 50_000, 2000  # Each is too small for a mapping of its own, which freeing would give back anyway.


def resident():
    return int(re.search(r"RssAnon:\s+(\d+)", Path("/proc/self/status").read_text())[1]) * 1024


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc keeps it")
async def test_memory_that_was_freed_between_pieces_still_in_use_is_given_back_again_and_again(monkeypatch):
    monkeypatch.setattr(freed_memory, "BETWEEN_TIMES", 0.01)
    giving = asyncio.create_task(freed_memory.keep_giving_back())
    for _ in range(2):
        pieces = [bytearray(b"x" * PIECE) for _ in range(PIECES)]
        at_most = resident()
        pieces = pieces[9::10]
        await until(lambda at_most=at_most: at_most - resident() > PIECE * PIECES / 2)
    giving.cancel()
