"""The ways in: the welcome, `/panel` and `/help`."""

from bot.screens.buttons import (
    install_offer,
    learn_button,
    more_help_button,
    notify_me_button,
    open_tables_button,
    play_button,
    practise_button,
)
from bot.screens.parts import Row, Screen, paragraphs
from bot.screens.settings import my_settings_button
from bot.screens.table_text import pitches
from bot.screens.words import Words, words_in
from engine.games import GAMES
from seeds.catalogues import LANGUAGES


def _ways_in(words: Words, *, in_server: bool = True) -> list[Row]:
    learn = learn_button(words)
    if not in_server:
        return [[practise_button(words), learn]]
    return [[play_button(words), learn, practise_button(words)], [open_tables_button(words), notify_me_button(words)]]


def _greeting(words: Words) -> str:
    return words("welcome", games=words.listing(f"**{words(f'{game}-name')}**" for game in GAMES))


def welcome_screen(words: Words) -> Screen:
    """In every language, with the server's own first."""
    languages = sorted(LANGUAGES, key=lambda language: language != words.language)
    return Screen(
        content=paragraphs(*([_greeting(words_in(language))] for language in languages)),
        rows=_ways_in(words),
    )


def panel_screen(words: Words) -> Screen:
    return Screen(
        content=paragraphs([words("panel"), *pitches(words)]),
        rows=_ways_in(words),
    )


def help_screen(words: Words, contact: str, *, in_server: bool) -> Screen:
    reach = (
        words("help-contact", contact=contact)
        if contact
        else words("help-no-contact" if in_server else "help-no-contact-or-server")
    )
    return Screen(
        title=words("help-title"),
        body=paragraphs(pitches(words), [words("help-start" if in_server else "help-start-alone")], [reach]),
        footer=words("help-fans"),
        rows=[*_ways_in(words, in_server=in_server), [my_settings_button(words), more_help_button(words)]],
    )


def more_help_screen(words: Words, account_link: str) -> Screen:
    install = install_offer(words, account_link)
    return Screen(
        body=paragraphs([words("help-commands")], [words("help-any-chat")] if install else []),
        rows=[install] if install else [],
    )
