"""Every kind of screen that the outbox can owe. Delivery, urgency and clean-up all follow from this list."""

from enum import Enum, StrEnum, auto
from typing import Self


class Subject(Enum):
    """What the number in an outbox key counts. The screen is deleted with it."""

    TABLE = auto()
    TOURNAMENT = auto()
    PAIRING = auto()
    BULLETIN = auto()
    SEASON = auto()
    SERVER = auto()
    MOD_ACT = auto()
    MESSAGE = auto()  # Discord's id for it.
    PERSON = auto()  # The number is 0, and the key's user says who.

    @property
    def is_slow_to_read(self) -> bool:
        return self in (Subject.TOURNAMENT, Subject.BULLETIN, Subject.SEASON)


class Queue(Enum):
    """Each channel and person has one of each, so what comes in hundreds, or is rationed, holds up nothing else."""

    MAIN = auto()
    CALLS = auto()
    BULK = auto()
    RATIONED = auto()


# Seconds that a screen may wait behind newer ones. Whatever calls a player to move goes first.
URGENT, USUAL, UNHURRIED = 0.0, 12.0, 60.0


class ScreenKind(StrEnum):
    """Its stored name, its subject, its patience and its queue. A few are requests with nothing to show."""

    TABLE = "table", Subject.TABLE, USUAL
    CLOSING = "closing", Subject.TABLE, USUAL
    HAND = "hand", Subject.TABLE, URGENT
    PING = "ping", Subject.TABLE, URGENT, Queue.CALLS  # The call in the channel, when a DM cannot reach a player.
    INVITATION = "invitation", Subject.TABLE, USUAL
    INVITATION_DM = "invitation-dm", Subject.TABLE, USUAL
    NOTIFY_ME = "notify-me", Subject.TABLE, UNHURRIED
    WELCOME = "welcome", Subject.SERVER, USUAL
    MOD_ACT = "mod-act", Subject.MOD_ACT, UNHURRIED, Queue.BULK
    TAKE_DOWN = "take-down", Subject.MESSAGE, UNHURRIED, Queue.BULK  # A forgotten person's, or one replaced.
    REMINDER = "reminder", Subject.PERSON, USUAL
    DM_CHANNEL = "dm-channel", Subject.PERSON, URGENT
    TOURNAMENT = "tournament", Subject.TOURNAMENT, USUAL
    ENTRANT = "entrant", Subject.TOURNAMENT, USUAL
    NEXT_CUP = "next-cup", Subject.TOURNAMENT, UNHURRIED  # A series asks someone back, or has entered them.
    ORGANISER_DM = "organiser-dm", Subject.TOURNAMENT, USUAL  # Players' calls to the organiser.
    ORGANISER_CALL = "organiser-call", Subject.TOURNAMENT, USUAL  # The same in the channel, when no DM can reach them.
    BULLETIN = "bulletin", Subject.BULLETIN, URGENT
    CHAMPION = "champion", Subject.SEASON, USUAL
    PAIRING = "pairing", Subject.PAIRING, USUAL, Queue.BULK
    THREAD = "thread", Subject.PAIRING, USUAL, Queue.RATIONED
    THREAD_MEMBER = "thread-member", Subject.PAIRING, UNHURRIED, Queue.BULK
    ARCHIVE = "archive", Subject.PAIRING, UNHURRIED

    subject: Subject
    patience: float
    queue: Queue

    def __new__(
        cls, name: str, subject: Subject = Subject.TABLE, patience: float = 0, queue: Queue = Queue.MAIN
    ) -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.subject, kind.patience, kind.queue = name, subject, patience, queue
        return kind
