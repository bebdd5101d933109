"""Every kind of screen that the outbox can owe. Delivery, urgency and clean-up all follow from this list."""

from enum import Enum, StrEnum, auto
from typing import Self


class Subject(Enum):
    """What the number in an outbox key counts. The screen is deleted with it."""

    TABLE = auto()
    TOURNAMENT = auto()
    PAIRING = auto()
    BULLETIN = auto()
    PERSON = auto()  # The number is 0, and the key's user says who.

    @property
    def is_slow_to_read(self) -> bool:
        return self in (Subject.TOURNAMENT, Subject.BULLETIN)


# Seconds that a screen may wait behind newer ones. Whatever calls a player to move goes first.
URGENT, USUAL = 0.0, 12.0


class ScreenKind(StrEnum):
    """Its stored name, its subject, and its patience."""

    TABLE = "table", Subject.TABLE, USUAL
    CLOSING = "closing", Subject.TABLE, USUAL
    HAND = "hand", Subject.TABLE, URGENT
    PING = "ping", Subject.TABLE, URGENT  # The call in the channel, when a DM cannot reach a player.
    REMINDER = "reminder", Subject.PERSON, USUAL
    TOURNAMENT = "tournament", Subject.TOURNAMENT, USUAL
    ENTRANT = "entrant", Subject.TOURNAMENT, USUAL
    BULLETIN = "bulletin", Subject.BULLETIN, URGENT
    PAIRING = "pairing", Subject.PAIRING, USUAL
    THREAD = "thread", Subject.PAIRING, -3600.0  # A table starts once it has its thread.

    subject: Subject
    patience: float

    def __new__(cls, name: str, subject: Subject = Subject.TABLE, patience: float = USUAL) -> Self:
        """The defaults only let a kind be looked up by its name."""
        kind = str.__new__(cls, name)
        kind._value_, kind.subject, kind.patience = name, subject, patience
        return kind
