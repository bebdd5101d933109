"""Any picture, with a few words at its foot: the place in a message that is next to its controls."""

from dataclasses import dataclass

from PIL import Image

from bot.pictures.drawing import (
    GAP,
    GOLD,
    PAPER,
    WIDTH,
    Drawing,
    felt,
    lettering,
    plate,
    printable,
    put,
    put_left,
    width_of,
)

SIZE, LINE_HEIGHT, MARGIN, PADDING = 30, 38, 16, 8
ROOM = WIDTH - 2 * (GAP + MARGIN)
PUNCTUATION = frozenset(" \n“”‘’…–—")


def can_letter(text: str) -> bool:
    return all(letter in PUNCTUATION or printable(f"a{letter}", "") != "a" for letter in text)


def _wrapped(text: str) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        line, *rest = paragraph.split(" ")
        for word in rest:
            if width_of(f"{line} {word}", SIZE) <= ROOM:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


@dataclass(frozen=True, slots=True)
class WithNotice:
    above: Drawing
    text: str

    def draw(self) -> Image.Image:
        above, lines = self.above.draw(), _wrapped(self.text)
        paper = plate(WIDTH - 2 * GAP, len(lines) * LINE_HEIGHT + 2 * PADDING, 16, PAPER, GOLD, 4)
        canvas = felt(above.height + paper.height + GAP)
        canvas.paste(above)
        put(canvas, paper, WIDTH / 2, above.height + paper.height / 2)
        for number, line in enumerate(lines):
            y = above.height + PADDING + (number + 0.5) * LINE_HEIGHT
            put_left(canvas, lettering(line, SIZE, ROOM), GAP + MARGIN - 2, y)
        return canvas
