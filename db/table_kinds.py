"""What sort of table it is. Shared code asks it questions, and names a kind only to reach what is that kind's own."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field


class _Usual:
    """The usual answers. A kind states those in which it differs."""

    is_solo = False  # One person against computers, with no shared message and nothing for others to see.
    has_clock = True
    sends_hands = True  # Without this, a hand is shown only when its player asks.
    gives_hints = False
    offers_rematch = True
    is_whole_game = True  # Played from the deal. No other has a record or a deal hash, or counts for anything.
    players_decide = True  # They may end it, go on without someone, and keep it waiting while they are away.
    needs_result = False  # However it ends, and however little was played.

    is_reached_by_tokens = False  # The bot is not in its channel, so only someone's recent tap can post or edit there.

    is_rated = False
    is_private = False  # By invitation only.
    is_on_hold = False
    is_final = False  # Its first move closes the picks.
    parent_id: int | None = None  # The channel that holds its thread.
    fallback_channel_id: int | None = None  # Where it goes if it has no channel of its own.
    round_deadline: float | None = None  # No turn outlasts it.
    round_ends_at: float | None = None  # The same, once its players have been warned.

    @property
    def is_open_to_all(self) -> bool:
        """Whether a stranger may take a seat that is free."""
        return False


@dataclass(slots=True)
class InServer(_Usual):
    """Opened with `/play` in a server's channel."""

    guild_id: int
    parent_id: int | None = None
    is_private: bool = False
    is_rated: bool = True
    name: Literal["server"] = "server"

    @property
    def is_open_to_all(self) -> bool:
        return not self.is_private


@dataclass(slots=True)
class InChat(_Usual):
    """Opened with `/play` in a friend's DM, a group DM, or a server that does not have the bot."""

    server_id: int | None = None  # Where the channel is. The table is in none of that server's lists or figures.
    parent_id: int | None = None
    is_private: bool = False
    name: Literal["chat"] = "chat"

    guild_id: ClassVar[None] = None
    is_reached_by_tokens = True

    @property
    def is_open_to_all(self) -> bool:
        return not self.is_private


@dataclass(slots=True)
class Practice(_Usual):
    name: Literal["practice"] = "practice"

    guild_id: ClassVar[None] = None
    is_solo = True
    gives_hints = True


@dataclass(slots=True)
class Retry(_Usual):
    """A second try against computers, from a position in one's own finished game."""

    table_id: int  # That game, which may have been deleted since.
    number: int  # How many moves had been made there.
    name: Literal["retry"] = "retry"

    guild_id: ClassVar[None] = None
    is_solo = True
    gives_hints = True
    offers_rematch = False
    is_whole_game = False


@dataclass(slots=True)
class DailyAttempt(_Usual):
    guild_id: int
    daily_id: int
    name: Literal["daily"] = "daily"

    is_solo = True
    has_clock = False
    sends_hands = False
    offers_rematch = False


@dataclass(slots=True)
class TournamentGame(_Usual):
    guild_id: int
    tournament_id: int
    fallback_channel_id: int | None = None  # The tournament's own.
    is_on_hold: bool = False
    round_deadline: float | None = None
    round_ends_at: float | None = None
    name: Literal["tournament"] = "tournament"
    is_final: bool = False

    is_rated = True
    offers_rematch = False
    players_decide = False
    needs_result = True


Kind = Annotated[InServer | InChat | Practice | Retry | DailyAttempt | TournamentGame, Field(discriminator="name")]
