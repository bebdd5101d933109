"""One message on its way."""

from dataclasses import dataclass
from typing import Self

from bot.screens.parts import Screen
from db.outbox import Slip
from db.people import Person


@dataclass(frozen=True, slots=True)
class Letter:
    """`to` is a channel, or a person for a DM. Unless `fresh`, it edits the screen's last message."""

    screen: Screen
    to: int | Person
    fresh: bool = False
    silent: bool = False
    replaces: bool = False  # Delete the last message once the fresh one is up.
    not_before: float = 0
    pictures: bool = False
    thread_on: int | None = None  # Not a message at all: open a thread on this one, named by the screen's title.

    @classmethod
    def kept_current(cls, screen: Screen, channel_id: int, slip: Slip, *, pictures: bool) -> Self:
        """A channel's one message about something: edited in place, and posted again only if asked."""
        return cls(screen, channel_id, fresh=bool(slip.alert), silent=True, replaces=True, pictures=pictures)
