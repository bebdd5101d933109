"""Quiet hours in a few taps: where you are, then when you sleep."""

from bot.screens.parts import Button, Option, Pick, Screen, control_id
from bot.screens.setting_menus import zone_pick
from bot.screens.words import Words
from db.people import Person

NIGHTS = ((22, 6), (22, 8), (23, 7), (23, 8), (0, 8), (1, 9), (2, 10))


def hours_text(start: int, end: int) -> str:
    return "–".join(f"{minute // 60:02}:{minute % 60:02}" for minute in (start, end))


def night_pick(words: Words, control: str, person: Person) -> Pick:
    def night(start: int, end: int) -> Option:
        return Option(hours_text(start, end), f"{start}-{end}", chosen=(start, end) == person.quiet_hours)

    nights = [*(night(start * 60, end * 60) for start, end in NIGHTS), Option(words("quiet-none"), "0-0")]
    return Pick(words("quiet-pick-hours"), control, nights)


def night_picked(value: str) -> tuple[int, int]:
    start, end = map(int, value.split("-"))
    return start, end


def quiet_hours_screen(words: Words, person: Person, now: float) -> Screen:
    places, hours = zone_pick(words, "quiet-zone", person.zone, now), night_pick(words, "quiet-hours", person)
    if person.quiet:
        return Screen(content=words("quiet-set", hours=hours_text(*person.quiet_hours)), rows=[hours, places])
    text = words("quiet-off" if person.declined_quiet_hours else "settings-offer")
    return Screen(
        content=text,
        rows=[hours] if person.zone else [places, [Button(words("quiet-none"), control_id("quiet-hours", "0-0"))]],
    )
