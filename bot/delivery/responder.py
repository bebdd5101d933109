"""An interaction has one direct response, which must come within three seconds. This keeps track of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

import discord

from bot.delivery.app_emojis import AppEmojis
from bot.delivery.ban import Ban
from bot.delivery.command_links import CommandLinks
from bot.delivery.errors import AUTOMOD, TROUBLE, Code
from bot.delivery.open_messages import OpenMessage
from bot.delivery.payloads import Rendered, modal, payload
from bot.delivery.plainer import in_the_best_form, without_a_forbidden_picture
from bot.delivery.tokens import Token, Tokens
from bot.screens.parts import Form, Screen

log = logging.getLogger(__name__)
T = TypeVar("T")
Send = Callable[..., Awaitable[Any]]

DEFER_AFTER = 0.25


class Shown(NamedTuple):
    """An answer that is on screen, and how to change it."""

    message_id: int
    edit: Send
    delete: Callable[[], Awaitable[None]] | None  # Only for a message that is not lasting.


class TokenRequests:
    """Makes requests with an interaction's token. It keeps no interaction, so an open hand can keep it cheaply."""

    def __init__(self, links: CommandLinks, emojis: AppEmojis, ban: Ban) -> None:
        self._links, self._emojis, self._ban = links, emojis, ban
        self.message_has_gone = False  # That is why the last request failed.
        self.was_blocked = False  # Or that: the server's AutoMod.

    async def show(self, send: Send, screen: Screen, picture: Rendered | None, *, edit: bool = False) -> Any:
        async def show(form: Screen, shown: Rendered | None) -> Any:
            return await without_a_forbidden_picture(lambda allowed: send(**payload(form, allowed, edit=edit)), shown)

        linked = self._links.added_to(screen)
        return await self.attempt(in_the_best_form(show, linked, picture, self._emojis, "an answer"))

    def opened(self, shown: Shown, lapses_at: float) -> OpenMessage:
        async def edit(newer: Screen, picture: Rendered | None) -> bool:
            return bool(await self.show(shown.edit, newer, picture, edit=True))

        delete = shown.delete
        remove = delete and (lambda: self.attempt(delete()))
        return OpenMessage(shown.message_id, edit, remove, lapses_at, self._ban)

    async def whisper_later(self, token: Token, screen: Screen) -> OpenMessage | None:
        """A private message, some time after the interaction's own answer."""
        if self._ban.is_on or not token.can_post:
            return None
        if not (sent := await self.show(partial(token.send, ephemeral=True), screen, None)):
            return None
        message_id = int(sent["id"])
        shown = Shown(message_id, partial(token.edit, message_id), partial(token.delete, message_id))
        return self.opened(shown, token.lapses_at)

    async def attempt(self, request: Awaitable[T]) -> T | None:
        """A lost answer loses nothing else: what was committed stands, and the outbox covers what was owed."""
        try:
            with self._ban.watching():
                return await request
        except TROUBLE as error:
            code = getattr(error, "code", None)
            self.message_has_gone = code == Code.UNKNOWN_MESSAGE
            self.was_blocked = code in AUTOMOD
            if code not in (Code.ALREADY_ACKNOWLEDGED, Code.UNKNOWN_MESSAGE, *AUTOMOD):
                log.warning("Could not answer an interaction (%s, code %s)", type(error).__name__, code)
            return None


