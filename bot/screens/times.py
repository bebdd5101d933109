"""Times and lengths of time, in words."""

from bot.screens.words import Words
from engine.clock import DAY, HOUR, MINUTE, Timing

UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}


def stamp(at: float, style: str = "R") -> str:
    """Discord shows this in each reader's own language and time zone, and keeps it current."""
    return f"<t:{int(at)}:{style}>"


def in_units(seconds: float) -> dict[str, int]:
    """How many of each unit, the largest first. Those with none are left out."""
    counts = {}
    for unit, size in UNITS.items():
        count, seconds = divmod(seconds, size)
        if count:
            counts[unit] = int(count)
    return counts


def length(words: Words, seconds: float) -> str:
    return words.listing(words(f"length-{unit}", count=count) for unit, count in in_units(seconds).items())


def time_for_a_turn(words: Words, timing: Timing) -> str:
    time = length(words, timing.turn_time)
    if timing.reserve:
        return words("turn-time-with-reserve", time=time, reserve=length(words, timing.reserve))
    return words("turn-time", time=time)


def roughly(words: Words, seconds: float) -> str:
    """In whole hours or minutes. Not in days, which people would take to include nights."""
    if seconds >= 1.5 * HOUR:
        return words("length-hours", count=round(seconds / HOUR))
    return words("length-minutes", count=max(round(seconds / MINUTE), 1))
