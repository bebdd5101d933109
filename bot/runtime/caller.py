"""The person behind a command or a click."""

from dataclasses import dataclass
from hashlib import sha256

from bot.runtime.refusal import RefusalError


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

    def require_manager(self) -> int:
        """Returns the server that they manage."""
        if not (self.is_manager and self.guild_id):
            raise RefusalError("managers-only")
        return self.guild_id

    def mark(self, subject: int) -> str:
        """Recognises this person at one table or tournament, after their id has been deleted from it."""
        return sha256(f"{subject}:{self.id}".encode()).hexdigest()[:8]

    @property
    def dm_message_id(self) -> int | None:
        return None if self.guild_id else self.message_id
