"""`/rules`, `/help` and refusals."""

from bot.parsing import simplified
from bot.runtime.refusal import RefusalError
from bot.screens.games import SCREENS
from bot.screens.names import escaped
from bot.screens.parts import Screen, paragraphs
from bot.screens.table_text import customs_of, rules_line
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from engine.games import GAMES


def rules_screen(words: Words, scene: Scene) -> Screen:
    game, screen = scene.game, SCREENS[scene.table.game]
    house = [words(key) for switch in scene.table.switches if words.has(key := f"house-rule-{switch}")]
    cards = [f"**{name}**: {rule}" for name, rule in screen.cards(words, game, customs_of(scene.table)).values()]
    return Screen(
        title=words("rules-title", game=words(f"{game.name}-name")),
        body=paragraphs(
            [words(f"{game.name}-rules")], [rules_line(words, scene), *house], cards, [words(f"{game.name}-rulings")]
        ),
        colour=screen.colour,
    )


def every_card(words: Words) -> dict[str, tuple[str, str]]:
    """The name and rule of each printed card of every game."""
    games = [game.from_box(game.presets["standard"]) for game in GAMES.values()]
    return {card: text for game in games for card, text in SCREENS[game.name].cards(words, game, {}).items()}


def cards_named(words: Words, scene: Scene, typed: str) -> dict[str, tuple[str, str]]:
    """The cards whose id or name has this text. Those of the nearest table win, since its rules may differ."""
    cards = every_card(words) | SCREENS[scene.table.game].cards(words, scene.game, customs_of(scene.table))
    found = {card: text for card, text in cards.items() if simplified(typed) in simplified(text[0])}
    return {typed: cards[typed]} if typed in cards else found


def card_screen(words: Words, scene: Scene, typed: str) -> Screen:
    found = cards_named(words, scene, typed)
    if not found:
        raise RefusalError("unknown-card", typed=typed)
    return Screen(body=paragraphs(*([f"**{name}**", rule] for name, rule in found.values())))


def help_screen(words: Words, contact: str) -> Screen:
    reach = words("help-contact", contact=contact) if contact else words("help-no-contact")
    return Screen(title=words("help-title"), body=paragraphs([words("help-body")], [reach]), footer=words("help-fans"))


def refusal_screen(words: Words, refusal: RefusalError) -> Screen:
    def shown(value: str | int | list[int]) -> str | int:
        if isinstance(value, list):
            return words.listing(f"<#{channel_id}>" for channel_id in value)
        return escaped(value) if isinstance(value, str) else value

    details = {key: shown(value) for key, value in refusal.details.items()}
    return Screen(content=words(f"refusal-{refusal.reason}", **details))
