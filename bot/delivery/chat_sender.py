"""The requests that deliver one letter to a chat. All of them go on tokens, since the bot's own would be refused."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

import discord

from bot.delivery.api import Api
from bot.delivery.dm_opener import DmOpener
from bot.delivery.errors import AUTOMOD, TROUBLE, Code, is_about_the_body, is_final
from bot.delivery.letter import Mode
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import Rendered, digest, payload
from bot.delivery.plainer import without_a_forbidden_picture
from bot.delivery.sender import Sender
from bot.delivery.tokens import Token, Tokens
from bot.runtime.store import Store
from bot.screens.parts import Screen
from bot.screens.words import words_in
from bot.services.upkeep import chat_deliveries
from db.outbox import OutboxRow, Posted
from db.screen_kinds import ScreenKind
from db.table_facts import Table

log = logging.getLogger(__name__)
LAST_CHANCE = 120.0  # A table whose token has less left is moved to a newer one, while the old copy can be deleted.
Request = Callable[..., Awaitable[Mapping[str, Any]]]


class NoTokenError(Exception):
    """The screen stays owed, and waits for the next tap in its chat."""


class ChatSender(Sender):
    def __init__(self, api: Api, store: Store, pacer: Pacer, dms: DmOpener, tokens: Tokens, table: Table) -> None:
        super().__init__(api, store, pacer, dms, tokens, 0, has_a_turn=False)
        self._table = table

    def can_attach(self, row: OutboxRow) -> bool:
        token = self._tokens.for_message(row.message_id) or self._tokens.for_posting(row.lane)
        return token is not None and token.may_attach

    async def _show(
        self, channel_id: int, row: OutboxRow, mode: Mode, screen: Screen, picture: Rendered | None
    ) -> Posted | None:
        await self._api.ban.wait_out()
        mark, last = digest(screen, picture), row.message_id
        may_post = chat_deliveries.is_worth_posting(self._table, row, self._store.clock())
        stays = last and mode is Mode.EDIT and not (may_post and self._is_time_to_move(row))
        if last and stays and (mark == row.digest or await self._edit(channel_id, last, screen, picture)):
            return Posted(channel_id, last, row.posted_at or 0, mark)
        if not may_post or (last and mode is Mode.EDIT and row.key.screen is not ScreenKind.TABLE):
            return None
        message_id = await self._post(row, screen, picture, silent=not mode.rings)
        if message_id is None:
            return None
        if last and mode.leaves_one_copy:
            await self.delete(channel_id, last)
        return Posted(channel_id, message_id, self._store.clock(), mark)

    def _is_time_to_move(self, row: OutboxRow) -> bool:
        old, new = self._tokens.for_message(row.message_id), self._tokens.for_posting(row.lane)
        if row.key.screen is not ScreenKind.TABLE or old is None or new is None or new.may_be_hidden:
            return False
        return old.seconds_left < LAST_CHANCE < new.seconds_left / 2

    async def _edit(self, channel_id: int, message_id: int, screen: Screen, picture: Rendered | None) -> bool:
        if (token := self._tokens.for_message(message_id)) is None:
            return False
        try:
            await self._on(token, partial(token.edit, message_id), screen, picture, edit=True)
        except discord.HTTPException as error:
            _raise_unless_the_tokens_fault(error)
            self._tokens.forget(message_id)
            return False
        return True

    async def _post(self, row: OutboxRow, screen: Screen, picture: Rendered | None, *, silent: bool) -> int | None:
        """None if the lobby has been closed instead, since nobody could see it."""
        while token := self._tokens.for_posting(row.lane):
            try:
                sent = await self._on(token, partial(token.send, silent=silent), screen, picture, edit=False)
            except discord.HTTPException as error:
                _raise_unless_the_tokens_fault(error)
                token.stop_posting()
                continue
            message_id = int(sent["id"])
            if not sent.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
                self._tokens.note(message_id, token)
                return message_id
            token.stop_posting()
            if await self._was_hidden(row, token, message_id):
                return None
        raise NoTokenError

    async def _on(
        self, token: Token, request: Request, screen: Screen, picture: Rendered | None, *, edit: bool
    ) -> Mapping[str, Any]:
        async def show(allowed: Rendered | None) -> Mapping[str, Any]:
            if picture and not allowed:
                token.may_attach = False  # Asking again and again earns a ban.
            with self._api.ban.watching():
                return await request(**payload(screen, allowed, edit=edit))

        return await without_a_forbidden_picture(show, picture if token.may_attach else None)

    async def _was_hidden(self, row: OutboxRow, token: Token, message_id: int) -> bool:
        """Only the person who tapped can see it, so it is changed to tell them why. True if that closes the table."""
        is_last_hope = self._tokens.for_posting(row.lane) is None
        is_closed = is_last_hope and await self._store.write(chat_deliveries.close_unseen_lobby, row.key)
        text = words_in(token.locale)("refusal-answers-are-private" if is_closed else "chat-answer-was-private")
        try:
            with self._api.ban.watching():
                await token.edit(message_id, **payload(Screen(content=text), edit=True))
        except TROUBLE as error:
            log.debug("Could not explain a private answer (%s)", type(error).__name__)
        return is_closed

    async def delete(self, channel_id: int, message_id: int) -> None:
        """One that no token can reach stays, until someone taps it."""
        await self._api.ban.wait_out()
        await self._tokens.delete(message_id, self._api.ban)


def _raise_unless_the_tokens_fault(error: discord.HTTPException) -> None:
    if error.code in AUTOMOD:  # Another token would be refused the same words. The next change brings new ones.
        raise NoTokenError from error
    is_refused = is_final(error) or error.status == 401 or error.code == Code.TOO_MANY_OLD_EDITS
    if is_about_the_body(error) or not is_refused:
        raise error
    log.debug("A chat's token was refused (Discord's code %d)", error.code)
