"""A blank card's text, generated from its effects so that it is always true."""

from bot.screens.words import Words
from db.customs import Custom
from engine.mascotas.blanks import EFFECTS


def blank_rule(words: Words, card: Custom) -> str:
    return " ".join(words(f"blank-rule-{effect}") for effect in EFFECTS if effect in card.effects)
