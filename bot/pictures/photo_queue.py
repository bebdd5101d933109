"""Uploaded photos wait here, and are fetched and decoded one at a time, each in a process of its own."""

import asyncio
import json
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO

from bot.pictures import decoder, photo_costs
from bot.runtime import freed_memory
from bot.runtime.refusal import RefusalError

log = logging.getLogger(__name__)

MOST_PHOTOS = 6  # Even at the longest waits, the last is answered within its interaction's 15 minutes.
LONGEST_DOWNLOAD = 60.0
LONGEST_DECODING = 80.0
COMMAND = (sys.executable, "-P", "-m", decoder.__name__)

Download = Callable[[], Awaitable[bytes]]


class PhotoQueue:
    def __init__(self) -> None:
        self._senders: set[int] = set()
        self._turn = asyncio.Lock()

    async def portrait(self, sender: int, size: int, download: Download) -> bytes:
        """A photo that waits costs nothing, since it is fetched only when its turn comes."""
        photo_costs.check_file_size(size)
        if sender in self._senders:
            raise RefusalError("photo-on-its-way")
        if len(self._senders) >= MOST_PHOTOS:
            raise RefusalError("photos-busy")
        self._senders.add(sender)
        try:
            async with self._turn:
                return await _decode(download)
        finally:
            self._senders.remove(sender)


async def _decode(download: Download) -> bytes:
    try:
        async with asyncio.timeout(LONGEST_DOWNLOAD):
            photo = BytesIO(await download())
    except TimeoutError:
        raise RefusalError("download-failed") from None
    process = _Decoder()
    try:
        await asyncio.to_thread(process.feed, photo)
        await freed_memory.give_back()  # The decoder grows only once `answer` has ended its input.
        return await asyncio.to_thread(process.answer)
    finally:
        process.end()


class _Decoder:
    """Not one of the workers: it must never make `hard` wait, and it gives all its memory back by ending."""

    def __init__(self) -> None:
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        environment.pop("DISCORD_TOKEN", None)
        try:
            self._process = subprocess.Popen(
                COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
            )
        except OSError as error:
            log.warning("Could not start the photo decoder: %s", error)
            raise RefusalError("photos-busy") from None
        self._deadline = threading.Timer(LONGEST_DECODING, self._process.kill)
        self._deadline.daemon = True
        self._deadline.start()

    def feed(self, photo: BytesIO) -> None:
        """Closing the photo frees it now. A thread holds its arguments for a while after it has returned."""
        assert self._process.stdin
        with photo, suppress(OSError):  # If the decoder has died, `answer` says so.
            self._process.stdin.write(photo.getvalue())

    def answer(self) -> bytes:
        output, _ = self._process.communicate()
        status = self._process.returncode
        if status == decoder.REFUSED:
            reason, details = json.loads(output)
            raise RefusalError(reason, **details)
        if status != 0:
            log.warning("The photo decoder ended with status %d", status)
            raise RefusalError("photo-failed")
        return output

    def end(self) -> None:
        self._deadline.cancel()
        self._process.kill()
