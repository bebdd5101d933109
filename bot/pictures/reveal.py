"""The end of a game of secret wishes: the winner's came true, and how near the others came."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import (
    GAP,
    GOLD,
    PAPER,
    QUIET,
    WIDTH,
    Drawing,
    art,
    confetti,
    felt,
    lettering,
    plate,
    put,
    put_left,
    sprite,
)
from bot.pictures.faces import Face, caption, disc, sign
from bot.pictures.winner import HEIGHT

TOP, WINNER_WIDTH, ROW_HEIGHT, ROWS = 84, 288, 66, 4


class Wish(NamedTuple):
    """Of someone who did not win. In a crowd there is room for the face and name alone, and the art says the rest."""

    seat: int
    name: str
    sentence: str
    art: str
    shortfall: str


@dataclass(frozen=True, slots=True)
class RevealPicture:
    caption: str
    prize: Drawing
    reasons: tuple[str, ...]
    others: tuple[Wish, ...]
    faces: tuple[Face, ...]

    def draw(self) -> Image.Image:
        canvas = felt(HEIGHT)
        confetti(canvas)
        put(canvas, plate(WIDTH - 2 * GAP, 62, 31, PAPER, GOLD, 5), WIDTH / 2, 42)
        put(canvas, sprite("🏆", 40), 56, 42)
        put(canvas, caption(self.caption, self.faces, 38, WIDTH - 180), WIDTH / 2, 42)
        self._draw_winner(canvas)
        self._draw_others(canvas)
        return canvas

    def _draw_winner(self, canvas: Image.Image) -> None:
        middle, height, prize = GAP + WINNER_WIDTH / 2, HEIGHT - TOP - GAP, self.prize.draw()
        put(canvas, plate(WINNER_WIDTH, height, 28, GOLD), middle, TOP + height / 2)
        put(canvas, prize, middle, TOP + GAP + prize.height / 2)
        for index, reason in enumerate(self.reasons):
            line = caption(reason, self.faces, 22 if index else 24, WINNER_WIDTH - 20, smallest=18)
            put(canvas, line, middle, TOP + prize.height + 30 + 24 * index)

    def _draw_others(self, canvas: Image.Image) -> None:
        columns = 1 if len(self.others) <= ROWS else 2
        left, step = WINNER_WIDTH + 2 * GAP, ROW_HEIGHT + 6
        width = (WIDTH - left - GAP + 6) // columns - 6
        rows = ceil(len(self.others) / columns)
        top = TOP + (HEIGHT - TOP - GAP + 6 - rows * step) / 2
        for index, wish in enumerate(self.others):
            row, column = divmod(index, columns)
            card = self._row(wish, width) if columns == 1 else self._half_row(wish, width)
            put(canvas, card, left + column * (width + 6) + width / 2, top + row * step + ROW_HEIGHT / 2)

    def _row(self, wish: Wish, width: int) -> Image.Image:
        card, room = plate(width, ROW_HEIGHT, 18, PAPER).copy(), width - 128
        put(card, disc(self.faces[wish.seat], 58), 33, ROW_HEIGHT / 2)
        put(card, art(wish.art, 56), width - 32, ROW_HEIGHT / 2)
        sentence = wish.sentence.removeprefix(f"{sign(wish.seat)} ")  # Their face is already there.
        put_left(card, caption(sentence, self.faces, 24, room, smallest=18), 64, 21)
        put_left(card, lettering(wish.shortfall, 22, room, QUIET, 16), 64, 47)
        return card

    def _half_row(self, wish: Wish, width: int) -> Image.Image:
        card, room = plate(width, ROW_HEIGHT, 18, PAPER).copy(), width - 64
        put(card, art(wish.art, 52), width - 29, ROW_HEIGHT / 2)
        put(card, disc(self.faces[wish.seat], 36), 24, 21)
        put_left(card, lettering(wish.name, 24, room - 36, smallest=18), 43, 21)
        put_left(card, lettering(wish.shortfall, 20, room, QUIET, 16), 8, 50)
        return card
