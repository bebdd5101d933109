"""Whether to believe the system clock, and what waits until it is believed.

A reading that is doubted is never used. The bot counts on from its last heartbeat, which is good for measuring
a turn, but says nothing of the date. So whatever goes by the calendar waits, and is given that time back as an outage.
"""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bot.runtime import uptime
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import clock_notes, redating
from db.clock_notes import ClockNote
from db.timers import TimerKind
from engine.clock import DAY, HOUR

LONGEST_HOLIDAY = 28 * DAY  # Shorter than a wrong month.
ZONE_ERROR = 26 * HOUR  # As far as a wrong time zone can put a clock.
CONFIRMATION_LASTS = DAY
CALENDAR_TIMERS = (
    TimerKind.TOURNAMENT,
    TimerKind.SERIES,
    TimerKind.REGULARS,
    TimerKind.DAILY,
    TimerKind.SHOWCASE,
    TimerKind.CHORES,
)


class Doubt(NamedTuple):
    expected: float
    reading: float

    @property
    def summary(self) -> str:
        days = abs(self.reading - self.expected) / DAY
        direction = "after" if self.reading > self.expected else "before"
        return (
            f"The system clock says {_written(self.reading)}, which is {days:.1f} days {direction} "
            f"the last heartbeat, {_written(self.expected)}."
        )

    @property
    def advice(self) -> str:
        return (
            f"{self.summary} Until that is settled, games go on, but tournaments, daily deals, backups and deletions "
            "wait. If the clock is wrong, put it right. If it is right, run `pawlor confirm-clock`. "
            "Neither needs a restart."
        )


def _written(at: float) -> str:
    return f"{datetime.fromtimestamp(0, UTC) + timedelta(seconds=at):%Y-%m-%d %H:%M} UTC"


def could_be_a_holiday(gap: float) -> bool:
    """A fast clock looks just the same, so such a gap is worth checking against Discord's clock."""
    return ZONE_ERROR < gap <= LONGEST_HOLIDAY


def about(tx: Transaction, expected: float, reading: float, at_discord: float | None = None) -> Doubt | None:
    """None if the reading is to be believed. Without Discord's time, a holiday neither raises a doubt nor ends one."""
    if could_be_a_holiday(reading - expected):
        is_plausible = not is_in_doubt(tx) if at_discord is None else reading - at_discord <= ZONE_ERROR
    else:
        is_plausible = abs(reading - expected) <= ZONE_ERROR
    if is_plausible or _is_confirmed(tx, reading):
        return None
    return Doubt(expected, reading)


def last_heartbeat(tx: Transaction) -> float:
    return clock_notes.get(tx.db, ClockNote.ALIVE) or tx.now


def on_starting(tx: Transaction) -> Doubt | None:
    """For a transaction that has its time straight from the system clock."""
    return about(tx, last_heartbeat(tx), tx.now)


def _is_confirmed(tx: Transaction, reading: float) -> bool:
    at = clock_notes.get(tx.db, ClockNote.CONFIRMED_AT)
    return at is not None and -uptime.LONGEST_STEP_BACK <= reading - at <= CONFIRMATION_LASTS


def confirm(tx: Transaction) -> Doubt | None:
    """Vouch for the system clock as it reads now, and for no other reading. Returns the doubt that this settles."""
    doubt = on_starting(tx)
    if doubt:
        clock_notes.put(tx.db, ClockNote.CONFIRMED_AT, tx.now)
    return doubt


def begin(tx: Transaction) -> None:
    if not is_in_doubt(tx):
        clock_notes.put(tx.db, ClockNote.DOUBTED_SINCE, tx.now)


def end(tx: Transaction) -> None:
    """The transaction's time is the system clock's again. Any confirmation is spent."""
    since, last = (clock_notes.get(tx.db, note) for note in (ClockNote.DOUBTED_SINCE, ClockNote.ALIVE))
    if since is not None:
        counted_to = max(since, last or since)
        uptime.give_back(tx, since, counted_to)
        redating.shift_placings(tx.db, since, counted_to + uptime.LONGEST_GAP, tx.now - counted_to)
    clock_notes.delete(tx.db, ClockNote.DOUBTED_SINCE)
    clock_notes.delete(tx.db, ClockNote.CONFIRMED_AT)
    uptime.beat(tx)


def is_in_doubt(tx: Transaction) -> bool:
    return clock_notes.get(tx.db, ClockNote.DOUBTED_SINCE) is not None


def waiting_timers(tx: Transaction) -> tuple[TimerKind, ...]:
    return CALENDAR_TIMERS if is_in_doubt(tx) else ()


def require_the_date(tx: Transaction) -> None:
    if is_in_doubt(tx):
        raise RefusalError("clock-in-doubt")
