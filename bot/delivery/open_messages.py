"""A message that the token of a click can still change.

Such edits are outside Discord's overall limit. Tokens live only in memory, so a restart loses them.
"""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from bot.delivery.ban import Ban
from bot.delivery.payloads import Rendered
from bot.runtime.clock import loop_time
from bot.screens.parts import Screen

TOKEN_LIFE = 14.5 * 60  # Discord gives 15 minutes, which leaves time for a last edit.
BETWEEN_EDITS = 0.45  # A token takes about five requests in two seconds.
LONGEST_EDIT = 3.0  # Nothing waits longer for one.


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class OpenMessage:
    id: int
    edit: Callable[[Screen, Rendered | None], Awaitable[bool]]  # False if Discord would not have it.
    remove: Callable[[], Coroutine[Any, Any, object]] | None  # None for a message that lasts.
    lapses_at: float  # On the event loop's clock.
    ban: Ban

    @property
    def seconds_left(self) -> float:
        return self.lapses_at - loop_time()

    @property
    def has_lapsed(self) -> bool:
        return self.seconds_left <= 0
