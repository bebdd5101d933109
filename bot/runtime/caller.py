"""The person behind a command or a click."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from hashlib import sha256
from typing import NamedTuple

from bot.runtime.refusal import RefusalError


class Rank(IntEnum):
    MEMBER = 0
    MODERATOR = 1
    MANAGER = 2


class Member(NamedTuple):
    """Someone else, as Discord describes them. Whoever is not in the server has the lowest rank."""

    rank: Rank = Rank.MEMBER
    name: str = ""


class AvatarHashes(NamedTuple):
    """Each is empty if they have set none."""

    own: str = ""
    in_this_server: str = ""


@dataclass(frozen=True, slots=True)
class Caller:
    """Who acted, and where."""

    id: int
    name: str
    locale: str = "en-US"
    guild_id: int | None = None
    channel_id: int | None = None
    message_id: int | None = None  # The message whose control they used, unless it is ephemeral.
    parent_id: int | None = None  # The channel that holds this thread.
    is_moderator: bool = False
    is_manager: bool = False
    roles: tuple[int, ...] = ()
    threads_possible: bool = False  # Whether the bot could open threads here.
    in_private_chat: bool = False  # A friend's DM or a group DM: no server, and yet others are reading.
    in_server_without_bot: bool = False  # Reached only because someone has added the app to their account.
    avatars: AvatarHashes | None = None  # None unless Discord has just said.
    # Whether a channel is known to be hidden from them.
    cannot_see: Callable[[int], bool] = field(default=lambda _: False, compare=False, repr=False)
    # What Discord has said of someone else during this interaction, or None if it has said nothing.
    member: Callable[[int], Member | None] = field(default=lambda _: Member(), compare=False, repr=False)

    @property
    def rank(self) -> Rank:
        if self.is_manager:
            return Rank.MANAGER
        return Rank.MODERATOR if self.is_moderator else Rank.MEMBER

    @property
    def is_alone_with_bot(self) -> bool:
        return self.guild_id is None and not self.in_private_chat

    @property
    def is_in_a_chat(self) -> bool:
        """Among other people, where the bot is not."""
        return self.in_private_chat or self.in_server_without_bot

    @property
    def home_id(self) -> int | None:
        """The server that would own a table opened here."""
        return None if self.is_in_a_chat else self.guild_id

    def require_manager(self) -> int:
        """Returns the server that they manage."""
        if not (self.is_manager and self.guild_id):
            raise RefusalError("managers-only")
        return self.guild_id

    def require_server(self) -> int:
        """Returns the server that they are in."""
        if self.guild_id is None or self.is_in_a_chat:
            raise RefusalError("servers-only")
        return self.guild_id

    def require_moderator(self) -> int:
        """Returns the server that they moderate."""
        if not (self.is_moderator and self.guild_id):
            raise RefusalError("moderators-only")
        return self.guild_id

    @property
    def dm_message_id(self) -> int | None:
        return self.message_id if self.is_alone_with_bot else None


def mark(user_id: int, subject: int) -> str:
    """Recognises a person at one table or tournament, without keeping their id there."""
    return sha256(f"{subject}:{user_id}".encode()).hexdigest()[:8]
