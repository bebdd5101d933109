"""What an interaction in a chat does for that chat's tables, besides getting its own answer."""

from contextlib import suppress

import discord

from bot.delivery.ban import Ban
from bot.delivery.responder import Responder
from bot.delivery.tokens import Tokens
from bot.runtime.caller import Caller
from bot.runtime.store import Store
from bot.services.upkeep import chat_deliveries
from db.database import StorageError, UnreadableError
from db.screen_kinds import ScreenKind

# Discord shows who used which command above its follow-ups, so no other command's token posts in a chat.
ABOUT_TABLES = frozenset({"play", "hand", "games", "leave", "end"})
# The first of these controls that a shared message has says which screen it is.
TELLTALES = {
    "more": ScreenKind.TABLE,
    "leave-lobby": ScreenKind.TABLE,
    "accept": ScreenKind.INVITATION,
    **dict.fromkeys(("hand", "start", "fill", "here"), ScreenKind.PING),
}


def _screen_in(message: discord.Message) -> tuple[ScreenKind, int] | None:
    """And its table. A stale copy is on no record, so only its controls can say."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    ids = ((control.custom_id or "").split(":") for row in rows for control in row.children)
    tables = {name: int(rest[0]) for name, *rest in ids if rest and rest[0].isdecimal()}
    return next(((kind, tables[name]) for name, kind in TELLTALES.items() if name in tables), None)


class ChatTap:
    def __init__(
        self,
        store: Store,
        tokens: Tokens,
        ban: Ban,
        respond: Responder,
        interaction: discord.Interaction,
        caller: Caller,
    ) -> None:
        self._store, self._tokens, self._ban, self._respond = store, tokens, ban, respond
        self._interaction, self._caller = interaction, caller
        message = interaction.message
        self._shared = message if message and not message.flags.ephemeral else None
        self.is_in_a_chat = caller.is_in_a_chat  # Until `chat_deliveries.needs_tokens` has been asked.

    async def take_token(self) -> None:
        """Before a private answer, which would leave the token unable to change the message that was tapped."""
        if self.is_in_a_chat and self._shared and self._tokens.is_wanted_for(self._shared.id):
            await self._respond.without_a_message()

    async def finish(self) -> None:
        """Lend the token. This comes last, so that the person's own answer has first claim on its follow-ups."""
        command, channel_id = self._interaction.command, self._caller.channel_id
        if not (self.is_in_a_chat and channel_id) or (command and command.name not in ABOUT_TABLES):
            return
        await self.take_token()
        if self._respond.has_responded:
            self._tokens.lend(channel_id, self._respond.token)
        with suppress(StorageError, UnreadableError):  # The next tap tries again.
            await self._store.write(chat_deliveries.token_has_come, self._caller)
            if self._shared and (screen := _screen_in(self._shared)):
                message_id = self._shared.id
                if await self._store.write(chat_deliveries.is_left_behind, self._caller, *screen, message_id):
                    await self._tokens.delete(message_id, self._ban)
