"""Keeps a private answer about a table current, through the token of the tap that it answered.

Nothing can edit such a message once its token has lapsed, so just before that it loses its buttons. After a restart
a note stays as it was, and its buttons answer for themselves.
"""

from collections.abc import Callable
from dataclasses import replace

from bot.delivery.keeper import Drawn, Kept
from bot.delivery.open_messages import OpenMessage
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.screens.parts import Screen
from db.screen_kinds import Subject

# Its screen now, and whether that can still change.
Draw = Callable[[Transaction], tuple[Screen, bool]]


class OpenNote(Kept):
    def __init__(self, message: OpenMessage, shown: Screen, table_id: int, draw: Draw) -> None:
        super().__init__(message, shown, [(Subject.TABLE, table_id)])
        self._draw = draw

    async def draw(self, store: Store) -> Drawn:
        screen, may_change = await store.read(self._draw)
        return Drawn(screen, self.topics if may_change else ())

    def parting(self) -> Screen:
        return replace(self.shown, rows=())
