"""How much of a phone's screen a message with a picture takes. These are estimates: tests/browser/ has the measure."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.screens.parts import Button, Menu, Row

# In pixels, on a screen 390 wide.
WHOLE, WIDTH = 640, 330
AUTHOR, PICTURE, MENU, BUTTON = 22, 268, 46, 38
LINE, SMALL_LINE, NOTICE_EDGES = 22, 18, 13
LETTER, SMALL_LETTER, NOTICE_LETTER, BUTTON_LETTER = 8.2, 6.6, 7.6, 7.1
BUTTON_EDGES, BETWEEN_BUTTONS = 52, 8
TALLEST_MOVES = 4 * MENU

UNSEEN = re.compile(r"\*\*|\\|\ufe0f|\[|\]\(\S+\)")
TIME = re.compile(r"<t:\d+:R>")
WIDE = re.compile(r"[\u2190-\U0001ffff]")


def _lines(widths: Iterable[float], gap: float) -> int:
    """How many it takes to set these side by side."""
    count, used = 1, -gap
    for width in widths:
        used += gap + width
        if used > WIDTH:
            count, used = count + 1, width
    return count


@lru_cache(maxsize=4096)  # Each telling of a story measures the same lines again, for every seat.
def _lines_of_text(text: str, letter: float) -> int:
    seen = WIDE.sub("www", UNSEEN.sub("", TIME.sub("in about 10 hours", text)))
    return _lines((len(word) * letter for word in seen.split()), letter * 0.6)


def text_height(lines: Iterable[str]) -> int:
    return sum(
        SMALL_LINE * _lines_of_text(line[3:], SMALL_LETTER)
        if line.startswith("-# ")
        else LINE * _lines_of_text(line, LETTER)
        for block in lines
        for line in block.splitlines()
    )


def _buttons_height(buttons: Sequence[Button]) -> int:
    return BUTTON * _lines((len(one.label) * BUTTON_LETTER + BUTTON_EDGES for one in buttons), BETWEEN_BUTTONS)


def controls_height(rows: Iterable[Row]) -> int:
    return sum(MENU if isinstance(row, Menu) else _buttons_height(row) for row in rows)


def room_for_text(rows: Iterable[Row], notice: str = "") -> int:
    """What a board's picture and these controls leave."""
    noticed = sum(SMALL_LINE * _lines_of_text(line, NOTICE_LETTER) for line in notice.splitlines())
    return WHOLE - AUTHOR - PICTURE - controls_height(rows) - (noticed and noticed + NOTICE_EDGES)
