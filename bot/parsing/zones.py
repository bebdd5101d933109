"""Time zones, by city."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from bot.parsing import simplified
from bot.runtime.refusal import RefusalError

CONTINENTS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


@cache
def _all_zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in (files("tzdata") / "zones").read_text().split()}


@cache
def _cities() -> dict[str, tuple[str, str]]:
    """Each city and its zone, by the city's simplified name."""
    zones = [zone for zone in _all_zones().values() if zone.startswith(CONTINENTS)]
    named = [(zone.rpartition("/")[2].replace("_", " "), zone) for zone in zones]
    others = tomllib.loads((files("seeds") / "cities.toml").read_text("utf-8"))
    named += [(city, zone) for zone, cities in others.items() for city in cities]
    return {simplified(city): (city, zone) for city, zone in named}


def suggestions(typed: str) -> list[tuple[str, str]]:
    """Cities and their zones, those that begin with the text first."""
    text = simplified(typed)
    found = [key for key, (_, zone) in _cities().items() if text in key or text in zone.lower()]
    return [_cities()[key] for key in sorted(found, key=lambda key: (not key.startswith(text), key))]


def time_zone(typed: str) -> str:
    text = simplified(typed)
    if text in _cities():
        return _cities()[text][1]
    if offset := re.fullmatch(r"(?:utc|gmt) ?([+-]) ?0?(\d{1,2})(?::00)?", text):
        text = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # The database writes these backwards.
    zone = _all_zones().get(text.replace(" ", "_"))
    if zone is None or not ("/" in zone or zone in ("UTC", "GMT")):  # "EST" would ignore summer time.
        raise RefusalError("unknown-city", typed=typed)
    return zone
