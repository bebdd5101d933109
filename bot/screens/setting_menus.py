"""What a person's settings and a server's have in common."""

from datetime import datetime

from babel.dates import get_timezone_location

from bot.parsing import zones
from bot.screens.parts import Button, Option, Pick, control_id
from bot.screens.words import Words, words_in
from engine.clock import zone_named
from seeds.catalogues import LANGUAGES

AUTOMATIC = "auto"
# The commonest zones of those who speak our languages, from west to east. Any other can be typed.
ZONES = """
    America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/Bogota America/Lima America/New_York
    America/Caracas America/Santiago America/Argentina/Buenos_Aires America/Sao_Paulo Atlantic/Canary Europe/London
    Europe/Madrid Europe/Berlin Africa/Lagos Europe/Athens Africa/Johannesburg Europe/Moscow Asia/Dubai Asia/Kolkata
    Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland
"""


def zone_pick(words: Words, control: str, chosen: str | None, now: float) -> Pick:
    def place(zone: str) -> Option:
        city = get_timezone_location(zone_named(zone), words.locale, return_city=True)
        return Option(f"{datetime.fromtimestamp(now, zone_named(zone)):%H:%M} · {city}", zone, chosen=zone == chosen)

    return Pick(words("quiet-pick-place"), control, [place(zone) for zone in ZONES.split()])


def clear_zone_button(words: Words, control: str) -> Button:
    return Button(words("button-clear-zone"), control_id(control, zones.NONE), "🧹")


def language_name(words: Words, language: str) -> str:
    return words_in(language)("language-name") if language else words("language-auto")


def language_pick(words: Words, control: str, chosen: str) -> Pick:
    """Each option says what it is, since the chosen one hides the menu's own name."""
    options = [
        Option(words("setting-language", name=language_name(words, one)), one or AUTOMATIC, chosen=one == chosen)
        for one in ("", *LANGUAGES)
    ]
    return Pick(words("setting-pick-language"), control, options)


def switch_button(words: Words, setting: str, control: str, emoji: str, *, is_on: bool) -> Button:
    """It names the state that it leads to, so a second tap changes nothing back."""
    wanted = not is_on
    return Button(words(f"button-switch-{setting}", wanted=int(wanted)), control_id(control, int(wanted)), emoji)


def page_button(words: Words, control: str, page: str, emoji: str) -> Button:
    return Button(words(f"button-page-{page}"), control_id(control, page), emoji)
