"""Days: "tomorrow", "next friday", "viernes 6", "3 de abril", "2026-04-03"."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from bot.parsing import durations, rewrites
from engine.clock import DAY

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SUNDAY = WEEKDAYS.index("sunday")
MONTHS = ("january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
          "november", "december")  # fmt: skip
_SPANISH_WEEKDAYS = ("lunes", "martes", "miercoles", "jueves", "viernes", "sabado", "domingo")
_SPANISH_MONTHS = ("enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre", "octubre",
                   "noviembre", "diciembre")  # fmt: skip
_AHEAD = {"today": 0, "hoy": 0, "tomorrow": 1, "manana": 1, "overmorrow": 2}
# Applied in order, these leave one spelling for each word that matters.
_REWRITES = rewrites(
    (r"\b(?:tmrw?|tomorow|tommorr?ow|tomoz)\b", "tomorrow"),
    (r"\b(?:mnn|maniana)\b", "manana"),
    (r"\bweds\b", "wed"),
    (r"\bsetiembre\b", "septiembre"),
    (r"\bday after tomorrow\b|\bpasado manana\b", "overmorrow"),
    (r"\bnext week\b|\b(?:la )?(?:proxima semana|semana (?:que viene|proxima|entrante))\b", "nextweek"),
    (r"\bproximo\b|\bque viene\b", "next"),
    (r"\b(?:this|esta) (?:week|semana)\b|\b(?:this )?coming\b|\beste\b", "this"),
    (r"\b([23])0[ -]first\b", r"\g<1>1"),
    (r"\b(?:first|primero)\b", "1"),
    (r"(?<=\d)(?:st|nd|rd|th|ro|o|°)(?![a-z])", ""),
    (r"\b(?:on|the|of|by|for|el|del?|dia|para)\b", " "),
)


class Day(NamedTuple):
    """One reading of a day. Where it comes round again, as a Friday does, the first date still to come is meant."""

    dates: list[date]
    weekday: int | None = None  # What it was called, which may be wrong.


def readings(text: str, today: date, since: date) -> list[Day]:
    """A day that comes round again is counted from `since`."""
    if wait := re.fullmatch(r"(?:in|en|dentro de) (.+)", text):
        days, rest = divmod(durations.duration(wait[1]) or 0, DAY)
        return [Day([today + timedelta(days)])] if 0 < days < 1000 and not rest else []
    words = _words(text)
    found = [Day([day]) for day in _dates(words, today, since)]
    for place, word in enumerate(words):  # "Mar" may be March, as above, or martes.
        if (weekday := _named(word, WEEKDAYS, _SPANISH_WEEKDAYS)) is not None:
            named = _with_weekday(weekday, words[:place] + words[place + 1 :], today, since)
            found += [day for day in named if not found or day.dates[0].weekday() == weekday]
    return found


def is_relative(text: str) -> bool:
    """Whether it is named as "today" and "tomorrow" are."""
    return any(word in _AHEAD for word in _words(text))


def is_spanish(text: str) -> bool:
    """Whether it names a day as only Spanish would."""
    spanish = (*_SPANISH_WEEKDAYS, *_SPANISH_MONTHS, "hoy", "manana")
    return any(_named(word, spanish) is not None and _named(word, WEEKDAYS, MONTHS) is None for word in text.split())


def has_month(text: str) -> bool:
    if re.search(r"\d[-/.]\d", text):
        return True
    return any(_named(name, MONTHS, _SPANISH_MONTHS) is not None for name in re.findall(r"[a-z]+", text))


def _words(text: str) -> list[str]:
    for pattern, plainer in _REWRITES:
        text = pattern.sub(plainer, text)
    return re.findall(r"\d+|[^-/.\d ]+", text)


@lru_cache(maxsize=1024)  # Every way of cutting a phrase asks about the same words.
def _named(word: str, *languages: tuple[str, ...]) -> int | None:
    """Its place among the names, of which three letters are enough."""
    if len(word) < 3:
        return None
    return next((place for names in languages for place, name in enumerate(names) if name.startswith(word)), None)


def _with_weekday(weekday: int, words: list[str], today: date, since: date) -> list[Day]:
    def first_from(day: date) -> date:
        return day + timedelta((weekday - day.weekday()) % 7)

    week, next_monday = timedelta(7), today + timedelta(7 - today.weekday())
    match words:
        case []:
            first = first_from(since - timedelta(1))  # Friday night goes on into Saturday.
            return [Day([first, first + week, first + 2 * week])]
        case ["this"]:
            return [Day([first_from(today)])]
        case ["next"]:  # To some that is the first to come, and to others the one in next week.
            coming = first_from(today + timedelta(1))
            is_near = coming < next_monday or coming == today + timedelta(1)
            return [Day([coming]), Day([coming + week])] if is_near else [Day([coming])]
        case ["nextweek"]:  # On a Sunday, some people's week has already begun.
            coming = first_from(next_monday)
            is_unclear = today.weekday() == SUNDAY and weekday != SUNDAY
            return [Day([coming]), Day([coming + week])] if is_unclear else [Day([coming])]
    dated = _dates(words, today, since)
    return [Day([day], weekday) for day in dated]


def _dates(words: list[str], today: date, since: date) -> list[date]:
    """Each reading of a day that is not named by its weekday."""
    if words and words[0] in _AHEAD:
        day = today + timedelta(_AHEAD[words[0]])
        agrees = len(words) == 1 or day in _dates(words[1:], today, today)
        return [day] if agrees else []
    words = [word for word in words if word not in ("this", "next")]
    numbers = [int(word) for word in words if re.fullmatch(r"\d{1,2}", word)]
    years = [int(word) for word in words if re.fullmatch(r"\d{4}", word)]
    named = [place + 1 for word in words if (place := _named(word, MONTHS, _SPANISH_MONTHS)) is not None]
    if len(numbers) + len(years) + len(named) != len(words) or len(years) > 1:
        return []
    year = years[0] if years else None
    meant: list[tuple[int | None, int | None, int]]
    match named, numbers:
        case [], [day_number] if not year:
            meant = [(None, None, day_number)]
        case [month], [day_number]:
            meant = [(year, month, day_number)]
        case [], [first, second] if len(words[0]) == 4:
            meant = [(year, first, second)]
        case [], [first, second]:  # 03/04 is April in some countries and March in others.
            meant = [(year, second, first), (year, first, second)]
        case [], [first, second, third] if not year:
            orders = [(2000 + third, second, first), (2000 + third, first, second), (2000 + first, second, third)]
            meant = [order for order in orders if order[0] - today.year in (0, 1)]
        case _:
            meant = []
    return [one for parts in dict.fromkeys(meant) if (one := _on_the_calendar(*parts, today, since))]


def _on_the_calendar(year: int | None, month: int | None, day: int, today: date, since: date) -> date | None:
    """The first such date that has not passed, or else the last that has."""
    if month is None:
        months = [divmod(since.year * 12 + since.month - 1 + ahead, 12) for ahead in range(3)]
        candidates = [(one, index + 1) for one, index in months]
    else:
        years = [year] if year else [today.year, today.year + 1]
        candidates = [(one, month) for one in years]
    dates = []
    for in_year, in_month in candidates:
        with suppress(ValueError):
            dates.append(date(in_year, in_month, day))
    if not dates:
        return None
    earliest = today if month else since
    return next((one for one in dates if one >= earliest), dates[-1])
