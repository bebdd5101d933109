"""Dates and times: "20:00", "tomorrow 8pm", "viernes a las 19:30", "31 dec 20:00 UTC", "in 2 hours"."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from bot.parsing import days, durations, offsets, phrases, places, questions, simplified, times_of_day
from bot.parsing.days import Day
from bot.parsing.numbers import in_digits
from bot.parsing.phrases import Phrase
from bot.parsing.places import Place
from bot.parsing.questions import Reading, WhichMomentError
from bot.runtime.refusal import RefusalError
from engine.clock import DAY, HOUR, zone_named

FARTHEST = 366 * DAY
LATEST_BEDTIME = time(4)  # Until then, "tomorrow" and "tonight" may be counted from the day before.


class _Setting(NamedTuple):
    """Who typed it, and when."""

    typed: str
    zone: str | None
    now: float
    after: float
    keeping: float | None


def moment(typed: str, zone: str | None, now: float, after: float | None = None, keeping: float | None = None) -> float:
    """A time without a date is on the day of `keeping`, if that is still to come, or else the next after `after`."""
    return local_moment(typed, zone, now, after, keeping).timestamp()


def local_moment(
    typed: str, zone: str | None, now: float, after: float | None = None, keeping: float | None = None
) -> datetime:
    """Like `moment`, in the zone in which it was given."""
    setting, text = _Setting(typed, zone, now, max(after or now, now), keeping), simplified(typed)
    if stamp := re.fullmatch(r"<t:(\d{1,10})(:\w)?>", text):
        return _instant(float(stamp[1]), setting)
    if seconds := wait(typed):
        return _instant(now + seconds, setting)
    text = re.sub(r"^(\d\d?) ?hs? (\d\d)$", r"\1h\2", text)  # "20 hs 30" is no more a wait than "20h30" is.
    length = durations.duration(re.sub(r" (?:later|despues|mas tarde)$", "", text))
    if re.search(r"\bdia \d+$", in_digits(text)):  # "9 día 28" is on the 28th, not nine days and 28 hours away.
        length = None
    clock = times_of_day.readings(times_of_day.tidied(text))
    if length and not clock:
        return _instant(setting.after + length, setting)
    at = _on_the_calendar(text, setting)
    if length and not text.startswith("0") and (length < 13 * HOUR or length == DAY):  # "2h", but not "20h".
        both = [at, _instant(setting.after + length, setting)]
        raise WhichMomentError("time-or-wait", both, typed=typed, time=times_of_day.written(clock[0]), wait=typed)
    return at


def place_named(typed: str, zone: str | None, now: float, keeping: float | None = None) -> str | None:
    """The zone of the place whose clock a moment was given on. An offset is none, since it ignores summer time."""
    name: str = getattr(local_moment(typed, zone, now, keeping=keeping).tzinfo, "key", "")
    return name if name.startswith(places.CONTINENTS) else None


def wait(typed: str) -> int | None:
    """The seconds from now, for text such as "in 2 hours"."""
    text = simplified(typed).rstrip(".!")
    found = re.fullmatch(r"(?:in |en |dentro de |\+)(.+?)(?:(?:['’]s?)? time)?|(.+) from now", text)
    return durations.duration(found[1] or found[2]) if found else None


def _instant(at: float, setting: _Setting) -> datetime:
    if at < setting.now:
        raise RefusalError("moment-past", typed=setting.typed)
    if at >= setting.now + FARTHEST:
        raise RefusalError("unclear-moment", typed=setting.typed)
    return datetime.fromtimestamp(at, UTC)


def _on_the_calendar(text: str, setting: _Setting) -> datetime:
    today = datetime.fromtimestamp(setting.now, zone_named(setting.zone or "UTC")).date()
    for rest, zone_words, named in phrases.zone_splits(phrases.tidied(text)):
        found = phrases.readings(rest, today, in_utc=zone_words.startswith(("utc", "gmt")))
        if found:
            return _only_reading(found, _zones_meant(zone_words, named, setting), zone_words, setting)
    raise RefusalError("unclear-moment", typed=setting.typed)


def _zones_meant(zone_words: str, named: list[Place], setting: _Setting) -> list[str]:
    own, zones = setting.zone, [place.zone for place in named]
    if not zones:
        return [own] if own else []
    if zones == ["GMT"]:  # In Britain, people say it all year round.
        return ["GMT", own] if own and _offset_called("GMT", own, setting.now) is not None else zones
    if not places.is_abbreviation(zone_words):
        return zones[:1] if own == zones[0] else zones
    if own and (own in zones or _offset_called(zone_words, own, setting.now) is not None):
        return [own]
    # In July, "EST" may be New York's clock or, strictly, an hour behind it.
    strictly = (_offset_called(zone_words, zone, setting.now) for zone in zones)
    return zones + [offsets.zone_for(offset) for offset in strictly if offset is not None]


def _offset_called(abbreviation: str, zone: str, now: float) -> timedelta | None:
    """The zone's offset in the season when it goes by that abbreviation."""
    seasons = (datetime.fromtimestamp(now + ahead * DAY, zone_named(zone)) for ahead in (0, 91, 182, 273))
    return next((at.utcoffset() for at in seasons if at.tzname() == abbreviation), None)


