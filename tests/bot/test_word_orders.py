"""However an hour, a part of the day and a day are ordered, they are read rightly or asked about."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import permutations
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.parsing import moments
from bot.runtime.refusal import RefusalError
from tests.phrasings import MADRID, NOW

SPELT = {
    "en": "one two three four five six seven eight nine ten eleven",
    "es": "una dos tres cuatro cinco seis siete ocho nueve diez once",
}
HOURS = {
    "en": (
        "{h}",
        "{word}",
        "at {h}",
        "at {word}",
        "{h} o'clock",
        "{h}{half}",
        "{h} {half}",
        "{H}:00",
        "{H}h",
        "at {H}",
    ),
    "es": ("{h}", "{word}", "a las {h}", "a las {word}", "las {h}", "{h} en punto", "{h}{half}", "{H}:00", "{H} hs"),
}
HALF_PAST = {
    "en": ("{h}:30", "{h}.30", "{h} 30", "{word} thirty", "half past {h}", "half {word}", "at {H}:30"),
    "es": ("{h}:30", "{h}.30", "{h} y media", "{word} y media", "a las {h} y 30", "a las {h} 30", "{H}h30"),
}
PARTS = {  # With the hours that each has.
    "en": {"in the morning": (6, 11), "morning": (6, 11), "in the afternoon": (13, 17), "in the evening": (18, 22),
           "evening": (18, 22), "at night": (20, 23), "night": (20, 23), "": (6, 23)},
    "es": {"de la mañana": (6, 11), "por la mañana": (6, 11), "de la tarde": (13, 20), "por la tarde": (13, 20),
           "de la noche": (20, 23), "la noche": (20, 23), "noche": (20, 23), "de la madrugada": (1, 5),
           "del mediodía": (13, 14), "": (6, 23)},
}  # fmt: skip
DAYS = {
    "en": ("on {d}", "the {d}", "on the {d}", "{d}{th}", "on the {d}{th}", "of the {d}{th}", "{weekday} {d}",
           "{weekday} the {d}{th}", "on {weekday} {d}", "{d} march", "march {d}", "on march {d}", "march {d}{th}",
           "{d}{th} of march", "march the {d}{th}", "{d}/3/2026", "{d}/3", "on {d} march", "{weekday} {d} march"),
    "es": ("el {d}", "del {d}", "el día {d}", "del día {d}", "día {d}", "para el {d}", "{weekday} {d}",
           "el {weekday} {d}", "del {weekday} {d}", "{d} de marzo", "el {d} de marzo", "del {d} de marzo", "marzo {d}",
           "el {d}/3", "el {spelt}", "del {spelt} de marzo", "{spelt} de marzo"),
}  # fmt: skip
DAYS_SPELT = f"""{SPELT["es"]} doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno
    veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho"""
WEEKDAYS = {
    "en": "monday tuesday wednesday thursday friday saturday sunday",
    "es": "lunes martes miércoles jueves viernes sábado domingo",
}


def phrasing(dice, language):
    """Something typed on 2 March, and the moment later that month that was meant."""
    part, (earliest, latest) = dice.choice([*PARTS[language].items()])
    hour = dice.choice([one for one in range(earliest, latest + 1) if one != 12])
    meant = datetime(2026, 3, dice.randint(3, 28), hour, dice.choice((0, 0, 30)), tzinfo=ZoneInfo(MADRID))
    time = dice.choice((HALF_PAST if meant.minute else HOURS)[language]).format(
        h=hour % 12, H=f"{hour:02}", word=SPELT[language].split()[hour % 12 - 1], half="am" if hour < 12 else "pm"
    )
    day = dice.choice(DAYS[language]).format(
        d=meant.day,
        spelt=DAYS_SPELT.split()[meant.day - 1],
        th={3: "rd", 21: "st", 22: "nd", 23: "rd"}.get(meant.day, "th"),
        weekday=WEEKDAYS[language].split()[meant.weekday()],
    )
    return " ".join(filter(None, dice.choice([*permutations((time, part, day))]))), meant


def is_settled_by_convention(typed, language):
    """In docs/times.md: `8 March 21` is on the 8th, and `10:30` in written Spanish is in the morning."""
    if re.search(r"(?<![:.\d])\d+ (march|marzo) \d+(?![\d:.a-z])", typed):
        return True
    return language == "es" and bool(re.search(r"\b1[01][:.]30", typed))


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_order_of_words_gives_a_time_that_was_not_meant(language):
    dice, understood = Random(1), 0
    for _ in range(1500):
        typed, meant = phrasing(dice, language)
        with suppress(RefusalError):
            if not is_settled_by_convention(typed, language):
                assert moments.local_moment(typed, MADRID, NOW) == meant, typed
                understood += 1
    assert understood > 1000
