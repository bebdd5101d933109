"""What a composer hands to the courier, and the register of composers."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.runtime.transaction import Transaction
from bot.screens.parts import Screen
from bot.services.tables.ringing import Way
from bot.services.upkeep.deliveries import Afterwards, removed
from db.outbox import OutboxRow, Posted
from db.people import Person
from db.screen_kinds import ScreenKind


class Mode(Enum):
    NOTIFY = auto()  # A new message.
    REPLACE = auto()  # A new message, then delete the last.
    POST_QUIETLY = auto()  # A new message that rings no phone.
    EDIT = auto()  # Change the screen's last message, or post quietly if there is none.
    REPOST = auto()  # Post quietly, then delete the last message.

    @property
    def rings(self) -> bool:
        return self in (Mode.NOTIFY, Mode.REPLACE)

    @property
    def leaves_one_copy(self) -> bool:
        """Whether a new message means deleting the last."""
        return self in (Mode.EDIT, Mode.REPOST, Mode.REPLACE)


# How to send what `ringing` has decided on: in place of the screen's last message, or as one more.
REPLACING = {Way.RING: Mode.REPLACE, Way.HOLD: Mode.REPLACE, Way.SILENT: Mode.REPOST, Way.EDIT: Mode.EDIT}
ADDING = {Way.RING: Mode.NOTIFY, Way.HOLD: Mode.NOTIFY, Way.SILENT: Mode.POST_QUIETLY, Way.EDIT: Mode.EDIT}


class Place(NamedTuple):
    """A server that someone must still be in, to be called."""

    guild_id: int
    channel_id: int | None = None  # One that they must be able to see.
    is_routine: bool = False  # Having seen them there within the hour will do.
    others: tuple[int, ...] = ()  # Worth asking about at the same time, since they may have come back.


@dataclass(frozen=True, slots=True)
class Letter:
    """`to` is a channel, or a person for a DM."""

    screen: Screen
    to: int | Person
    mode: Mode
    not_before: float = 0
    afterwards: Afterwards | None = None  # Runs in the transaction that records the delivery, or gives up on it.
    otherwise: int | None = None  # Another channel, if `to` refuses us.
    only_if_in: Place | None = None  # Said of the key's user. Failing that, a message to be edited is removed.


class Errands(Protocol):
    """What a request can have done. The sender does them."""

    async def open_dm(self, user_id: int) -> None: ...
    async def open_thread(self, channel_id: int, message_id: int, name: str) -> Posted: ...
    async def add_to_thread(self, thread_id: int, user_id: int) -> None: ...
    async def archive_thread(self, thread_id: int) -> None: ...
    async def delete(self, channel_id: int, message_id: int) -> None: ...
    async def take_down(self, channel_id: int, message_id: int) -> None: ...


@dataclass(frozen=True, slots=True)
class Request:
    """Something owed that is no message. If Discord refuses it, it is done without."""

    to: int | Person
    make: Callable[[Errands], Awaitable[Posted | None]]
    not_before: float = 0
    afterwards: Afterwards | None = None


Outgoing = Letter | Request
Composer = Callable[[Transaction, OutboxRow], Outgoing | None]

COMPOSERS: dict[ScreenKind, Composer] = {}


def composes(kind: ScreenKind) -> Callable[[Composer], Composer]:
    """Mark the function that draws a kind of screen from the latest state. None means nothing to say."""

    def register(composer: Composer) -> Composer:
        COMPOSERS[kind] = composer
        return composer

    return register


def kept_current(row: OutboxRow) -> Mode:
    """A channel's one message about something is edited in place, and posted again only if asked."""
    return Mode.REPOST if row.alert else Mode.EDIT


def removal(row: OutboxRow) -> Request | None:
    """For a message that has served its purpose."""
    channel_id, message_id = row.channel_id, row.message_id
    if channel_id is None or message_id is None:
        return None
    return Request(channel_id, lambda sender: sender.delete(channel_id, message_id), afterwards=removed)
