"""Splits a phrase such as "friday 8pm Madrid time" into its day, its time and its zone."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from bot.parsing import days, places, rewrites, times_of_day, zones
from bot.parsing.numbers import in_digits
from bot.parsing.places import Place

# Applied in order, these set the day, the time and the zone apart.
_SPACING = rewrites(
    (r"(\dt\d[\d:]*)(?:\.\d+)?z$", r"\1 utc"),
    (r"(\dt\d[\d:]*)(?:\.\d+)?([-+]\d[\d:]*)$", r"\1 utc\2"),
    (r"(?<=\d)t(?=\d)", " "),
    (r"(?<=[\dm])(?=utc|gmt)", " "),
    (r"\b(utc|gmt) ?([-+−–]) ?", r"\1\2"),
    (r" [-–—·] ", " "),
    (rf"(^|(?:{times_of_day.ANY_PERIOD}) )(\w+) (?:o['’ ]?clock|sharp|en punto)\b", r"\1at \2"),  # So it is no day.
)
_TODAY = rewrites(
    (r"\bto?ni(?:ght|te)\b", "today night"),
    (r"\bthis (morning|afternoon|evening)\b", r"today \1"),
    (r"\besta madrugada\b", "madrugada"),
    (r"\besta (manana|tarde|noche)\b", r"hoy por la \1"),
)
_HOUR_FIRST = re.compile(rf"^(?=\d\d? (?:{times_of_day.ANY_PERIOD})\b)")
_AROUND_PERIOD = re.compile(rf"\b(\d+) (?:{times_of_day.ANY_PERIOD}) (\d+)\b")
_LONGEST_PLACE = 7  # In words.
# These are places too, but "Christmas 8pm" is not on Christmas Island.
_EVERYDAY_WORDS = ("christmas", "navidad", "easter", "reunion", "north", "south", "west", "center", "midway", "wake")


class Phrase(NamedTuple):
    day: str  # Empty if none is named.
    minutes: list[int]  # Each reading of the time. Empty if none is given.


def tidied(text: str) -> str:
    for pattern, spaced in _SPACING:
        text = pattern.sub(spaced, text)
    return times_of_day.tidied(text)


def zone_splits(text: str) -> Iterator[tuple[str, str, list[Place]]]:
    """Each way to take a zone out of the text: the rest, the zone's words and what they may mean."""
    yield re.sub(r" (?:my time|local time|hora local|mi hora)$", "", text), "", []
    words = text.split()
    for size in range(min(len(words), _LONGEST_PLACE), 0, -1):
        for start in range(len(words) - size + 1):
            name = re.sub(r"^(?:in|en) ", "", " ".join(words[start : start + size]))
            may_be_a_zone = name[0].isalpha() and name not in _EVERYDAY_WORDS  # A bare "-10" is more likely an end.
            if may_be_a_zone and (found := zones.readings(name)):
                rest = " ".join(words[:start] + words[start + size :])
                yield rest, name.upper() if places.is_abbreviation(name) else name, found


def readings(text: str, today: date, *, in_utc: bool) -> list[Phrase]:
    """Each way to read the text as a day and a time, in either order."""
    figures, text = re.findall(r"\d+", text), in_digits(text)
    for pattern, plainer in _TODAY:
        text = pattern.sub(plainer, text)
    parted = _AROUND_PERIOD.search(text)  # "9 at night 18" is not 21:18.
    text, period = times_of_day.split_period(_HOUR_FIRST.sub("at ", text))
    # "10:30" may be in the evening, except where people write the 24-hour clock.
    is_written_spanish = days.is_spanish(text) and "las" not in text.split()
    is_24_hour = in_utc or is_written_spanish or bool(re.search(r"\d[-/.]\d{4}|\d{4}[-/.]\d", text))
    words = text.split()
    cuts = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words))]
    found: list[Phrase] = []
    for day, time in cuts + [(after, before) for before, after in cuts]:
        # "3 April 20" is not three o'clock on the 20th, though "three April 20" may be.
        if found and time.isdigit() and text.startswith(time) and (time in figures or day.startswith(("de ", "of "))):
            continue
        if re.search(r"\bel \d", time) or (parted and f"{parted[1]} {parted[2]}" in time):
            continue
        minutes = times_of_day.readings(time, period, is_24_hour=is_24_hour)
        if minutes and (not day or _is_day(day, time, today)):
            found.append(Phrase(day, _midnight_ending(day, time, minutes)))
    if _is_only_a_day(text, today, has_other_reading=bool(found)):
        return [Phrase(text, [])]
    return found


def _is_day(day: str, time: str, today: date) -> bool:
    if day.strip("-/.").isdigit():  # In "7 10pm", the 7 is as likely to be the hour.
        return False
    if time.isdigit() and _begins_with_the_hour(day):
        return False
    is_year = re.fullmatch(r"20\d\d", time) and days.has_month(day) and not re.search(r"\d{4}", day)
    return not is_year and bool(days.readings(day, today, today))


def _begins_with_the_hour(day: str) -> bool:
    """Whether the bare number that follows is the day, as in "7 on 15" and "7 on friday 13"."""
    if re.search(r"\d.* (?:on|the|of|el|del?|dia)$", day):
        return True
    first = re.match(r"\d\d? (?:de |of )?([a-z]+)", day)
    return first is not None and not days.has_month(first[1])


def _is_only_a_day(text: str, today: date, *, has_other_reading: bool) -> bool:
    found = days.readings(text, today, today)
    if not has_other_reading or re.fullmatch(r"(?:el|the) \d+|\d+ del? (?:0?\d|1[0-2])", text):  # "18 del 4"
        return bool(found) and not text.isdigit()
    if re.search(r"\d\.\d", text):  # 19.05 is a time before it is a date.
        return False
    # "Friday 13" is one o'clock, unless the 13th is a Friday. "Mar 20" is a date, though "mar" is also martes.
    is_short_date = days.has_month(text) and not re.search(r"\d{4}", text)
    return any(is_short_date or day.weekday == day.dates[0].weekday() for day in found)


def _midnight_ending(day: str, time: str, minutes: list[int]) -> list[int]:
    """Tomorrow's midnight is the one that ends it. Friday's may be either."""
    if re.search("midnight|medianoche", time) and re.fullmatch("today|hoy|tomorrow|(pasado )?manana", day):
        return minutes[-1:]
    return minutes
