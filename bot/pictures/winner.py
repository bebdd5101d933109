"""The winner's picture."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GOLD, PAPER, WIDTH, confetti, felt, plate, put, sprite
from bot.pictures.faces import Face, caption, disc

HEIGHT = 380


class Prize(NamedTuple):
    emoji: str


@dataclass(frozen=True, slots=True)
class WinnerPicture:
    caption: str
    prizes: tuple[Prize, ...]
    faces: tuple[Face, ...]
    winners: tuple[int, ...]  # Their faces are shown if there is no prize.

    def draw(self) -> Image.Image:
        canvas = felt(HEIGHT)
        confetti(canvas)
        size = min(190, (WIDTH - 40) // len(self.prizes or self.winners))
        prizes = [sprite(prize.emoji, size * 3 // 4) for prize in self.prizes]
        shown = prizes or [disc(self.faces[seat], size - 16) for seat in self.winners]
        for index, piece in enumerate(shown):
            x = WIDTH / 2 + (index - (len(shown) - 1) / 2) * size
            put(canvas, plate(size - 6, size - 6, size // 2, "#ffe9c7", GOLD, 6), x, 165)
            put(canvas, piece, x, 165)
            put(canvas, sprite("👑", size * 4 // 9), x, 165 - size * 0.6)
        put(canvas, plate(WIDTH - 80, 76, 38, PAPER, GOLD, 6), WIDTH / 2, 318)
        put(canvas, sprite("🏆", 52), 88, 318)
        put(canvas, caption(self.caption, self.faces, 44, WIDTH - 240), WIDTH / 2, 318)
        return canvas
