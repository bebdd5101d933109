"""Times of day: "19:30", "8pm", "quarter to eight", "las 8 y media de la tarde"."""

import re
from enum import Enum, auto

NOON, MIDNIGHT = 12 * 60, 24 * 60


class Period(Enum):
    SMALL_HOURS = auto()
    MORNING = auto()
    MIDDAY = auto()
    AFTERNOON = auto()
    NIGHT = auto()


_PERIODS = {
    Period.SMALL_HOURS: r"(?:(?:de|por|en|a) la |de )?madrugada",
    Period.MORNING: r"(?:in the )?morning|(?:de|por|en|a) la manana",  # Alone, "mañana" is tomorrow.
    Period.MIDDAY: r"(?<=[\da-z] )del (?:mediodia|dia(?! \d))",
    Period.AFTERNOON: r"(?:in the )?afternoon|(?:(?:de |por |en |a )?la )?tarde",
    Period.NIGHT: r"(?:in the |at )?(?:evening|night)|(?:(?:de |por |en |a )?la |de )?noche",
}
ANY_PERIOD = "|".join(_PERIODS.values())
_NAMED = {"noon": NOON, "midday": NOON, "mediodia": NOON, "midnight": MIDNIGHT, "medianoche": MIDNIGHT}
_FRACTIONS = {"half": 30, "media": 30, "quarter": 15, "cuarto": 15}
_LEAD = r"(?:(?:at|around|about|by|a|al|sobre|hacia|para|a eso de|tipo) )?(?:(?:las?|el) )?"
_MINUTES = r"(?:a |1 )?(?P<minutes>half|media|quarter|cuarto|[1-5]?\d)(?: (?:minutes|minutos|min))?"
_SPOKEN = (
    re.compile(rf"{_LEAD}{_MINUTES} (?:past|after|(?P<before>to|till|before|para(?: las?)?)) (?P<hour>.+)"),
    re.compile(rf"{_LEAD}(?P<minutes>half)(?P<before>) (?P<hour>.+)"),  # In Britain, "half seven" is 7:30.
    re.compile(rf"(?P<hour>.+?) (?:y|con|(?P<before>menos)) {_MINUTES}(?P<half> ?[ap]m)?"),
)
_ON_THE_CLOCK = re.compile(
    rf"{_LEAD}(?P<hour>\d{{1,2}}?)(?:(?P<mark>[:.h]?)(?P<minute>\d\d))?"
    r" ?(?:(?P<half>[ap])m?|(?P<unit>h|hs|hrs?|horas?|hours))?"
)


def tidied(text: str) -> str:
    """One spelling for what has several, and no words that add nothing."""
    text = re.sub(r"(?<![a-z])([ap])\.? ?m\b\.?", r"\1m", text)
    text = re.sub(r"(?<![a-z])(o['’ ]?clock|sharp|en punto)\b|(?<=\d)-?ish\b", " ", text)
    text = re.sub(r"\b(medio|media) (dia|noche)\b", r"\1\2", text)
    text = re.sub(r"(\d:\d\d):\d\d\b", r"\1", text)
    text = re.sub(r"(?<=[a-z])\.(?= |$)|[,()!?¿¡]|\.$", " ", text.replace("@", " at "))
    return " ".join(text.split())


def split_period(text: str) -> tuple[str, Period | None]:
    """The text without its part of the day, such as "in the evening", and that part."""
    for period, pattern in _PERIODS.items():
        rest, found = re.subn(rf"\b(?:{pattern})\b", " ", text)
        if found:
            return " ".join(rest.split()), period
    return text, None


def readings(text: str, period: Period | None = None, *, is_24_hour: bool = False) -> list[int]:
    """What tidied text may mean, in minutes from the start of the day named. A night runs on past `MIDNIGHT`.

    With `is_24_hour`, "10:30" is in the morning.
    """
    span = re.search(r"(\d+) (?:to|till) (\d+)", text)
    if span and int(span[1]) < int(span[2]):  # "8 to 10pm" lasts two hours. It is not 21:52.
        return []
    for pattern in _SPOKEN:
        if found := pattern.fullmatch(text):
            minutes = _FRACTIONS.get(found["minutes"]) or int(found["minutes"])
            hours = _on_the_clock(found["hour"] + (found.groupdict().get("half") or ""), period, is_24_hour=False)
            return [hour + (-minutes if found["before"] else minutes) for hour in hours if hour % 60 == 0]
    return _on_the_clock(text, period, is_24_hour=is_24_hour)


def _on_the_clock(text: str, period: Period | None, *, is_24_hour: bool) -> list[int]:
    if named := _NAMED.get(re.sub(rf"^{_LEAD}(?:12(?::00)? ?)?", "", text)):
        if named == NOON:
            return [] if period is Period.NIGHT else [NOON]
        return [MIDNIGHT] if period is Period.NIGHT else [0, MIDNIGHT]
    # "Seven thirty". Not "7 10pm", which may be the seventh.
    text = re.sub(r"\b([1-9]|1[0-2]) (0\d|1[3-9]|[2-5]\d)(?= ?[ap]m$|$)", r"\1:\2", text)
    found = _ON_THE_CLOCK.fullmatch(text)
    if found is None:
        return []
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if minute > 59 or hour * 60 + minute > MIDNIGHT:
        return []
    if found["half"] == "p" and found["minute"] and 12 < hour < 24:  # "20:00 pm" says it twice.
        hours = [hour]
    elif found["half"]:
        hours = _with_am_or_pm(hour, minute, found["half"] == "p", period)
    elif period:
        hours = _in_period(hour, period)
    elif _is_plain(found, is_24_hour=is_24_hour):
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return [hour * 60 + minute for hour in hours]


def _is_plain(found: re.Match[str], *, is_24_hour: bool) -> bool:
    """Whether it is written as only the 24-hour clock would have it."""
    if found["hour"].startswith("0") or int(found["hour"]) > 12 or found["unit"] or found["mark"] == "h":
        return True
    has_four_digits = len(found["hour"]) == 2 and bool(found["minute"])
    return has_four_digits and (is_24_hour or not found["mark"] or found["hour"] == "12")


def _with_am_or_pm(hour: int, minute: int, is_pm: bool, period: Period | None) -> list[int]:
    if not 1 <= hour <= 12:
        return []
    on_24 = hour % 12 + 12 if is_pm else hour % 12
    if period:
        return [one for one in _in_period(on_24, period) if one % 24 == on_24]
    return [0, 24] if (on_24, minute) == (0, 0) else [on_24]


def _in_period(hour: int, period: Period) -> list[int]:
    """The hours of that part of the day which a clock shows as `hour`."""
    hours = {
        Period.SMALL_HOURS: range(8),
        Period.MORNING: range(13),  # "Las 12 de la mañana" is noon to some and midnight to others.
        Period.MIDDAY: range(8, 17),
        Period.AFTERNOON: range(12, 22),  # A Spanish "tarde" lasts until dark.
        Period.NIGHT: range(17, 30),
    }[period]
    clock = 12 if 1 <= hour <= 12 else 24
    return [one for one in hours if one % clock == hour % clock]


def written(minutes: int) -> str:
    """In a form that has only one reading."""
    hour, minute = divmod(minutes % MIDNIGHT, 60)
    return f"{hour:02}:{minute:02}{'am' if hour in (10, 11) else ''}"
