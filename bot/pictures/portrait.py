"""A member's own dog, as a lobby shows it."""

from dataclasses import dataclass

from PIL import Image

from bot.pictures.drawing import GOLD, PAPER, WIDTH, dog_face, felt, lettering, plate, put
from db.customs import Photo

HEIGHT, FACE = 200, 160


@dataclass(frozen=True, slots=True)
class PortraitPicture:
    name: str
    dog: str
    photo: Photo

    def draw(self) -> Image.Image:
        canvas, left = felt(HEIGHT), FACE + 60
        put(canvas, plate(FACE + 16, FACE + 16, FACE // 2 + 8, PAPER, GOLD, 6), left / 2, HEIGHT / 2)
        put(canvas, dog_face(self.dog, self.photo, FACE), left / 2, HEIGHT / 2)
        if self.name:
            put(canvas, plate(WIDTH - left - 30, 84, 42, PAPER, GOLD, 6), (WIDTH + left - 30) / 2, HEIGHT / 2)
            put(canvas, lettering(self.name, 48, WIDTH - left - 90), (WIDTH + left - 30) / 2, HEIGHT / 2)
        return canvas
