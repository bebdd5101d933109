"""In a rush, shows a first turn through the token of the player's tap on the lobby, so that it waits for no DM.

Discord has a hidden limit on follow-ups, so a tap makes one at most, and only when the DM would have to queue.
From then on it is an open hand like any other, and the DM still follows if they do not move.
"""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cachetools import TTLCache

from bot.delivery.open_hands import OpenHand, OpenHands, draw_hand
from bot.delivery.open_messages import TOKEN_LIFE, OpenMessage
from bot.delivery.payloads import digest
from bot.runtime.clock import loop_time
from bot.runtime.store import Store
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.screens.parts import Screen
from bot.services.tables import notices
from bot.services.tables.match import load
from db.outbox import Key
from db.table_facts import Table

log = logging.getLogger(__name__)
MOST_KEPT = 5000


class Tap(NamedTuple):
    """What is kept of an interaction that has had its answer."""

    user_id: int
    locale: str
    may_have_pictures: bool
    whisper: Callable[[Screen], Awaitable[OpenMessage | None]]


class LobbyTaps:
    def __init__(self, store: Store, hands: OpenHands, is_a_rush: Callable[[], bool]) -> None:
        self._store, self._hands, self._is_a_rush = store, hands, is_a_rush
        self._taps: TTLCache[Key, Tap] = TTLCache(MOST_KEPT, TOKEN_LIFE, loop_time)
        self._tasks = Tasks()
        store.after_commit.append(self._hear)

    def keep(self, table: Table, tap: Tap) -> None:
        """The tap may itself have dealt the cards. In a chat, follow-ups are too few to spend on this."""
        if table.guild_id and not table.pace.is_slow:
            key = notices.hand_key(table, tap.user_id)
            self._taps[key] = tap
            if table.waiting_for == tap.user_id:
                self._consider(key)

    async def stop(self) -> None:
        self._taps.clear()
        await self._tasks.stop()

    def _hear(self, tx: Transaction) -> None:
        for key, owed in tx.owed.items():
            if owed and key in self._taps:
                self._consider(key)

    def _consider(self, key: Key) -> None:
        if self._hands.is_open(key):
            self._taps.pop(key, None)
        elif self._is_a_rush():
            self._tasks.spawn(self._show(key))

    async def _show(self, key: Key) -> None:
        try:
            tap = self._taps.get(key)
            screen = await self._store.read(_turn_to_tell, key, tap) if tap else None
            if screen is None or (tap := self._taps.pop(key, None)) is None or self._hands.is_open(key):
                return
            if message := await tap.whisper(screen):
                self._hands.open(OpenHand(key, tap.locale, tap.may_have_pictures, message, digest(screen, None)))
        except Exception as error:  # The DM is still owed.
            log.warning("Could not show a first turn at table %d (%s)", key.subject, type(error).__name__)


def _turn_to_tell(tx: Transaction, key: Key, tap: Tap) -> Screen | None:
    table, _ = load(tx, key.subject)
    is_due = table.waiting_for == key.user_id and notices.is_being_called(tx, table, key.user_id)
    return draw_hand(tx, key, tap.locale, may_have_pictures=tap.may_have_pictures) if is_due else None
