"""One trip to Discord with one letter."""

import logging
from enum import IntEnum

import discord
from discord.http import handle_message_parameters

from bot.delivery.letter import Letter
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import Painting, digest, payload, shows
from bot.screens.parts import Screen, label
from bot.services import receipts
from bot.services.desk import Desk
from db.outbox import Posted, Slip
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


class Errand:
    """The courier has already waited for the first request's turn; any further one waits again.

    It uses the library's HTTP client directly, since turning each reply into a `Message` costs more than the move.
    """

    def __init__(self, client: discord.Client, desk: Desk, pacer: Pacer, wanted_by: float) -> None:
        self._client, self._desk, self._pacer, self._wanted_by = client, desk, pacer, wanted_by
        self._requests = 0

    async def deliver(self, slip: Slip, letter: Letter, painting: Painting | None) -> Posted:
        channel_id = await self._address(letter.to)
        if letter.thread_on:
            return await self._open_thread(channel_id, letter.thread_on, letter.screen.title)
        screen, mark = letter.screen, digest(letter.screen, painting)
        last = slip.message_id if slip.channel_id == channel_id else None
        if last and slip.posted_at and not letter.fresh:
            if mark == slip.digest:
                return Posted(channel_id, last, slip.posted_at, mark)
            if self._desk.clock() - slip.posted_at < OLDEST_EDIT and await self._edit(
                channel_id, last, screen, painting
            ):
                return Posted(channel_id, last, slip.posted_at, mark)
        await self._turn()
        flags = discord.MessageFlags(suppress_notifications=letter.silent)
        with handle_message_parameters(**payload(screen, painting), nonce=slip.nonce, flags=flags) as params:
            message = await self._client.http.send_message(channel_id, params=params)
        message_id = int(message["id"])
        if not shows(message, screen):
            await self._edit(channel_id, message_id, screen, painting)
        if last and last != message_id and (letter.replaces or not letter.fresh):
            await self._delete(channel_id, last)
        return Posted(channel_id, message_id, self._desk.clock(), mark)

    async def _open_thread(self, channel_id: int, message_id: int, name: str) -> Posted:
        """A thread has its message's id, so a retry that finds one already there has found the right one."""
        try:
            await self._client.http.start_thread_with_message(
                channel_id, message_id, name=label(name, 100), auto_archive_duration=1440
            )
        except discord.HTTPException as error:
            if error.code != Code.HAS_A_THREAD:
                raise
        return Posted(message_id, message_id, self._desk.clock(), "")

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
        channel = await self._client.create_dm(discord.Object(to.id))
        await self._desk.write(receipts.remember_dm, to.id, channel.id)
        return channel.id

    async def _edit(self, channel_id: int, message_id: int, screen: Screen, painting: Painting | None) -> bool:
        """False if only a new message will do."""
        await self._turn()
        try:
            with handle_message_parameters(**payload(screen, painting, edit=True)) as params:
                await self._client.http.edit_message(channel_id, message_id, params=params)
        except discord.HTTPException as error:
            if error.code in (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_MANY_OLD_EDITS):
                return False
            raise
        return True

    async def _delete(self, channel_id: int, message_id: int) -> None:
        await self._turn()
        try:
            await self._client.http.delete_message(channel_id, message_id)
        except (discord.NotFound, discord.Forbidden) as error:
            log.debug("Left an old message in channel %d: %s", channel_id, error.code)
