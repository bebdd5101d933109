"""Lengths of time: "90s", "1h30", "five minutes", "hora y media"."""

import re

from bot.parsing import rewrites, simplified
from bot.parsing.numbers import in_digits
from bot.runtime.refusal import RefusalError
from engine.clock import DAY, HOUR, LONGEST_ROUND, LONGEST_TURN, MINUTE, SHORTEST_ROUND, SHORTEST_TURN

TURN_TIMES = range(SHORTEST_TURN, LONGEST_TURN + 1)
ROUND_TIMES = range(SHORTEST_ROUND, LONGEST_ROUND + 1)
_SPELLINGS = {
    1: "s sec secs second seconds seg segs segundo segundos",
    MINUTE: "m min mins minute minutes minuto minutos minutito minutitos",
    HOUR: "h hs hr hrs hour hours hora horas horita horitas",
    DAY: "d day days dia dias",
    7 * DAY: "w wk wks week weeks sem semana semanas",
    14 * DAY: "fortnight fortnights",
}
UNITS = {word: seconds for seconds, words in _SPELLINGS.items() for word in words.split()}
NEXT_SMALLER = {7 * DAY: DAY, DAY: HOUR, HOUR: MINUTE, MINUTE: 1}
# Applied in order, these leave only numbers and units.
_REWRITES = rewrites(
    (r"^(?:for|por|durante) | (?:(?:per|a|each|por|cada) (?:turn|move|round|turno|jugada|ronda)|more|mas)$", ""),
    (r"^(?=(?:minuto|hora|dia|semana) y )", "1 "),
    (r"\b(?:a )?couple(?: of)? |\b1 par de ", "2 "),
    (r"(?:\b(\d+) ?)?1⁄2|(?:\b(\d+) |^)1/2", r"\1\2.5"),  # The first is what becomes of "½".
    (r"\b(\d+) (?:and a half|y medi[ao]) ", r"\1.5 "),
    (r"\b3 (?:quarters of an|cuartos de) ", "0.75 "),
    (r"^(?:a |1 )?(?:quarter(?: of an)?[ -]|cuarto de )", "0.25 "),
    (r"\b(?:a )?(?:half(?: an?)?[ -]|medi[ao] )", "0.5 "),
    (r"(?<![\d.])(\.5) an? ", r"\1 "),
    (r"\ban? (?!half|quarter)", "1 "),
    (r"(?<=\d)-(?=[a-z])", " "),
)
_FRACTIONS = {" and a half": 0.5, " y media": 0.5, " y medio": 0.5, " and a quarter": 0.25, " y cuarto": 0.25}
_PART = r"(\d{1,7}(?:[.,]\d{1,2})?|[.,]\d{1,2})(?!\d) ?([a-z]+\b|[a-z]+(?=\d)|$)\.?(?:,? ?(?:and |y |con )?)"


def duration(typed: str) -> int | None:
    """Seconds, or None if the text is not clearly a length of time."""
    text = in_digits(simplified(typed))
    for pattern, plainer in _REWRITES:
        text = pattern.sub(plainer, text)
    fraction = next((words for words in _FRACTIONS if text.endswith(words)), "")
    text = text.removesuffix(fraction)
    total, unit = 0.0, 0
    while text:
        part = re.match(_PART, text)
        if part is None:
            return None
        larger = unit
        unit = UNITS.get(part[2], 0) if part[2] else NEXT_SMALLER.get(larger, 0)  # As in "1h30".
        if not unit or 0 < larger <= unit:
            return None
        total += float(part[1].replace(",", ".")) * unit
        text = text[part.end() :]
    return round(total + _FRACTIONS.get(fraction, 0) * unit) if unit else None


def _without_units(typed: str) -> re.Match[str] | None:
    return re.fullmatch(r"(\d{1,7})(?::([0-5]\d))?", in_digits(simplified(typed)))


def readings(typed: str) -> list[int]:
    """Every length that the text may mean."""
    if bare := _without_units(typed):
        if bare[2]:
            return [int(bare[1]) * unit + int(bare[2]) * NEXT_SMALLER[unit] for unit in (MINUTE, HOUR)]
        return [int(bare[1]) * unit for unit in (1, MINUTE, HOUR, DAY)]
    seconds = duration(typed)
    return [] if seconds is None else [seconds]


def _clear_duration(typed: str) -> int:
    if bare := _without_units(typed):
        if bare[2]:
            raise RefusalError("which-units", larger=bare[1], smaller=bare[2])
        raise RefusalError("which-unit", number=bare[1])
    seconds = duration(typed)
    if seconds is None:
        raise RefusalError("unclear-duration", typed=typed)
    return seconds


def round_time(typed: str) -> int:
    seconds = _clear_duration(typed)
    if seconds not in ROUND_TIMES:
        raise RefusalError("round-time-range")
    return seconds


def turn_time(typed: str) -> int:
    seconds = _clear_duration(typed)
    if seconds not in TURN_TIMES:
        raise RefusalError("turn-time-range")
    return seconds
