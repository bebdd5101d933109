"""`/rules`."""

import re

from bot.parsing import simplified
from bot.runtime.refusal import RefusalError
from bot.screens.game import Customs
from bot.screens.games import SCREENS
from bot.screens.parts import LONGEST_CONTENT, Icon, Screen, first_that_fit, paragraphs
from bot.screens.table_text import customs_of, rules_line, under_house_rules
from bot.screens.words import Words
from bot.services.tables.scenes import Scene
from engine.contract import AnyGame
from engine.games import GAMES


def rules_screen(words: Words, scene: Scene) -> Screen:
    game, screen = scene.game, SCREENS[scene.table.game]
    house = [words(key) for switch in scene.table.switches if words.has(key := f"house-rule-{switch}")]
    cards = screen.cards(words, game, customs_of(scene.table))
    return Screen(
        title=words("rules-title", game=words(f"{game.name}-name")),
        body=paragraphs(
            [under_house_rules(words, scene, f"{game.name}-rules")],
            [rules_line(words, scene), *house],
            [f"**{name}**: {rule}" for name, rule in cards.values()],
            [words(f"{game.name}-rulings")],
        ),
        colour=screen.colour,
        illustrated=_icons(scene, cards),
    )


def _icons(scene: Scene, cards: dict[str, tuple[str, str]]) -> list[tuple[str, Icon]]:
    icons = {card: icon for screen in SCREENS.values() for card, icon in screen.icons.items()}
    printed = icons.keys() - customs_of(scene.table).keys()
    return [(name, icons[card]) for card, (name, _) in cards.items() if card in printed]


def _named_in(words: Words, game: AnyGame, customs: Customs) -> dict[str, tuple[str, str]]:
    return SCREENS[game.name].cards(words, game, customs) | SCREENS[game.name].glossary(words, game)


def _letters(name: str) -> str:
    return " ".join(re.findall(r"\w+", simplified(re.sub("['’]", "", name))))


def _stems(name: str) -> set[str]:
    return {word.removesuffix("s") for word in _letters(name).split()}


def cards_named(words: Words, scene: Scene, typed: str) -> dict[str, tuple[str, str]]:
    """The card with this id or name, or else those whose name has it. The nearest table's rules win."""
    cards: dict[str, tuple[str, str]] = {}
    for game in GAMES.values():
        cards |= _named_in(words, game.from_box(game.presets["standard"]), {})
    cards |= _named_in(words, scene.game, customs_of(scene.table))
    wanted = _letters(typed) or typed
    exact = {card: text for card, text in cards.items() if typed == card or wanted == _letters(text[0])}
    within = {card: text for card, text in cards.items() if wanted in _letters(text[0]) or wanted in text[0]}
    if exact or within:
        return exact or within
    shared = {card: len(_stems(typed) & _stems(name)) for card, (name, _) in cards.items()}  # "Food for Dog"
    return {card: cards[card] for card, count in shared.items() if count == max(*shared.values(), 2)}


def card_screen(words: Words, scene: Scene, typed: str) -> Screen:
    found = cards_named(words, scene, typed)
    if not found:
        raise RefusalError("unknown-card", typed=typed)
    return Screen(
        body="\n".join(first_that_fit([f"**{name}**\n{rule}" for name, rule in found.values()], LONGEST_CONTENT)),
        illustrated=_icons(scene, found),
    )
