"""What to ask when a moment has more than one reading."""

from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.parsing import offsets, zones
from bot.parsing.days import MONTHS, WEEKDAYS
from bot.parsing.times_of_day import MIDNIGHT, NOON, written
from bot.runtime.refusal import Detail, RefusalError


class Reading(NamedTuple):
    """An instant, and the choices that led to it."""

    at: datetime
    zone: str
    day: date
    minutes: int


class WhichMomentError(RefusalError):
    """A question, with the instants that it asks between."""

    def __init__(self, reason: str, moments: list[datetime], **details: Detail) -> None:
        super().__init__(reason, **details)
        self.moments = moments


def between(readings: list[Reading], zone_words: str) -> WhichMomentError:
    """Ask about one thing in which they differ. The answer may bring up the next."""
    moments = [reading.at for reading in readings]
    first = readings[0]
    in_zones = [*dict.fromkeys(reading.zone for reading in readings)]
    if len(in_zones) > 1:
        return WhichMomentError("which-zone", moments, typed=zone_words, zones=zones.listed(in_zones))
    if other_days := [one.day for one in readings if one.minutes == first.minutes and one.day != first.day]:
        return WhichMomentError("which-day", moments, **_dates(first.day, other_days[0]))
    early, late = min(one.minutes for one in readings), max(one.minutes for one in readings)
    if late - early == MIDNIGHT:
        return WhichMomentError("which-midnight", moments, day=first.day.day, month=_month(first.day))
    if {early, late} in ({0, NOON}, {NOON, MIDNIGHT}):
        return WhichMomentError("which-twelve", moments)
    if early != late:
        return WhichMomentError("which-half", moments, first=written(early), second=written(late))
    return _clock_change(moments, written(early))


def _clock_change(moments: list[datetime], time: str) -> WhichMomentError:
    before, after = sorted(moments, key=lambda at: at.astimezone(UTC))
    if before.time() != after.time():
        return WhichMomentError("time-skipped", moments, time=time, first=f"{before:%H:%M}", second=f"{after:%H:%M}")
    first, second = (f"{time} {offsets.written(at.utcoffset())}" for at in (before, after))
    return WhichMomentError("time-twice", moments, time=time, first=first, second=second)


def wrong_weekday(dated: date, named: date, readings: list[Reading]) -> WhichMomentError:
    weekday, other = ((f"weekday-{WEEKDAYS[day.weekday()]}",) for day in (dated, named))
    moments = [reading.at for reading in readings]
    return WhichMomentError("wrong-weekday", moments, weekday=weekday, other_weekday=other, **_dates(dated, named))


def _month(day: date) -> tuple[str]:
    return (f"month-{MONTHS[day.month - 1]}",)


def _dates(one: date, other: date) -> dict[str, Detail]:
    return {"day": one.day, "month": _month(one), "other_day": other.day, "other_month": _month(other)}
