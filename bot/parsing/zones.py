"""Time zones: "Madrid", "España", "EST", "UTC+5:30", "Córdoba, Argentina"."""

import re

from bot.parsing import hours, offsets, places, simplified
from bot.parsing.places import Place
from bot.runtime.refusal import RefusalError

LONGEST_LABEL = 60  # Of the option that it may be pasted into.
_SEPARATOR = " · "
NONE = "none"
_CLEARING = (*hours.OFF, "clear", "reset", "borrar", "quitar")


def setting(typed: str) -> str:
    """A zone to keep, or "" to keep none."""
    return "" if _value_in(typed) in _CLEARING else time_zone(typed)


def may_mean_none(typed: str) -> bool:
    """Whether what has been typed so far could end as a word that clears the setting."""
    return any(word.startswith(_value_in(typed)) for word in _CLEARING)


def label_for_none(name: str) -> str:
    """A suggestion's text, which `setting` reads back whatever language the name is in."""
    return f"{name}{_SEPARATOR}{NONE}"


def _value_in(typed: str) -> str:
    """Discord may send a suggestion's label for its value."""
    return simplified(typed).rpartition(_SEPARATOR)[2]


def time_zone(typed: str) -> str:
    found = readings(typed)
    if not found:
        raise RefusalError("unknown-city", typed=typed)
    if len(found) > 1:
        raise RefusalError("which-zone", typed=typed, zones=listed([place.zone for place in found]))
    return found[0].zone


def listed(zones: list[str]) -> str:
    return ", ".join(map(offsets.shown, zones))


def readings(typed: str) -> list[Place]:
    """Every zone that the whole text may name, the likeliest first."""
    text = _value_in(typed)
    zone = offsets.zone_at(text) or places.all_zones().get(text.replace(" ", "_"), "")
    if "/" in zone or zone.startswith("UTC") or zone == "GMT":  # The database's "EST" would ignore summer time.
        return [Place(offsets.shown(zone), zone)]
    name = places.key(text)
    plain = re.sub(r"^(?:hora|horario) (?:del? )?| time(?: ?zone)?$", "", name)
    return places.index().get(name) or places.index().get(plain) or _city_in_country(plain)


def _city_in_country(name: str) -> list[Place]:
    for space in re.finditer(" ", name):
        cities, countries = (places.index().get(part, []) for part in (name[: space.start()], name[space.end() :]))
        codes = {places.country_of(country.zone) for country in countries}
        if found := [city for city in cities if places.country_of(city.zone) in codes]:
            return found
    return []


def suggestions(typed: str) -> list[Place]:
    """What the text names, then the names that begin with it, then those that contain it."""
    text, index = places.key(typed), places.index()
    names = sorted((name for name in index if text in name), key=lambda name: not name.startswith(text))
    found = [*readings(typed), *(place for name in names for place in index[name])]
    if part := simplified(typed).replace(" ", "_"):  # As in "europe/".
        found += [place for named in index.values() for place in named if part in place.zone.lower()]
    return [*dict.fromkeys(found)]


def label(place: Place) -> str:
    """A suggestion's text, which `time_zone` reads back."""
    zone = offsets.shown(place.zone)
    both = f"{place.name}{_SEPARATOR}{zone}"
    return both if place.name != zone and len(both) <= LONGEST_LABEL else zone