class Responder(TokenRequests):
    def __init__(
        self,
        interaction: discord.Interaction,
        token: Token,
        links: CommandLinks,
        emojis: AppEmojis,
        ban: Ban,
        tokens: Tokens,
        *,
        public: bool,
    ) -> None:
        super().__init__(links, emojis, ban)
        self._interaction, self._public = interaction, public
        self._tokens, self.token = tokens, token
        self._timer: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[None] | None = None
        self._acknowledged = False
        self._thinking = False  # A deferred command's placeholder is waiting for its text.

    @property
    def has_responded(self) -> bool:
        """Until it has, the token is good for nothing else."""
        return self._interaction.response.is_done()

    def defer_if_slow(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def privately(self, screen: Screen, picture: Rendered | None) -> Shown | None:
        interaction = self._interaction
        if await self._is_first():
            sent = await self.show(partial(interaction.response.send_message, ephemeral=True), screen, picture)
            return self._original(sent.message_id or 0) if sent else None
        thinking, self._thinking = self._thinking, False
        if thinking and self._public:
            await self.attempt(interaction.delete_original_response())
        elif thinking:
            sent = await self.show(interaction.edit_original_response, screen, picture, edit=True)
            return self._original(sent.id) if sent else None
        sent = await self.show(partial(self.token.send, ephemeral=True), screen, picture)
        return self._shown(int(sent["id"])) if sent else None

    async def in_place(self, screen: Screen, picture: Rendered | None) -> Shown | None:
        """Change the message that was clicked."""
        interaction, message = self._interaction, self._interaction.message
        is_first = await self._is_first()
        edit: Send = interaction.response.edit_message if is_first else partial(self.token.edit, None)
        if message and await self.show(edit, screen, picture, edit=True):
            self._has_updated()
            return self._original(message.id, is_ephemeral=message.flags.ephemeral)
        if self.message_has_gone or self.was_blocked:  # Discord has not counted that as the response.
            self._acknowledged = not is_first
        return None

    async def publicly(self, screen: Screen, picture: Rendered | None) -> Shown | None:
        """For a command. The answer can be deleted only if the server has made it private all the same."""
        interaction, is_first = self._interaction, await self._is_first()
        self._thinking = False
        if is_first and (sent := await self.show(interaction.response.send_message, screen, picture)):
            return self._announced(sent.message_id or 0, is_ephemeral=sent.is_ephemeral())
        if self.was_blocked:
            self._acknowledged = False
            return None
        message = await self.show(interaction.edit_original_response, screen, picture, edit=True)
        self._thinking = self.was_blocked
        return self._announced(message.id, is_ephemeral=message.flags.ephemeral) if message else None

    async def in_a_new_message(self, screen: Screen, picture: Rendered | None) -> None:
        """For a click. Everyone sees it."""
        send = self._interaction.response.send_message if await self._is_first() else self.token.send
        await self.show(send, screen, picture)

    async def with_a_form(self, form: Form) -> bool:
        """False if the answer has been deferred, since a form must be the direct response."""
        if is_first := await self._is_first():
            await self.attempt(self._interaction.response.send_modal(modal(form)))
        return is_first

    async def without_a_message(self) -> None:
        if await self._is_first() and await self.attempt(self._interaction.response.defer()) is not None:
            self._has_updated()

    def _has_updated(self) -> None:
        """Only after an update, or a deferred one, can a click's token change the message that was clicked."""
        message = self._interaction.message
        if message and not message.flags.ephemeral and not self._interaction.context.dm_channel:
            self._shares(message.id)

    def _announced(self, message_id: int, *, is_ephemeral: bool) -> Shown:
        if is_ephemeral:
            self.token.stop_posting()
        else:
            self._shares(message_id)
        return self._original(message_id, is_ephemeral=is_ephemeral)

    def _shares(self, message_id: int) -> None:
        self.token.original = message_id
        self._tokens.note(message_id, self.token)

    def _original(self, message_id: int, *, is_ephemeral: bool = True) -> Shown:
        self.token.original = message_id
        return self._shown(message_id, is_ephemeral=is_ephemeral)

    def _shown(self, message_id: int, *, is_ephemeral: bool = True) -> Shown:
        delete = partial(self.token.delete, message_id) if is_ephemeral else None
        return Shown(message_id, partial(self.token.edit, message_id), delete)

    def _start_deferring(self) -> None:
        self._acknowledged, self._thinking = True, self._interaction.message is None
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        if await self.attempt(self._interaction.response.defer(ephemeral=not self._public, thinking=self._thinking)):
            self._has_updated()

    async def _is_first(self) -> bool:
        """Claim the direct response, if it is still free."""
        self.stop_timer()
        if self._deferral:
            await self._deferral
        first, self._acknowledged = not self._acknowledged, True
        return first
