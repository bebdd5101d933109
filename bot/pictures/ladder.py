"""The five computers as steps, with those that someone has beaten and the one to play next."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from bot.pictures.badges import badge
from bot.pictures.drawing import GOLD, INK, PAPER, WIDTH, felt, lettering, plate, put
from bot.pictures.faces import Face, disc
from bot.pictures.seats import DIM

HEIGHT, LOWEST, RISE = 340, 84, 28
FACE, TICK, MARGIN = 120, 44, 10


class Step(NamedTuple):
    face: Face
    name: str
    is_beaten: bool
    is_next: bool


@dataclass(frozen=True, slots=True)
class LadderPicture:
    steps: tuple[Step, ...]

    def draw(self) -> Image.Image:
        canvas, width = felt(HEIGHT), (WIDTH - 2 * MARGIN) // len(self.steps)
        for number, step in enumerate(self.steps):
            x, top = MARGIN + width * (number + 0.5), HEIGHT - LOWEST - RISE * number
            put(canvas, plate(width - 8, HEIGHT, 16, GOLD if step.is_next else DIM), x, top + HEIGHT / 2)
            put(canvas, disc(step.face, FACE), x, top - FACE / 2 - 4)
            put(canvas, lettering(step.name, 36, width - 16, INK if step.is_next else PAPER), x, top + 34)
            if step.is_beaten:
                put(canvas, badge("tick", TICK), x + FACE / 2 - 14, top - FACE + 10)
        return canvas
