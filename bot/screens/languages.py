"""My language, which shows a shared message privately in the reader's own. It appears only where it is needed."""

from collections.abc import Iterable
from dataclasses import replace

from bot.screens.parts import BUTTONS_PER_ROW, Button, Menu, Screen, control_id
from bot.screens.words import Words, words_in


def language_offer(words: Words, locales: Iterable[str], kind: str, number: int) -> list[Button]:
    """If one of those whom the message concerns is known to read another language than it is in."""
    if all(words_in(locale).language == words.language for locale in locales):
        return []
    return [Button(words("button-my-language"), control_id("read", kind, number), "🌐")]


def with_language_offer(screen: Screen, words: Words, locales: Iterable[str], kind: str, number: int) -> Screen:
    offer, rows = language_offer(words, locales, kind, number), [*screen.rows]
    if not offer:
        return screen
    last = rows[-1] if rows else None
    if last is None or isinstance(last, Menu) or len(last) == BUTTONS_PER_ROW:
        return replace(screen, rows=[*rows, offer])
    return replace(screen, rows=[*rows[:-1], [*last, *offer]])
