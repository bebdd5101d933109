"""`/settings`."""

from bot.parsing import offsets
from bot.screens.buttons import quiet_hours_button
from bot.screens.names import escaped
from bot.screens.parts import Screen, paragraphs, small
from bot.screens.quiet_hours import hours_text
from bot.screens.times import stamp
from bot.screens.words import Words, words_in
from db.people import Person


def language_name(words: Words, language: str) -> str:
    return words_in(language)("language-name") if language else words("language-auto")


def settings_screen(words: Words, person: Person, now: float) -> Screen:
    quiet = hours_text(*person.quiet_hours)
    away = words("settings-away-until", until=stamp(person.away_until, "f"))
    body = words(
        "settings-body",
        zone=escaped(offsets.shown(person.zone)) if person.zone else words("settings-not-set"),
        quiet=quiet if person.quiet else words("setting-off"),
        language=language_name(words, person.language),
        pictures=words.on_off(person.pictures),
        reminders=words.on_off(person.reminders),
        away=away if person.away_until > now else words("setting-off"),
    )
    return Screen(
        title=words("settings-title"),
        body=paragraphs([body], [small(words("settings-footer"))]),
        rows=[[quiet_hours_button(words)]],
    )
