"""Any picture, with a few words at its foot: the place in a message that is next to its controls."""

from dataclasses import dataclass
from itertools import cycle

from PIL import Image

from bot.pictures.drawing import (
    GAP,
    GOLD,
    GREEN,
    INK,
    PAPER,
    WIDTH,
    Drawing,
    felt,
    has_glyph,
    lettering,
    plate,
    put,
    put_left,
    width_of,
)

SIZE, LINE_HEIGHT, MARGIN, PADDING = 30, 38, 16, 8
ROOM = WIDTH - 2 * (GAP + MARGIN)


def can_letter(text: str) -> bool:
    return all(has_glyph(letter) or letter == "\N{NO-BREAK SPACE}" for letter in text)


def _wrapped(text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", SIZE) <= ROOM:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@dataclass(frozen=True, slots=True)
class WithNotice:
    above: Drawing
    text: str

    def draw(self) -> Image.Image:
        above, inks = self.above.draw(), cycle((INK, GREEN))  # So that one paragraph stands out from the last.
        paragraphs = zip(self.text.splitlines(), inks, strict=False)
        lines = [(line, ink) for paragraph, ink in paragraphs for line in _wrapped(paragraph)]
        paper = plate(WIDTH - 2 * GAP, len(lines) * LINE_HEIGHT + 2 * PADDING, 16, PAPER, GOLD, 4)
        canvas = felt(above.height + paper.height + GAP)
        canvas.paste(above)
        put(canvas, paper, WIDTH / 2, above.height + paper.height / 2)
        for number, (line, ink) in enumerate(lines):
            y = above.height + PADDING + (number + 0.5) * LINE_HEIGHT
            put_left(canvas, lettering(line, SIZE, ROOM, ink), GAP + MARGIN - 2, y)
        return canvas
