"""Adds the pictures and avatars that were left out of lasting messages, once the rush is over.

The list is only in memory. A restart costs those pictures and nothing else, since the text is complete.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from cachetools import FIFOCache

from bot.runtime.store import Store
from bot.runtime.tasks import cancel_all
from bot.runtime.transaction import Transaction
from db.database import StorageError
from db.outbox import Key

MOST_REMEMBERED = 20_000
PAUSE, BETWEEN_PICTURES = 10.0, 0.2


class LatePictures:
    def __init__(self, store: Store, is_quiet: Callable[[], bool]) -> None:
        self._store, self._is_quiet = store, is_quiet
        self._keys: FIFOCache[Key, None] = FIFOCache(MOST_REMEMBERED)
        self._adding: asyncio.Task[None] | None = None
        self.on_adding: list[Callable[[Key], None]] = []  # For messages that the courier leaves to something else.

    def left_out_of(self, key: Key) -> None:
        self._keys[key] = None
        if self._adding is None or self._adding.done():
            self._adding = asyncio.create_task(self._add_them())

    async def stop(self) -> None:
        await cancel_all([self._adding])

    async def _add_them(self) -> None:
        while self._keys:
            await asyncio.sleep(PAUSE)
            while self._keys and self._is_quiet():
                key, _ = self._keys.popitem()
                for redraw in self.on_adding:
                    redraw(key)
                with suppress(StorageError):  # A picture is worth an edit, and never a new message.
                    await self._store.write(Transaction.touch_up, key)
                await asyncio.sleep(BETWEEN_PICTURES)
