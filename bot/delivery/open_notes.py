"""Keeps a private answer about a table current, through the token of the tap that it answered.

Nothing can edit such a message once its token has lapsed, so just before that it loses its buttons. Tokens live only
here: after a restart a note stays as it was, and its buttons answer for themselves.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.delivery.ban import Ban
from bot.delivery.open_hands import BETWEEN_EDITS, TOKEN_LIFE
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.screens.parts import Screen

log = logging.getLogger(__name__)
MOST_OPEN = 5000

# Its screen now, and whether that can still change.
Draw = Callable[[Transaction], tuple[Screen, bool]]


@dataclass(eq=False, slots=True, repr=False)
class OpenNote:
    table_id: int
    message_id: int
    shown: Screen
    draw: Draw
    edit: Callable[[Screen], Awaitable[bool]]
    opened_at: float
    ban: Ban
    is_stale: asyncio.Event = field(default_factory=asyncio.Event)


class OpenNotes:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._keeping: dict[int, asyncio.Task[None]] = {}  # By message, the oldest first.
        self._by_table: dict[int, set[OpenNote]] = {}
        store.after_commit.append(self._hear)

    def open(self, note: OpenNote) -> None:
        """It is looked at again at once, since the table may have moved while the answer was on its way."""
        self.close(note.message_id)
        if len(self._keeping) >= MOST_OPEN:
            self.close(next(iter(self._keeping)))
        note.is_stale.set()
        self._by_table.setdefault(note.table_id, set()).add(note)
        task = self._keeping[note.message_id] = asyncio.create_task(self._keep(note))
        task.add_done_callback(lambda _: self._forget(note, task))

    def close(self, message_id: int) -> None:
        """The message is about to show something else."""
        if task := self._keeping.pop(message_id, None):
            task.cancel()

    async def stop(self) -> None:
        tasks = [*self._keeping.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _hear(self, tx: Transaction) -> None:
        for table_id in tx.changed_tables:
            for note in self._by_table.get(table_id, ()):
                note.is_stale.set()

    def _forget(self, note: OpenNote, task: asyncio.Task[None]) -> None:
        if self._keeping.get(note.message_id) is task:
            del self._keeping[note.message_id]
        self._by_table[note.table_id].remove(note)
        if not self._by_table[note.table_id]:
            del self._by_table[note.table_id]

    async def _keep(self, note: OpenNote) -> None:
        try:
            while await _goes_stale_in_time(note):
                screen, may_change = await self._store.read(note.draw)
                if not await _show(note, screen) or not may_change:
                    return
                await asyncio.sleep(BETWEEN_EDITS)
            if not note.ban.is_on:
                await _show(note, replace(note.shown, rows=()))
        except Exception as error:
            log.warning("Could not keep a note about table %d current (%s)", note.table_id, type(error).__name__)


async def _goes_stale_in_time(note: OpenNote) -> bool:
    """False when its token is about to lapse."""
    lapses_at = note.opened_at + TOKEN_LIFE
    with suppress(TimeoutError):
        async with asyncio.timeout_at(lapses_at):
            await note.is_stale.wait()
            await note.ban.wait_out()
            note.is_stale.clear()
            return asyncio.get_running_loop().time() < lapses_at
    return False


async def _show(note: OpenNote, screen: Screen) -> bool:
    if screen.content == note.shown.content and [*screen.rows] == [*note.shown.rows]:
        return True
    note.shown = screen
    return await asyncio.shield(note.edit(screen))  # The library's requests must not be cancelled.
