"""`/settings`: one private message, whose controls change with its page."""

from enum import StrEnum

from bot.parsing import offsets
from bot.screens.days_away import days_pick, home_again_button, outlook_text
from bot.screens.names import escaped
from bot.screens.parts import Button, Row, Screen, control_id, paragraphs, small
from bot.screens.quiet_hours import hours_text, night_pick
from bot.screens.reactions import company_button
from bot.screens.setting_menus import (
    clear_zone_button,
    language_name,
    language_pick,
    page_button,
    switch_button,
    zone_pick,
)
from bot.screens.times import stamp
from bot.screens.words import Words
from bot.services.lobbies.days_away import Outlook
from db.people import Person


class SettingsPage(StrEnum):
    HOME = "home"
    NIGHT = "night"
    AWAY = "away"
    MORE = "more"


def settings_screen(words: Words, outlook: Outlook, now: float, page: SettingsPage = SettingsPage.HOME) -> Screen:
    person = outlook.person
    ending_days_away = [home_again_button(words)] if person.away_until > now else []
    done = page_button(words, "settings", SettingsPage.HOME, "✅")
    rows: list[Row]
    match page:
        case SettingsPage.HOME:
            note, rows = "", [[*ending_days_away, *_page_buttons(words, person, is_away=bool(ending_days_away))]]
        case SettingsPage.NIGHT:
            note = paragraphs([words("settings-night"), small(words("settings-any-city"))])
            rows = [*_night_menus(words, person, now), [done]]
        case SettingsPage.AWAY:
            undo = [button._replace(style="secondary") for button in ending_days_away]  # They are only just leaving.
            note, rows = outlook_text(words, outlook, now), [days_pick(words), [done, *undo]]
        case SettingsPage.MORE:
            note, rows = small(words("settings-any-city")), _extras(words, person, now, done)
    return Screen(title=words("settings-title"), body=paragraphs([_summary(words, person, now)], [note]), rows=rows)


def _summary(words: Words, person: Person, now: float) -> str:
    away = words("settings-away-until", until=stamp(person.away_until, "f"))
    return words(
        "settings-body",
        zone=escaped(offsets.shown(person.zone)) if person.zone else words("settings-not-set"),
        quiet=hours_text(*person.quiet_hours) if person.quiet else words("setting-off"),
        language=language_name(words, person.language),
        pictures=words.on_off(person.pictures),
        reminders=words.on_off(person.reminders),
        away=away if person.away_until > now else words("setting-off"),
    )


def _page_buttons(words: Words, person: Person, *, is_away: bool) -> list[Button]:
    """Quiet hours are the next step for anyone who has yet to decide on them."""
    is_next = not (person.quiet or person.declined_quiet_hours or is_away)
    night = control_id("settings", SettingsPage.NIGHT)
    return [
        Button(words("button-quiet-hours"), night, "🌙", "primary" if is_next else "secondary"),
        page_button(words, "settings", SettingsPage.AWAY, "🧳"),
        page_button(words, "settings", SettingsPage.MORE, "⚙️"),
    ]


def _night_menus(words: Words, person: Person, now: float) -> list[Row]:
    """Hours mean nothing without a place, so that is asked first."""
    places = zone_pick(words, "set-place", person.zone, now)
    return [night_pick(words, "set-night", person), places] if person.zone else [places]


def _extras(words: Words, person: Person, now: float, done: Button) -> list[Row]:
    switches = [
        switch_button(words, "reminders", "set-reminders", "⏰", is_on=person.reminders),
        switch_button(words, "pictures", "set-pictures", "🖼️", is_on=person.pictures),
        company_button(words),
    ]
    return [
        zone_pick(words, "set-zone", person.zone, now),
        language_pick(words, "set-language", person.language),
        switches,
        [clear_zone_button(words, "set-zone"), done] if person.zone else [done],
    ]


def my_settings_button(words: Words) -> Button:
    return Button(words("button-my-settings"), control_id("settings", SettingsPage.HOME), "⚙️")
