"""Quiet hours: "22-8", "10pm to 7:30am", "de las 23 a las 7"."""

import re
from itertools import product

from bot.parsing import simplified, times_of_day
from bot.parsing.numbers import in_digits
from bot.parsing.times_of_day import MIDNIGHT
from bot.runtime.refusal import RefusalError
from engine.clock import LONGEST_NIGHT, MINUTE

OFF = ("off", "none", "no", "never", "disable", "disabled", "nunca", "ninguna", "ninguno", "nada", "desactivar")
_BETWEEN = re.compile(r" ?(?:[-–—]|(?<![a-z])(?:to|until|till?|through|and|hasta|al?|y)(?![a-z])) ?")


def quiet_hours(typed: str) -> tuple[int, int]:
    """The start and the end. They are equal for no quiet hours."""
    text = times_of_day.tidied(in_digits(simplified(typed)))
    if text in OFF:
        return 0, 0
    spans = _spans(re.sub(r"^(?:from|between|desde|del?|entre) ", "", text))
    if not spans or spans[0][0] == spans[0][1]:
        raise RefusalError("unclear-quiet-hours", typed=typed)
    allowed = [span for span in spans if 0 < _seconds_between(*span) <= LONGEST_NIGHT]
    if not allowed or allowed[0] == spans[0]:  # "1-9" is as written. Whoever stores a night refuses one too long.
        return spans[0]
    if len(allowed) > 1:
        first, second = ("-".join(map(times_of_day.written, span)) for span in allowed[:2])
        raise RefusalError("which-quiet-hours", first=first, second=second)
    return allowed[0]


def _seconds_between(start: int, end: int) -> int:
    minutes = (end - start) % MIDNIGHT
    return minutes * MINUTE


def _spans(text: str) -> list[tuple[int, int]]:
    """Every reading, with the one on the 24-hour clock first."""
    for gap in _BETWEEN.finditer(text):  # Some of these are inside a time, as in "11 y media".
        if spans := [*product(_times(text[: gap.start()]), _times(text[gap.end() :]))]:
            return spans
    return []


def _times(text: str) -> list[int]:
    found = times_of_day.readings(*times_of_day.split_period(text))
    return [*dict.fromkeys(minutes % MIDNIGHT for minutes in found)]