def _only_reading(found: list[Phrase], zones: list[str], zone_words: str, setting: _Setting) -> datetime:
    if not found[0].minutes:
        raise RefusalError("hour-needed", typed=setting.typed)
    if not zones:
        raise RefusalError("zone-needed")
    meant = [(day, phrase, zone) for zone in zones for phrase in found for day in _days(phrase, zone, setting)]
    rightly_named = [
        (day, phrase, zone) for day, phrase, zone in meant if day.weekday in (None, day.dates[0].weekday())
    ]
    if meant and not rightly_named:
        raise _wrong_weekday(*meant[0], setting)
    readings = _possible([one for choice in rightly_named for one in _readings(*choice, setting)], setting)
    if len(readings) > 1:
        raise questions.between(readings, zone_words)
    return readings[0].at


def _wrong_weekday(day: Day, phrase: Phrase, zone: str, setting: _Setting) -> WhichMomentError:
    dated = day.dates[0]
    readings = _possible([*_readings(day, phrase, zone, setting)], setting)
    ahead = ((day.weekday or 0) - dated.weekday()) % 7
    nearest = dated + timedelta(ahead if ahead <= 3 else ahead - 7)
    named = [*_readings(Day([nearest, nearest + timedelta(7)]), phrase, zone, setting)]
    return questions.wrong_weekday(dated, named[0].day, _possible(readings + named, setting))


def _days(phrase: Phrase, zone: str, setting: _Setting) -> list[Day]:
    since = datetime.fromtimestamp(setting.after, zone_named(zone)).date()
    if not phrase.day and setting.keeping and setting.keeping > setting.after:
        kept = datetime.fromtimestamp(setting.keeping, zone_named(zone))
        is_same_night = kept.time() < LATEST_BEDTIME and phrase.minutes[0] >= times_of_day.MIDNIGHT
        return [Day([kept.date() - timedelta(1 if is_same_night else 0)])]
    if not phrase.day:
        return [Day([since + timedelta(ahead) for ahead in range(-1, 3)])]
    here, there = (datetime.fromtimestamp(setting.now, zone_named(one)) for one in (setting.zone or zone, zone))
    todays = [here.date(), there.date()]
    if here.time() < LATEST_BEDTIME and days.is_relative(phrase.day):
        todays.insert(0, here.date() - timedelta(1))
    return [day for today in dict.fromkeys(todays) for day in days.readings(phrase.day, today, since)]


def _readings(day: Day, phrase: Phrase, zone: str, setting: _Setting) -> Iterator[Reading]:
    """Those on the first of the day's dates that is still to come, or else on its last."""
    # On a Monday, "monday at 7" is this evening or next week's morning, but "monday at midnight" is tonight.
    is_midnight = phrase.minutes[-1] - phrase.minutes[0] == times_of_day.MIDNIGHT
    together = [phrase.minutes] if is_midnight else [[minutes] for minutes in phrase.minutes]
    for times in together:
        for on in day.dates:
            found = [Reading(at, zone, on, minutes) for minutes in times for at in _instants(on, minutes, zone)]
            if any(reading.at.timestamp() > setting.after for reading in found):
                break
        yield from found


def _instants(day: date, minutes: int, zone: str) -> list[datetime]:
    """Two, if the clocks repeat that time or skip it."""
    if not date.min.year < day.year < date.max.year:
        return []
    clock = zone_named(zone)
    on_the_wall = datetime.combine(day, time(), clock) + timedelta(minutes=minutes)
    stamps = {on_the_wall.replace(fold=fold).timestamp() for fold in (0, 1)}
    return [datetime.fromtimestamp(stamp, clock) for stamp in sorted(stamps)]


def _possible(readings: list[Reading], setting: _Setting) -> list[Reading]:
    """One for each instant that could be meant."""
    by_instant: dict[float, Reading] = {}
    for reading in readings:
        by_instant.setdefault(reading.at.timestamp(), reading)
    if by_instant and max(by_instant) < setting.now:
        raise RefusalError("moment-past", typed=setting.typed)
    in_range = [at for at in by_instant if setting.now <= at < setting.now + FARTHEST]
    if not in_range:
        raise RefusalError("unclear-moment", typed=setting.typed)
    to_come = [at for at in in_range if at > setting.after]
    return [by_instant[at] for at in to_come or in_range]
