"""One transaction's view of the world."""

from dataclasses import dataclass, field

from db import outbox, timers
from db.database import Db
from db.outbox import Key, Owed, Slip

# How long an interaction's own answer has to show a screen before the courier steps in.
ANSWER_GRACE = 4.0


class RefusalError(Exception):
    """An action that was not allowed. It rolls the transaction back, and names a `refusal-` message."""

    def __init__(self, reason: str, **details: str | int | list[int]) -> None:
        """Text is escaped before it is shown, and a list holds channel ids."""
        super().__init__(reason)
        self.reason, self.details = reason, details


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

    @property
    def dm_message_id(self) -> int | None:
        return None if self.guild_id else self.message_id


@dataclass(slots=True)
class Work:
    """A transaction in progress. It notes what the courier and the timekeeper must hear after the commit."""

    db: Db
    now: float
    owed: dict[Key, Owed | None] = field(default_factory=dict)
    next_timer: float = float("inf")
    moves: int = 0

    def owe(self, key: Key, lane: int, *, alert: str = "", delay: float = 0) -> None:
        earlier = self.owed.get(key)
        owed = Owed(key, lane, min(self.now + delay, earlier.due if earlier else float("inf")))
        outbox.owe(self.db, owed, alert)
        self.owed[key] = owed

    def promise(self, key: Key, lane: int, *, alert: str = "") -> Slip | None:
        """Owe a screen that the answer to this interaction will show. Settling the slip calls the courier off."""
        self.owe(key, lane, alert=alert, delay=ANSWER_GRACE)
        return outbox.slip(self.db, key)

    def set_timer(self, kind: str, subject: int, due: float) -> None:
        timers.put(self.db, timers.Timer(kind, subject, due))
        self.next_timer = min(self.next_timer, due)
