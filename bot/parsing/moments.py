"""Dates and times: "20:00", "tomorrow 8pm", "viernes a las 19:30", "31 dec 20:00", "in 2 hours"."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.parsing import durations, hours, simplified
from bot.runtime.refusal import RefusalError

FARTHEST = timedelta(days=366)
_DAYS_AHEAD = {"today": 0, "tonight": 0, "hoy": 0, "tomorrow": 1, "manana": 1}
_WEEKDAYS = ["monday lunes", "tuesday martes", "wednesday miercoles", "thursday jueves", "friday viernes",
             "saturday sabado", "sunday domingo"]  # fmt: skip
_MONTHS = ["january enero", "february febrero", "march marzo", "april abril", "may mayo", "june junio", "july julio",
           "august agosto", "september septiembre", "october octubre",
           "november noviembre", "december diciembre"]  # fmt: skip


def moment(typed: str, zone: str | None, now: float, after: float | None = None) -> float:
    """A time without a date is the next one from `after`."""
    text = simplified(typed)
    if stamp := re.fullmatch(r"<t:(\d{1,10})(:\w)?>", text):
        at = float(stamp[1])
    elif wait := durations.duration(text[3:]) if text.startswith(("in ", "en ")) else None:
        at = now + wait
    elif zone is None:
        raise RefusalError("zone-needed")
    else:
        at = _on_the_calendar(text, datetime.fromtimestamp(now, ZoneInfo(zone)), after or now) or 0
    if not 0 < at < now + FARTHEST.total_seconds():
        raise RefusalError("unclear-moment", typed=typed)
    return at


def _on_the_calendar(text: str, now: datetime, after: float) -> float | None:
    """The first instant from `after` that fits, or else the latest before it."""
    text = re.sub(r" de la (tarde|noche)\b", "pm", re.sub(r" de la (manana|madrugada)\b", "am", text))
    if re.search(r"\b(next|proximo)\b", text):
        after = max(after, datetime.combine(now.date() + timedelta(1), time(), now.tzinfo).timestamp())
    text = " ".join(
        re.sub(r"\b(at|on|next|proximo|the|of|a las?|el|de)\b|,|(?<=\d)(t(?=\d)|st|nd|rd|th)", " ", text).split()
    )
    found = re.fullmatch(rf"(?:(?P<day>.+?) )??(?P<time>{hours.TIME})", text) or re.fullmatch(
        rf"(?P<time>{hours.TIME}) (?P<day>.+)", text
    )
    if found is None or (found["time"].isdigit() and int(found["time"]) <= 12):  # A bare 8 may be either.
        return None
    first = now if found["day"] else datetime.fromtimestamp(after, now.tzinfo)
    minutes, days = hours.time_of_day(found["time"]), _days(found["day"] or "", first.date())
    if minutes is None or not days:
        return None
    minutes += 720 * (found["day"] == "tonight" and minutes < 720)
    instants = [datetime.combine(day, time(*divmod(minutes, 60)), now.tzinfo).timestamp() for day in days]
    return next((at for at in instants if at >= after), instants[-1])


def _named(word: str, names: list[str]) -> list[int]:
    word = word.rstrip(".")
    return [
        index for index, both in enumerate(names) if len(word) >= 3 and any(n.startswith(word) for n in both.split())
    ]


def _days(text: str, today: date) -> list[date]:
    if not text:
        return [today, today + timedelta(1)]
    if text in _DAYS_AHEAD:
        return [today + timedelta(_DAYS_AHEAD[text])]
    for weekday in _named(text, _WEEKDAYS):
        return [today + timedelta((weekday - today.weekday()) % 7 + week) for week in (0, 7)]
    parts = re.split(r"[-/. ]+", text)
    parts = parts[1:] if len(parts) > 2 and _named(parts[0], _WEEKDAYS) and not _named(parts[0], _MONTHS) else parts
    years = [int(part) for part in parts if re.fullmatch(r"\d{4}", part)]
    numbers = [int(part) for part in parts if re.fullmatch(r"\d{1,2}", part)]
    months = [index + 1 for part in parts for index in _named(part, _MONTHS)]
    if len(numbers) + len(months) != 2 or len(years) + 2 != len(parts) or not numbers:
        return []
    if months or (years and parts[0] == str(years[0])):
        month, day = (*months, *numbers)
    elif max(numbers) > 12 or numbers[0] == numbers[1]:
        month, day = sorted(numbers)
    else:  # 03/04 is March in some countries and April in others.
        return []
    with suppress(ValueError):
        return [date(year, month, day) for year in years or (today.year, today.year + 1)]
    return []
