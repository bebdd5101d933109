"""`/rules`, `/help` and refusals."""

from bot.screens.games import SCREENS
from bot.screens.names import escaped
from bot.screens.parts import Screen, paragraphs
from bot.screens.words import Words
from bot.services.work import RefusalError
from engine.contract import AnyGame


def rules_screen(words: Words, game: AnyGame) -> Screen:
    screen = SCREENS[game.name]
    cards = [f"**{name}**: {rule}" for name, rule in screen.cards(words, game).values()]
    return Screen(
        title=words("rules-title", game=words(f"{game.name}-name")),
        body=paragraphs([words(f"{game.name}-rules")], cards, [words(f"{game.name}-rulings")]),
        colour=screen.colour,
    )


def help_screen(words: Words, contact: str) -> Screen:
    reach = words("help-contact", contact=contact) if contact else words("help-no-contact")
    return Screen(title=words("help-title"), body=paragraphs([words("help-body")], [reach]), footer=words("help-fans"))


def refusal_screen(words: Words, refusal: RefusalError) -> Screen:
    details = {key: escaped(value) if isinstance(value, str) else value for key, value in refusal.details.items()}
    return Screen(content=words(f"refusal-{refusal.reason}", **details))
