"""The second tap of a pair does nothing, even if the first has put another control under the finger.

Only what a person's own tap has just drawn is in question. When it was drawn is kept only in memory.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import discord
from cachetools import LRUCache

from bot.runtime.clock import loop_time
from bot.screens.parts import CONFIRM, Menu, Screen

MOST_REMEMBERED = 20_000

# By the first part of their ids. Those that only show something may be pressed as fast as anyone likes.
PLAYS = frozenset({"move", "plan", "unplan"})
DEALS = frozenset({"start", "fill", "here", "accept", "rematch", "retry", "practise", "climb", "play"})
SEATS = frozenset(
    {"find", "challenge", "daily", "ask-again", "join", "sit", "take-seat", "decline", "cover", "back"}
    | {"sign-up", "check-in", "this-cup", "next-cup", "every-cup", "ask-back"}
)
UNDOES = frozenset({CONFIRM, "leave", "leave-lobby", "end", "cancel", "withdraw"})
SWITCHES = frozenset(
    {"chat-game", "computers", "host-computers", "private", "rated", "printed-rules", "fit-a-day"}
    | {"pictures", "set-pictures", "set-reminders", "set-reactions", "server-pictures", "server-own-dogs"}
    | {"quiet-hours", "set-away", "set-zone", "server-zone", "stop-alerts", "set-up", "let-finish"}
    | {"start-at", "start-early", "repeat", "reason", "server-champion", "pick-winner"}
)
TELLS = frozenset({"react", "nudge", "share-daily", "share-leaderboard", "share-season", "share-stats"})
CROWDS_THE_HAND = frozenset({"voices"})  # It opens a page below the hand, from the place that React has just left.
GUARDED = PLAYS | DEALS | SEATS | UNDOES | SWITCHES | TELLS | CROWDS_THE_HAND | {"tutorial"}
ANY_MOVE = "move"

Spot = tuple[int, int, str]  # A control's row, column and id.


def _name(control: str) -> str:
    return control.partition(":")[0]


def _spots(rows: Iterable[Iterable[str]]) -> set[Spot]:
    return {(row, column, id_) for row, ids in enumerate(rows) for column, id_ in enumerate(ids)}


def _spots_on(screen: Screen) -> set[Spot]:
    return _spots([row.id] if isinstance(row, Menu) else [button.id for button in row] for row in screen.rows)


def _ids(spots: Iterable[Spot]) -> set[str]:
    return {control for _, _, control in spots}


def _unsettled(message: discord.Message, screen: Screen) -> set[str]:
    """The controls that may be under a finger by chance, once the screen has taken the message's place.

    That includes those that have gone, which the person's app may go on showing for a moment.
    """
    rows: Any = message.components
    before, after = _spots([one.custom_id or "" for one in row.children] for row in rows), _spots_on(screen)
    if len(rows) != len(screen.rows):  # A chat keeps its foot still, so every row shifts.
        return _ids(before | after)
    # The moves shift too whenever a row below them wraps, and a card once played cannot be taken back.
    return _ids(before ^ after) | {control for control in _ids(after) if _name(control) in PLAYS}


class DoubleTaps:
    def __init__(self, bounce: float) -> None:
        """`bounce` is the most seconds from a redraw to a tap that cannot have been aimed at it."""
        self._bounce = bounce
        self._drawn_at: LRUCache[tuple[int, str], float] = LRUCache(MOST_REMEMBERED)

    def note(self, user_id: int, controls: Iterable[str]) -> None:
        for control in controls if self._bounce else ():
            if _name(control) in GUARDED:
                self._drawn_at[user_id, control] = loop_time()

    def is_too_soon(self, user_id: int, control: str) -> bool:
        """A finger takes some time to bounce, so a tap in the very same instant is not one."""
        now, keys = loop_time(), [control, ANY_MOVE] if _name(control) == ANY_MOVE else [control]
        return any(0 < now - self._drawn_at.get((user_id, key), now) <= self._bounce for key in keys)


class Finger:
    """One interaction, as the first or the second tap of a pair. A command is neither."""

    def __init__(self, taps: DoubleTaps, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        self._taps, self._user_id, self._message = taps, interaction.user.id, interaction.message
        self._control: str = data.get("custom_id", "")
        self.has_bounced = taps.is_too_soon(self._user_id, self._control)

    @property
    def may_deal(self) -> bool:
        return _name(self._control) in DEALS

    @contextmanager
    def landing_on(self, screen: Screen, *, in_place: bool) -> Iterator[None]:
        """Send the answer in here. A new message counts too, since it pushes the tapped one away."""
        if self._message is None or self.has_bounced:  # Or someone who kept tapping would never get through.
            yield
            return
        controls = _unsettled(self._message, screen) if in_place else _ids(_spots_on(screen))
        self._taps.note(self._user_id, controls)  # They may see it before Discord tells us that it is there.
        yield
        self._taps.note(self._user_id, controls)

    def expects_moves(self) -> None:
        """They will follow the answer in a moment, with nobody else having done anything."""
        if self._message and not self.has_bounced:
            self._taps.note(self._user_id, [ANY_MOVE])
