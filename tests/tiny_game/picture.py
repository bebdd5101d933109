"""The dog's run so far, over a seat's toys."""

from dataclasses import dataclass

from bot.pictures.drawing import PAPER, WIDTH, felt, lettering, put, sprite


@dataclass(frozen=True, slots=True)
class FetchPicture:
    caption: str
    toys: tuple[str, ...]

    def draw(self):
        canvas = felt(200)
        put(canvas, lettering(self.caption, 40, WIDTH, PAPER), WIDTH / 2, 50)
        for place, toy in enumerate(self.toys, 1):
            put(canvas, sprite(toy, 80), WIDTH * place / (len(self.toys) + 1), 140)
        return canvas
