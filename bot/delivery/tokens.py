"""The tokens of recent interactions in shared places, and which messages each can still change.

Requests on them are outside Discord's overall limit. They live only in memory, so a restart loses them.
"""

import logging
from collections.abc import Mapping
from typing import Any

import discord
from cachetools import TTLCache

from bot.delivery.api import Webhook
from bot.delivery.ban import Ban
from bot.delivery.errors import TROUBLE
from bot.delivery.open_messages import TOKEN_LIFE
from bot.delivery.permissions import hides_our_answers
from bot.delivery.window import Window
from bot.runtime.clock import loop_time

log = logging.getLogger(__name__)
MOST_KEPT, MOST_IN_A_CHAT = 20_000, 4
FOLLOW_UPS = 5  # All that Discord allows an interaction that rests on a person's own install.
REQUESTS, WINDOW = 5, 2.1  # A token takes about five requests in two seconds.
KEPT_FOR_A_HAND = 2  # Of those, since a hand may be on the same token as the table.
WORTH_RENEWING = 10 * 60  # With less than this left, a tap is answered in the way that gives a new token.


class Token:
    """One interaction's token. Every request waits until it fits the token's own rate limit."""

    __slots__ = ("_webhook", "_window", "follow_ups", "lapses_at", "locale", "may_attach", "may_be_hidden", "original")

    def __init__(self, interaction: discord.Interaction) -> None:
        self._webhook, self.lapses_at = Webhook(interaction), loop_time() + TOKEN_LIFE
        self._window = Window(REQUESTS, WINDOW)
        self.original: int | None = None  # The message that the response posted or updated.
        self.follow_ups, self.locale = 0, interaction.locale.value
        self.may_attach = interaction.context.dm_channel or interaction.app_permissions.attach_files
        self.may_be_hidden = hides_our_answers(interaction)

    @property
    def seconds_left(self) -> float:
        return max(self.lapses_at - loop_time(), 0)

    @property
    def has_room(self) -> bool:
        """Whether a request could go at once, and still leave room for a hand's."""
        return self._window.used < REQUESTS - KEPT_FOR_A_HAND

    @property
    def can_post(self) -> bool:
        return self.seconds_left > 0 and self.follow_ups < FOLLOW_UPS

    def stop_posting(self) -> None:
        self.follow_ups = FOLLOW_UPS

    async def send(self, **message: Any) -> Mapping[str, Any]:
        self.follow_ups += 1
        await self._window.turn()
        return await self._webhook.send(**message)

    async def edit(self, message_id: int | None, **message: Any) -> Mapping[str, Any]:
        """None means the interaction's own message."""
        await self._window.turn()
        return await self._webhook.edit(self._path(message_id), **message)

    async def delete(self, message_id: int) -> None:
        await self._window.turn()
        await self._webhook.delete(self._path(message_id))

    def _path(self, message_id: int | None) -> int | None:
        return None if message_id == self.original else message_id


class Tokens:
    def __init__(self) -> None:
        self._by_message: TTLCache[int, Token] = TTLCache(MOST_KEPT, TOKEN_LIFE, loop_time)
        self._by_chat: TTLCache[int, list[Token]] = TTLCache(MOST_KEPT, TOKEN_LIFE, loop_time)  # The best first.

    def lend(self, channel_id: int, token: Token) -> None:
        """That token may post in that chat."""
        lent = sorted([token, *self._able_to_post(channel_id)], key=lambda one: (one.may_be_hidden, -one.lapses_at))
        self._by_chat[channel_id] = lent[:MOST_IN_A_CHAT]

    def for_posting(self, channel_id: int) -> Token | None:
        return next(iter(self._able_to_post(channel_id)), None)

    def _able_to_post(self, channel_id: int) -> list[Token]:
        return [one for one in self._by_chat.get(channel_id, ()) if one.can_post]

    def note(self, message_id: int, token: Token) -> None:
        """That token can change that shared message. The one that will last longest is kept."""
        if token.seconds_left >= self._seconds_left(message_id):
            self._by_message[message_id] = token

    def for_message(self, message_id: int | None) -> Token | None:
        token = self._by_message.get(message_id or 0)
        return token if token and token.seconds_left else None

    def is_wanted_for(self, message_id: int) -> bool:
        """Renewing makes a hand a follow-up, on which Discord has a hidden limit, so not every tap does it."""
        return self._seconds_left(message_id) < WORTH_RENEWING

    async def delete(self, message_id: int, ban: Ban) -> None:
        """If a token can. An old message left behind does no harm."""
        if token := self.for_message(message_id):
            self.forget(message_id)
            try:
                with ban.watching():
                    await token.delete(message_id)
            except TROUBLE as error:
                log.debug("Left message %d behind (%s)", message_id, type(error).__name__)

    def forget(self, message_id: int) -> None:
        self._by_message.pop(message_id, None)

    def _seconds_left(self, message_id: int) -> float:
        token = self.for_message(message_id)
        return token.seconds_left if token else 0
