"""The requests that deliver one letter."""

import logging
from enum import IntEnum

import discord

from bot.delivery.api import Api
from bot.delivery.letter import Letter, Mode, NewThread
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import Rendered, digest, payload, shows
from bot.runtime.store import Store
from bot.screens.parts import Screen, label
from bot.services.upkeep import deliveries
from db.outbox import OutboxRow, Posted
from db.people import Person

log = logging.getLogger(__name__)

OLDEST_EDIT = 3600  # Discord rations edits to messages older than this.


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    TOO_MANY_OLD_EDITS = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ACKNOWLEDGED = 40060
    DM_REFUSED = 50007
    NO_PERMISSION = 50013
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    HAS_A_THREAD = 160004


class Sender:
    """The courier has already waited for the first request's turn; any further one waits again."""

    def __init__(self, api: Api, store: Store, pacer: Pacer, wanted_by: float) -> None:
        self._api, self._store, self._pacer, self._wanted_by = api, store, pacer, wanted_by
        self._requests = 0

    async def deliver(self, row: OutboxRow, letter: Letter, picture: Rendered | None) -> Posted:
        channel_id = await self._address(letter.to)
        screen, mark = letter.screen, digest(letter.screen, picture)
        last = row.message_id if row.channel_id == channel_id else None
        if last and row.posted_at and letter.mode is Mode.EDIT:
            is_recent = self._store.clock() - row.posted_at < OLDEST_EDIT
            if mark == row.digest or (is_recent and await self._edit(channel_id, last, screen, picture)):
                return Posted(channel_id, last, row.posted_at, mark)
        await self._turn()
        silent = letter.mode is not Mode.NOTIFY
        message = await self._api.send(channel_id, payload(screen, picture), nonce=row.nonce, silent=silent)
        message_id = int(message["id"])
        if not shows(message, screen):
            await self._edit(channel_id, message_id, screen, picture)
        if last and last != message_id and letter.mode in (Mode.EDIT, Mode.REPOST):
            await self._delete(channel_id, last)
        return Posted(channel_id, message_id, self._store.clock(), mark)

    async def open_thread(self, thread: NewThread) -> Posted:
        """A thread has its message's id, so a retry that finds one already there has found the right one."""
        try:
            await self._api.open_thread(thread.to, thread.on_message, label(thread.name, 100))
        except discord.HTTPException as error:
            if error.code != Code.HAS_A_THREAD:
                raise
        return Posted(thread.on_message, thread.on_message, self._store.clock(), "")

    async def _turn(self) -> None:
        if self._requests:
            await self._pacer.turn(self._wanted_by)
        self._requests += 1

    async def _address(self, to: int | Person) -> int:
        if isinstance(to, int):
            return to
        if to.dm_channel_id:
            return to.dm_channel_id
        await self._turn()
        channel_id = await self._api.open_dm(to.id)
        await self._store.write(deliveries.remember_dm, to.id, channel_id)
        return channel_id

    async def _edit(self, channel_id: int, message_id: int, screen: Screen, picture: Rendered | None) -> bool:
        """False if only a new message will do."""
        await self._turn()
        try:
            await self._api.edit(channel_id, message_id, payload(screen, picture, edit=True))
        except discord.HTTPException as error:
            if error.code in (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_MANY_OLD_EDITS):
                return False
            raise
        return True

    async def _delete(self, channel_id: int, message_id: int) -> None:
        await self._turn()
        try:
            await self._api.delete(channel_id, message_id)
        except (discord.NotFound, discord.Forbidden) as error:
            log.debug("Left an old message in channel %d: %s", channel_id, error.code)
