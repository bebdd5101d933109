"""What a writer hands to the courier, and the register of writers."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from bot.runtime.transaction import Transaction
from bot.screens.parts import Screen
from bot.services.upkeep.deliveries import Afterwards
from db.outbox import OutboxRow, Posted
from db.people import Person
from db.screen_kinds import ScreenKind

if TYPE_CHECKING:
    from bot.delivery.sender import Sender


class Mode(Enum):
    NOTIFY = auto()  # A new message.
    REPLACE = auto()  # A new message, then delete the last.
    POST_QUIETLY = auto()  # A new message that rings no phone.
    EDIT = auto()  # Change the screen's last message, or post quietly if there is none.
    REPOST = auto()  # Post quietly, then delete the last message.


@dataclass(frozen=True, slots=True)
class Letter:
    """`to` is a channel, or a person for a DM."""

    screen: Screen
    to: int | Person
    mode: Mode
    not_before: float = 0
    afterwards: Afterwards | None = None  # Runs in the transaction that records the delivery, or gives up on it.


@dataclass(frozen=True, slots=True)
class Request:
    """Something owed that is no message. If Discord refuses it, it is done without."""

    to: int | Person
    make: Callable[["Sender"], Awaitable[Posted | None]]
    not_before: float = 0
    afterwards: Afterwards | None = None


Outgoing = Letter | Request
Writer = Callable[[Transaction, OutboxRow], Outgoing | None]

WRITERS: dict[ScreenKind, Writer] = {}


def writes(kind: ScreenKind) -> Callable[[Writer], Writer]:
    """Mark the function that draws a kind of screen from the latest state. None means nothing to say."""

    def register(writer: Writer) -> Writer:
        WRITERS[kind] = writer
        return writer

    return register


def kept_current(row: OutboxRow) -> Mode:
    """A channel's one message about something is edited in place, and posted again only if asked."""
    return Mode.REPOST if row.alert else Mode.EDIT
