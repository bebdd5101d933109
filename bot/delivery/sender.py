"""The requests that deliver one letter."""

import logging
from functools import partial

import discord

from bot.delivery.api import Api
from bot.delivery.dm_opener import DmOpener
from bot.delivery.errors import TROUBLE, Code, is_about_the_body, is_final
from bot.delivery.letter import Letter, Mode
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import Rendered, digest, payload, shows
from bot.delivery.plainer import in_the_best_form
from bot.delivery.tokens import Tokens
from bot.runtime.store import Store
from bot.screens.parts import Screen, label
from bot.services.privacy import take_downs
from bot.services.upkeep import deliveries
from db import outbox
from db.outbox import OutboxRow, Posted
from db.people import Person, UnreadablePerson

log = logging.getLogger(__name__)


class Sender:
    """Each request on the bot's token waits for its turn, unless the courier has waited for that one already."""

    def __init__(
        self, api: Api, store: Store, pacer: Pacer, dms: DmOpener, tokens: Tokens, wanted_by: float, *, has_a_turn: bool
    ) -> None:
        self._api, self._store, self._pacer, self._wanted_by = api, store, pacer, wanted_by
        self._dms, self._tokens, self.has_a_turn = dms, tokens, has_a_turn

    async def deliver(self, row: OutboxRow, letter: Letter, picture: Rendered | None) -> Posted | None:
        channel_id = await self._address(letter.to)
        if (
            row.key.user_id
            and not self.has_a_turn
            and not await self._store.read(lambda tx: outbox.get(tx.db, row.key))
        ):
            return None  # They deleted their data while we waited to open the DM.
        show = partial(self._show, channel_id, row, letter.mode)
        what = f"the {row.key.screen} screen of {row.key.subject}"
        return await in_the_best_form(show, letter.screen, picture, self._api.emojis, what)

    def can_attach(self, row: OutboxRow) -> bool:
        """The bot's own token finds out by trying."""
        return True

    async def _show(
        self, channel_id: int, row: OutboxRow, mode: Mode, screen: Screen, picture: Rendered | None
    ) -> Posted | None:
        mark = digest(screen, picture)
        last = row.message_id if row.channel_id == channel_id else None
        if last and mode is Mode.EDIT and (mark == row.digest or await self._edit(channel_id, last, screen, picture)):
            return Posted(channel_id, last, row.posted_at or 0, mark)
        if row.is_optional:
            return None
        await self._turn()
        message = await self._api.send(channel_id, payload(screen, picture), nonce=row.nonce, silent=not mode.rings)
        message_id = int(message["id"])
        if not shows(message, screen, picture):
            await self._edit(channel_id, message_id, screen, picture)
        if last and last != message_id and mode is Mode.REPLACE and self._pacer.is_crowded:
            await self._store.write(take_downs.owe_after_the_rush, channel_id, last)
        elif last and last != message_id and mode.leaves_one_copy:
            await self.delete(channel_id, last)
        return Posted(channel_id, message_id, self._store.clock(), mark)

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> Posted:
        """A thread has its message's id, so a retry that finds one already there has found the right one."""
        await self._turn()
        try:
            await self._api.open_thread(channel_id, message_id, label(name, 100))
        except discord.HTTPException as error:
            if error.code != Code.HAS_A_THREAD:
                raise
        return Posted(message_id, message_id, self._store.clock(), "")

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        await self._turn()
        await self._api.add_to_thread(thread_id, user_id)

    async def archive_thread(self, thread_id: int) -> None:
        await self._turn()
        await self._api.archive_thread(thread_id)

    async def open_dm(self, user_id: int) -> None:
        """For someone who has just joined or signed up."""
        await self._open_dm(user_id, prompted=True)

    async def _turn(self) -> None:
        if not self.has_a_turn:
            await self._pacer.turn(self._wanted_by)
        self.has_a_turn = False
        await self._pacer.depart()

    async def _address(self, to: int | Person) -> int:
        if isinstance(to, int):
            return to
        known = self._dms.lately_opened.get(to.id) if isinstance(to, UnreadablePerson) else to.dm_channel_id
        return known or await self._open_dm(to.id, prompted=False)

    async def _open_dm(self, user_id: int, *, prompted: bool) -> int:
        if self.has_a_turn and self._dms.is_busy:  # Kept for later, it would be used on top of that second's own.
            self._pacer.give_back()
            self.has_a_turn = False
        channel_id = await self._dms.open(user_id, prompted=prompted, turn=self._turn)
        await self._store.write(deliveries.remember_dm, user_id, channel_id)
        return channel_id

    async def _edit(self, channel_id: int, message_id: int, screen: Screen, picture: Rendered | None) -> bool:
        """False if only a new message will do."""
        if not self.has_a_turn and await self._edit_by_token(message_id, screen, picture):
            return True
        await self._turn()
        try:
            await self._api.edit(channel_id, message_id, payload(screen, picture, edit=True))
        except discord.RateLimited:  # Edits to old messages are rationed, and a long wait is a refusal.
            return False
        except discord.HTTPException as error:
            if error.code in (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.TOO_MANY_OLD_EDITS):
                return False
            raise
        return True

    async def _edit_by_token(self, message_id: int, screen: Screen, picture: Rendered | None) -> bool:
        if (token := self._tokens.for_message(message_id)) is None or not token.has_room or self._api.ban.is_on:
            return False
        try:
            with self._api.ban.watching():
                await token.edit(message_id, **payload(screen, picture, edit=True))
        except TROUBLE as error:
            if isinstance(error, discord.HTTPException) and is_about_the_body(error):
                raise
            log.debug("A token could not edit message %d (%s)", message_id, type(error).__name__)
            self._tokens.forget(message_id)
            return False
        return True

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._turn()
        try:
            await self._api.delete(channel_id, message_id)
        except TROUBLE as error:  # An old message left behind does no harm.
            log.debug("Left an old message in channel %d: %s", channel_id, type(error).__name__)

    async def take_down(self, channel_id: int, message_id: int) -> None:
        """Unlike `delete`, it fails, and so is tried again, until the message is gone or out of our reach."""
        await self._turn()
        try:
            await self._api.delete(channel_id, message_id)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
