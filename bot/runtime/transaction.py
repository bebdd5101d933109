"""One transaction's view of the world."""

from dataclasses import dataclass, field
from itertools import count

from db import outbox, timers
from db.database import Db
from db.outbox import Alert, Key, OutboxRow, Owed
from db.timers import TimerKind

# How long an interaction's own answer has to show a screen before the courier steps in.
ANSWER_GRACE = 4.0


@dataclass(slots=True)
class Transaction:
    """A transaction in progress. It notes what the courier and the timekeeper must hear after the commit."""

    db: Db
    now: float
    owed: dict[Key, Owed | None] = field(default_factory=dict)
    changed_tables: set[int] = field(default_factory=set)
    changed_tournaments: set[int] = field(default_factory=set)
    next_timer: float = float("inf")
    timers_moved: bool = False  # After an outage or a change of the clock, everything must be looked at again.
    moves: int = 0
    number: int = field(default_factory=count().__next__)  # No other in this process has it.

    def owe(self, key: Key, lane: int, *, alert: Alert = Alert.NONE, delay: float = 0) -> None:
        earlier = self.owed.get(key)
        owed = Owed(key, lane, min(self.now + delay, earlier.due if earlier else float("inf")))
        outbox.owe(self.db, owed, alert)
        self.owed[key] = owed

    def touch_up(self, key: Key) -> None:
        if owed := outbox.touch_up(self.db, key, self.now):
            self.owed[key] = owed

    def promise(self, key: Key, lane: int, *, alert: Alert = Alert.NONE) -> OutboxRow | None:
        """Owe a screen that the answer to this interaction will show. Settling the row calls the courier off."""
        was_owed_here = key in self.owed
        self.owe(key, lane, alert=alert, delay=ANSWER_GRACE)
        row = outbox.get(self.db, key)
        if row and was_owed_here:  # The courier must not race the answer.
            self.owed[key] = outbox.postpone(self.db, row, self.now + ANSWER_GRACE)
        return row

    def set_timer(self, kind: TimerKind, subject: int, due: float) -> None:
        timers.put(self.db, timers.Timer(kind, subject, due))
        self.next_timer = min(self.next_timer, due)

    def is_recent(self, at: float, seconds: float) -> bool:
        """A moment that a wrong clock has put in the future is not."""
        return 0 <= self.now - at < seconds
