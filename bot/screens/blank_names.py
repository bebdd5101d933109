"""A blank card's name must not pass for another card's, in any language that a player may read."""

import re
from collections.abc import Iterable

from bot.parsing import simplified
from bot.runtime.refusal import RefusalError
from bot.screens.games import SCREENS
from bot.screens.names import unescaped
from bot.screens.words import Words, words_in
from db.customs import Custom
from engine.contract import AnyGame
from engine.games import game_with_slot
from seeds.catalogues import LANGUAGES

_SMALL_WORDS = re.compile(r"['’]s\b|\b(?:the|an?|el|las?|los|una?|del?)\s+(?=\w\w)")
# Digits, and Cyrillic and Greek letters, that look like Latin ones in either case. So do I and l.
_LOOKALIKES = str.maketrans("01lавекмнорстухіѕјαβεζηικμνορτχ", "oiiabekmhopctyxisjabezhikmnoptx")


def printed_names(words: Words, game: type[AnyGame]) -> list[str]:
    """Of its cards and pets, under any of its presets."""
    screen = SCREENS[game.name]
    dealt = [game.from_box(switches) for switches in game.presets.values()]
    return [name for one in dealt for name, _ in (screen.cards(words, one, {}) | screen.glossary(words, one)).values()]


def _at_a_glance(name: str) -> set[str]:
    """Its letters alone, with and without its small words. A name that has none is its symbols."""
    plain = simplified(name)
    forms = (re.sub(r"[\W_]", "", form).translate(_LOOKALIKES) for form in (plain, _SMALL_WORDS.sub(" ", plain)))
    return {form or plain.replace(" ", "") for form in forms}


def require_a_name_of_its_own(slot: str, name: str, stored: Iterable[Custom]) -> None:
    game, seen = game_with_slot(slot), _at_a_glance(name)
    printed = [unescaped(one) for language in LANGUAGES for one in printed_names(words_in(language), game)]
    others = [one.name for one in stored if one.slot != slot and one.game == game.name]
    for other in (*printed, *others):
        if seen & _at_a_glance(other):
            raise RefusalError("blank-name-taken", name=other)
