"""The names that a time zone goes by: its cities, its country and its abbreviations."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from babel import Locale
from babel.core import get_global

from bot.parsing import simplified

CONTINENTS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
LANGUAGES = ("en", "es")


class Place(NamedTuple):
    name: str
    zone: str


def key(name: str) -> str:
    """The same for every way of spelling a name, such as "EE. UU." and "ee uu"."""
    return " ".join(re.sub(r"[-.,_()'’]", " ", simplified(name)).split())


@cache
def all_zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in (files("tzdata") / "zones").read_text().split()}


@cache
def _ours() -> dict[str, Any]:
    return tomllib.loads((files("seeds") / "cities.toml").read_text("utf-8"))


def country_of(zone: str) -> object:
    return get_global("zone_territories").get(zone)


def is_abbreviation(name: str) -> bool:
    return name.upper() in _ours()["abbreviations"]


@cache
def index() -> dict[str, list[Place]]:
    """What each name may mean, the likeliest first. Building it is too slow for the event loop."""
    found: dict[str, list[Place]] = {}
    for place in (*_abbreviations(), *_countries(), *_cities()):
        known = found.setdefault(key(place.name), [])
        if not any(_same_clock(place.zone, other.zone) for other in known):
            known.append(place)
    return dict(sorted(found.items()))


def _same_clock(zone: str, other: str) -> bool:
    return zone == other or _rule(zone) == _rule(other)


@cache
def _rule(zone: str) -> bytes:
    """A zone's file ends with the rule that it follows from now on. The names in that rule do not matter."""
    last_line = (files("tzdata") / "zoneinfo" / zone).read_bytes().splitlines()[-1]
    return re.sub(rb"<.*?>|[A-Z]{3,}", b"_", last_line)


def _abbreviations() -> Iterator[Place]:
    for table in ("abbreviations", "regions"):
        for name, zones in _ours()[table].items():
            yield from (Place(name, zone) for zone in zones)


def _countries() -> Iterator[Place]:
    foremost: list[str] = _ours()["foremost"]
    locales = [Locale(language) for language in LANGUAGES]
    for country, listed in get_global("territory_zones").items():
        zones = [zone for zone in foremost if zone in listed] + sorted(listed)
        zones = [zone for zone in zones if zone.startswith(CONTINENTS) and zone.lower() in all_zones()]
        names = [locale.territories[country] for locale in locales if country in locale.territories]
        for name in names + _ours()["countries"].get(country, []):
            yield from (Place(name, zone) for zone in zones)


def _cities() -> Iterator[Place]:
    for zone, cities in _ours()["cities"].items():
        yield from (Place(city, zone) for city in cities)
    translations = [Locale(language).time_zones for language in LANGUAGES]
    for zone in all_zones().values():
        if zone.startswith(CONTINENTS):
            current = str(get_global("zone_aliases").get(zone, zone))  # Calcutta is now Kolkata.
            current = all_zones().get(current.lower(), zone)
            names = [name for cities in translations if (name := cities.get(zone, {}).get("city"))]
            yield from (Place(name, current) for name in (*names, zone.rpartition("/")[2].replace("_", " ")))
