"""Turn clocks, as arithmetic on seconds since 1970. A clock runs except during pauses and its player's nights."""

import heapq
import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from functools import lru_cache
from itertools import count
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo, reset_tzpath

# The host's zone data may be years old, so only the `tzdata` package's is used. Every process that tells the time
# imports this module, workers included.
reset_tzpath(to=())
ZoneInfo.clear_cache()

MINUTE, HOUR, DAY = 60, 3600, 86400
SHORTEST_TURN, LONGEST_TURN = 10, 7 * DAY
SHORTEST_ROUND, LONGEST_ROUND = MINUTE, 60 * DAY
USUAL_NIGHT = (23 * 60, 8 * 60)  # In minutes after midnight.
LONGEST_NIGHT = 12 * HOUR

Span = tuple[float, float]


class Pace(StrEnum):
    LIVE = "live"
    DAY = "day"
    RELAXED = "relaxed"

    @property
    def is_slow(self) -> bool:
        """Slow games honour quiet hours and days away."""
        return self is not Pace.LIVE


TURN_TIMES = {Pace.LIVE: 2 * MINUTE, Pace.DAY: 2 * HOUR, Pace.RELAXED: DAY}
RESERVES = {Pace.DAY: 8 * HOUR}


class Timing(NamedTuple):
    """The clock of a table or a tournament."""

    pace: Pace
    turn_time: int
    reserve: int | None  # 0 if the turn time is exact. None if the pace has none, or had none when this was stored.

    @classmethod
    def of(cls, pace: Pace, exact_time: int | None = None) -> Self:
        reserve = RESERVES.get(pace)
        return cls(pace, exact_time or TURN_TIMES[pace], 0 if reserve and exact_time else reserve)

    @property
    def exact_time(self) -> int | None:
        """The turn time, if someone typed it."""
        return self.turn_time if self.reserve == 0 or self.turn_time != TURN_TIMES[self.pace] else None

    @property
    def renewed(self) -> "Timing":
        """What the same choices give today."""
        return Timing.of(self.pace, self.exact_time)


@lru_cache(maxsize=1024)  # The library keeps only eight, and reads any other from its file again.
def zone_named(name: str) -> tzinfo:
    """A zone of the time zone database, or an offset that it lacks, such as `UTC+5:30`."""
    if offset := re.fullmatch(r"UTC([+-])(1?\d):([0-5]\d)", name):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(size if offset[1] == "+" else -size)
    return ZoneInfo(name)


class QuietHours(NamedTuple):
    """From `start` to `end`, in minutes after midnight on the wall clock of `zone`."""

    zone: str
    start: int
    end: int

    @property
    def length(self) -> int:
        return (self.end - self.start) * MINUTE % DAY

    def nights(self, since: float) -> Iterator[Span]:
        """Every night, for ever, from the one that began the day before."""
        zone = zone_named(self.zone)
        first = datetime.combine(datetime.fromtimestamp(since, zone).date(), time(), zone)
        for day in count(-1):
            begins = first + timedelta(days=day, minutes=self.start)  # Adding to a zoned time follows the wall clock.
            yield begins.timestamp(), (begins + timedelta(seconds=self.length)).timestamp()


def waking(quiet: QuietHours | None, at: float) -> float:
    """The first instant from `at` that is outside the quiet hours."""
    if quiet is None:
        return at
    for begins, ends in quiet.nights(at):
        if at < ends:
            return ends if begins <= at else at
    return at


def has_slept(quiet: QuietHours | None, since: float, now: float) -> bool:
    """Whether a night has ended in that time."""
    return quiet is not None and next(ends for _, ends in quiet.nights(since) if ends > since) <= now


def _running(began: float, quiet: QuietHours | None, pauses: Iterable[Span]) -> Iterator[Span]:
    at = began
    for begins, ends in heapq.merge(sorted(pauses), quiet.nights(began) if quiet else ()):
        if begins > at:
            yield at, begins
        at = max(at, ends)
    yield at, float("inf")


def runs_out(began: float, allowed: float, quiet: QuietHours | None, pauses: Iterable[Span]) -> float:
    """When the clock will have run for `allowed` seconds."""
    for begins, ends in _running(began, quiet, pauses):
        if allowed <= ends - begins:
            break
        allowed -= ends - begins
    return begins + allowed


def used(began: float, now: float, quiet: QuietHours | None, pauses: Iterable[Span]) -> float:
    """How long the clock has run."""
    total = 0.0
    for begins, ends in _running(began, quiet, pauses):
        if begins >= now:
            break
        total += min(ends, now) - begins
    return total


def day_at(at: float, zone: str) -> int:
    """The date on that zone's calendar, as a count of days."""
    return datetime.fromtimestamp(at, zone_named(zone)).toordinal()


def day_begins(day: int, zone: str) -> float:
    return datetime.combine(date.fromordinal(day), time(), zone_named(zone)).timestamp()
