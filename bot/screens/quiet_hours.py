"""Quiet hours in a few taps: where you are, then when you sleep."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot.screens.parts import Button, Option, Pick, Screen, control_id
from bot.screens.words import Words
from db.people import Person

# The commonest zones of those who speak our languages, from west to east. `/settings` takes any other.
ZONES = (
    "America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/Bogota America/Lima"
    " America/New_York America/Caracas America/Santiago America/Argentina/Buenos_Aires America/Sao_Paulo Atlantic/Canary"
    " Europe/London Europe/Madrid Europe/Berlin Africa/Lagos Europe/Athens Africa/Johannesburg Europe/Moscow"
    " Asia/Dubai Asia/Kolkata Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland"
)
NIGHTS = ((22, 6), (22, 8), (23, 7), (23, 8), (0, 8), (1, 9), (2, 10))


def hours_text(start: int, end: int) -> str:
    return "–".join(f"{minute // 60:02}:{minute % 60:02}" for minute in (start, end))


def quiet_hours_screen(words: Words, person: Person, now: float) -> Screen:
    def place(zone: str) -> Option:
        city = get_timezone_location(ZoneInfo(zone), words.locale, return_city=True)
        return Option(f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M} · {city}", zone, chosen=zone == person.zone)

    def night(start: int, end: int) -> Option:
        return Option(hours_text(start, end), f"{start}-{end}", chosen=(start, end) == person.quiet_hours)

    places = Pick(words("quiet-pick-place"), "quiet-zone", [place(zone) for zone in ZONES.split()])
    nights = [*(night(start * 60, end * 60) for start, end in NIGHTS), Option(words("quiet-none"), "0-0")]
    hours = Pick(words("quiet-pick-hours"), "quiet-hours", nights)
    if person.quiet:
        return Screen(content=words("quiet-set", hours=hours_text(*person.quiet_hours)), rows=[hours, places])
    text = words("quiet-off" if person.declined_quiet_hours else "settings-offer")
    return Screen(
        content=text,
        rows=[hours] if person.zone else [places, [Button(words("quiet-none"), control_id("quiet-hours", "0-0"))]],
    )
