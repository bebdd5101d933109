"""Small round signs that sit on the corner of something."""

from functools import cache
from typing import Literal

from PIL import Image, ImageDraw

from bot.pictures.drawing import GREEN, INK, PAPER, RED, SMOOTHING

Shape = Literal["tick", "cross", "arrow"]
SHAPES: dict[Shape, tuple[str, list[list[tuple[float, float]]]]] = {  # Its colour, and its strokes in tenths.
    "tick": (GREEN, [[(2.6, 5.2), (4.4, 7), (7.4, 3.2)]]),
    "cross": (RED, [[(3, 3), (7, 7)], [(7, 3), (3, 7)]]),
    "arrow": (INK, [[(5, 7.9), (5, 2.9)], [(2.8, 5), (5, 2.7), (7.2, 5)]]),
}


@cache
def badge(shape: Shape, size: int) -> Image.Image:
    unit = size * SMOOTHING / 10
    large = Image.new("RGBA", (size * SMOOTHING, size * SMOOTHING))
    pen = ImageDraw.Draw(large)
    colour, strokes = SHAPES[shape]
    pen.ellipse((0, 0, large.width - 1, large.height - 1), colour, PAPER, 2 * SMOOTHING)
    for stroke in strokes:
        pen.line([(x * unit, y * unit) for x, y in stroke], PAPER, round(1.3 * unit), "curve")
    return large.reduce(SMOOTHING)
