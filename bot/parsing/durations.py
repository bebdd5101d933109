"""Lengths of time: "90s", "1h30", "1.5 hours", "2 horas"."""

import re

from bot.parsing import simplified
from bot.runtime.refusal import RefusalError
from engine.clock import DAY, HOUR, LONGEST_TURN, MINUTE, SHORTEST_TURN

LONGEST_ROUND = 60 * DAY
_SPELLINGS = {
    1: "s sec secs second seconds seg segs segundo segundos",
    MINUTE: "m min mins minute minutes minuto minutos",
    HOUR: "h hs hr hrs hour hours hora horas",
    DAY: "d day days dia dias",
    7 * DAY: "w wk week weeks sem semana semanas",
}
UNITS = {word: seconds for seconds, words in _SPELLINGS.items() for word in words.split()}
NEXT_SMALLER = {7 * DAY: DAY, DAY: HOUR, HOUR: MINUTE, MINUTE: 1}
_NUMBER_WORDS = {r"half an?|medi[ao]": "0.5", r"an?|one|una?": "1", r"two|dos": "2", r"three|tres": "3"}
_PART = r"(\d{1,7}(?:[.,]\d{1,2})?|[.,]\d{1,2})(?!\d) ?([a-z]+\b|[a-z]+(?=\d)|$)\.?(?:,? ?(?:and |y )?)"


def duration(typed: str) -> int | None:
    """Seconds, or None if the text is not clearly a length of time."""
    text, half = re.subn(r" (and a half|y medi[ao])$", "", simplified(typed))
    for words, number in _NUMBER_WORDS.items():
        text = re.sub(rf"\b({words}) ", f"{number} ", text)
    total, unit = 0.0, 0
    while text:
        part = re.match(_PART, text)
        if part is None:
            return None
        larger, unit = unit, UNITS.get(part[2], 0) if part[2] else NEXT_SMALLER.get(unit, 0)  # As in "1h30".
        if not unit or 0 < larger <= unit:
            return None
        total, text = total + float(part[1].replace(",", ".")) * unit, text[part.end() :]
    return round(total + half * unit / 2) if unit else None


def _clear_duration(typed: str) -> int:
    seconds = duration(typed)
    if seconds is None:
        bare = re.fullmatch(r"\d{1,7}", typed.strip())
        raise RefusalError("which-unit", number=bare[0]) if bare else RefusalError("unclear-duration", typed=typed)
    return seconds


def round_time(typed: str) -> int:
    seconds = _clear_duration(typed)
    if not MINUTE <= seconds <= LONGEST_ROUND:
        raise RefusalError("round-time-range")
    return seconds


def turn_time(typed: str) -> int:
    seconds = _clear_duration(typed)
    if not SHORTEST_TURN <= seconds <= LONGEST_TURN:
        raise RefusalError("turn-time-range")
    return seconds
