"""Saying why not."""

from bot.runtime.refusal import Detail, Moment, RefusalError
from bot.screens.names import escaped
from bot.screens.parts import Screen
from bot.screens.times import stamp
from bot.screens.words import Words


def refusal_screen(words: Words, refusal: RefusalError) -> Screen:
    def shown(value: Detail) -> str | int:
        if isinstance(value, Moment):
            return stamp(value, "F")
        if isinstance(value, tuple):
            return words.listing(map(words, value))
        if isinstance(value, list):
            return words.listing(f"<#{channel_id}>" for channel_id in value)
        return escaped(value) if isinstance(value, str) else value

    details = {key: shown(value) for key, value in refusal.details.items()}
    return Screen(content=words(f"refusal-{refusal.reason}", **details))
