"""A player's card."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.drawing import (
    GAP,
    GOLD,
    GREEN,
    INK,
    PAPER,
    QUIET,
    SMOOTHING,
    WIDTH,
    art,
    felt,
    lettering,
    plate,
    put,
    put_left,
    sprite,
)
from bot.pictures.faces import Face, put_named

HEADER, PANEL, FOOTER = 96, 200, 84
CHART_WIDTH, CHART_HEIGHT, FORM_SHOWN = 380, 110, 10
SHADE = "#d7efe2"


class Panel(NamedTuple):
    emoji: str
    art: str  # In place of the emoji, if the game has a drawing.
    game: str
    score: str
    note: str
    scores: tuple[int, ...]
    form: tuple[bool, ...]  # Whether they won, the oldest first.


@dataclass(frozen=True, slots=True)
class ProfilePicture:
    face: Face
    name: str
    panels: tuple[Panel, ...]
    badges: tuple[tuple[str, str], ...]  # An emoji and its words.

    def draw(self) -> Image.Image:
        canvas = felt(HEADER + len(self.panels) * (PANEL + GAP) + (FOOTER if self.badges else 0))
        put_named(canvas, self.face, lettering(self.name, 52, WIDTH - 160, PAPER), 80, WIDTH / 2, HEADER / 2)
        for index, panel in enumerate(self.panels):
            _panel(canvas, panel, HEADER + index * (PANEL + GAP))
        for index, (emoji, text) in enumerate(self.badges):
            width = (WIDTH - GAP) // len(self.badges) - GAP
            left, y = GAP + index * (width + GAP), canvas.height - FOOTER / 2 - GAP / 2
            put_left(canvas, plate(width, FOOTER - GAP, 36, PAPER, GOLD, 4), left, y)
            put(canvas, sprite(emoji, 44), left + 42, y)
            put_left(canvas, lettering(text, 28, width - 100), left + 74, y)
        return canvas


def _panel(canvas: Image.Image, panel: Panel, top: int) -> None:
    put(canvas, plate(WIDTH - 2 * GAP, PANEL, 20, PAPER), WIDTH / 2, top + PANEL / 2)
    put(canvas, art(panel.art, 54) if panel.art else sprite(panel.emoji, 44), 54, top + 40)
    put_left(canvas, lettering(panel.game, 30, 200), 84, top + 40)
    put_left(canvas, lettering(panel.score, 68, 250), 32, top + 106)
    put_left(canvas, lettering(panel.note, 24, 260, QUIET), 32, top + 166)
    left = WIDTH - CHART_WIDTH - 32
    put_left(canvas, _chart(panel.scores), left, top + 20 + CHART_HEIGHT / 2)
    for index, has_won in enumerate(panel.form[-FORM_SHOWN:]):  # A star or a ring, so that no colour is needed.
        mark = sprite("⭐", 30) if has_won else plate(22, 22, 11, PAPER, QUIET)
        put(canvas, mark, left + (index + 0.5) * CHART_WIDTH / FORM_SHOWN, top + 166)


def _chart(scores: tuple[int, ...]) -> Image.Image:
    image = Image.new("RGBA", (CHART_WIDTH * SMOOTHING, CHART_HEIGHT * SMOOTHING), PAPER)
    margin = 8 * SMOOTHING
    low, spread, pen = min(scores), max(max(scores) - min(scores), 1), ImageDraw.Draw(image)
    across, up = image.width - 2 * margin, image.height - 2 * margin
    points = [
        (margin + across * index / max(len(scores) - 1, 1), margin + up * (1 - (score - low) / spread))
        for index, score in enumerate(scores)
    ]
    pen.polygon([*points, (points[-1][0], image.height), (margin, image.height)], SHADE)
    pen.line(points, GREEN, 4 * SMOOTHING, "curve")
    pen.circle(points[-1], 7 * SMOOTHING, GOLD, INK, 2 * SMOOTHING)
    return image.reduce(SMOOTHING)
