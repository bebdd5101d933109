"""The winner's picture."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GOLD, PAPER, WIDTH, confetti, felt, plate, put, sprite
from bot.pictures.faces import Face, caption

HEIGHT = 380


class Prize(NamedTuple):
    emoji: str


@dataclass(frozen=True, slots=True)
class WinnerPicture:
    caption: str
    prizes: tuple[Prize, ...]
    faces: tuple[Face, ...]

    def draw(self) -> Image.Image:
        canvas = felt(HEIGHT)
        confetti(canvas)
        size = min(190, (WIDTH - 40) // max(len(self.prizes), 1))
        for index, prize in enumerate(self.prizes):
            x, inner = WIDTH / 2 + (index - (len(self.prizes) - 1) / 2) * size, size * 3 // 4
            put(canvas, plate(size - 6, size - 6, size // 2, "#ffe9c7", GOLD, 6), x, 165)
            put(canvas, sprite(prize.emoji, inner), x, 165)
        put(canvas, sprite("👑", 84), WIDTH / 2, 165 - size / 2 - 20)
        put(canvas, plate(WIDTH - 80, 76, 38, PAPER, GOLD, 6), WIDTH / 2, 318)
        put(canvas, sprite("🏆", 52), 88, 318)
        put(canvas, caption(self.caption, self.faces, 44, WIDTH - 240), WIDTH / 2, 318)
        return canvas
