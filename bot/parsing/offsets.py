"""Offsets from UTC: "UTC+2", "GMT-3", "+05:30"."""

import re
from datetime import timedelta

_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−–]) ?(\d{1,2}?)(?:[:.]?(00|30|45)|([.,]5))?")


def zone_at(text: str) -> str | None:
    """The zone to store for simplified text, if it is an offset that exists."""
    found = _OFFSET.fullmatch(text)
    if found is None:
        return None
    minutes = int(found[2]) * 60 + (30 if found[4] else int(found[3] or 0))
    minutes *= 1 if found[1] == "+" else -1
    return zone_for(timedelta(minutes=minutes)) if -12 * 60 <= minutes <= 14 * 60 else None


def zone_for(offset: timedelta) -> str:
    hours, rest = divmod(offset, timedelta(hours=1))
    return f"Etc/GMT{-hours:+}" if hours and not rest else written(offset)  # The database writes these backwards.


def written(offset: timedelta | None) -> str:
    if not offset:
        return "UTC"
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    sign = "+" if offset > timedelta() else "-"
    return f"UTC{sign}{hours}:{minutes:02}" if minutes else f"UTC{sign}{hours}"


def shown(zone: str) -> str:
    """A stored zone as people write it."""
    backwards = re.fullmatch(r"Etc/GMT([-+]\d+)", zone)
    return written(timedelta(hours=-int(backwards[1]))) if backwards else zone
