"""What an interaction says: who acted, where, and with what. `Call` adds the answering."""

from typing import Any

import discord

from bot.delivery import roles
from bot.delivery.installing import BotMissingError, needs_missing_bot
from bot.delivery.permissions import caller_may_post, caller_of, can_see, missing_permissions
from bot.delivery.tokens import Token
from bot.runtime.refusal import RefusalError
from bot.screens.words import words_in
from bot.services.lobbies.invitations import Invitee
from bot.services.tournaments.champion_role import RoleFacts


class Incoming:
    """Nothing here makes a request or reads the database."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self.caller = interaction, caller_of(interaction)
        self.words = words_in(self.caller.locale)  # Until their settings have been read.
        self.is_confirmed = False
        self._token = Token(interaction)
        self._needs_missing_bot = needs_missing_bot(interaction)

    @property
    def values(self) -> list[str]:
        """What was picked in a select menu."""
        data: Any = self._interaction.data
        return list(data.get("values", []))

    @property
    def typed(self) -> str:
        """What was typed into a form. Empty for a click."""
        data: Any = self._interaction.data
        return "".join(row.get("component", {}).get("value") or "" for row in data.get("components", []))

    @property
    def picked_people(self) -> list[Invitee]:
        """Those picked in a menu of people."""
        data: Any = self._interaction.data
        members, users = (data.get("resolved", {}).get(kind, {}) for kind in ("members", "users"))
        if self.caller.is_in_a_chat:  # Discord does not say who is in it.
            members = users
        return [Invitee(int(one), is_member=one in members and not users[one].get("bot")) for one in self.values]

    def can_see(self, channel_id: int | None) -> bool:
        member = self._interaction.user
        return channel_id == self.caller.channel_id or (
            isinstance(member, discord.Member) and can_see(member, channel_id)
        )

    def role(self, role_id: int) -> RoleFacts | None:
        return roles.facts_of(self._interaction.guild, role_id)

    def is_above(self, role_id: int) -> bool:
        return roles.is_below(self._interaction.user, role_id)

    @property
    def is_private(self) -> bool:
        """Whether nobody else can see the message that was clicked."""
        message = self._interaction.message
        return message is not None and (message.flags.ephemeral or self.caller.is_alone_with_bot)

    @property
    def is_passing(self) -> bool:
        """Whether the message that was clicked is an ephemeral one."""
        return self._interaction.message is not None and self._interaction.message.flags.ephemeral

    def require_bot(self) -> None:
        """Answer with the invite link if this needs the bot, and the server has only its commands."""
        if self._needs_missing_bot:
            raise BotMissingError

    def require_permissions(self) -> None:
        """Refuse unless the bot can keep a table in this channel."""
        self.require_bot()
        if self._token.may_be_hidden:
            raise RefusalError("answers-are-private")
        interaction = self._interaction
        missing = missing_permissions(interaction.channel, interaction.app_permissions)
        if missing and interaction.guild_id and not self.caller.is_in_a_chat:
            names = (self.words(f"permission-{name.replace('_', '-')}") for name in missing)
            raise RefusalError("permissions", missing=self.words.listing(names))

    def require_own_voice(self) -> None:
        """Refuse to post for someone who could not post here themselves."""
        if not caller_may_post(self._interaction):
            raise RefusalError("cannot-share-here")
