"""`/custom`."""

from collections.abc import Sequence

from bot.screens.games import SCREENS
from bot.screens.parts import LONGEST_BODY, Screen, first_that_fit
from bot.screens.words import Words
from db.customs import Custom


def custom_line(words: Words, custom: Custom) -> str:
    return SCREENS[custom.game].custom_line(words, custom)


def customs_screen(words: Words, customs: Sequence[Custom]) -> Screen:
    lines = first_that_fit([custom_line(words, custom) for custom in customs], LONGEST_BODY)
    return Screen(title=words("custom-title"), body="\n".join(lines) or words("custom-none"))
