"""Any game's board, with the players above it and the last play below."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GAP, GOLD, INK, PAPER, WIDTH, Drawing, felt, lettering, plate, put, sprite

SEAT_HEIGHT, CAPTION_HEIGHT, SEATS_PER_ROW = 70, 46, 4
DIM = "#476f68"


class SeatCard(NamedTuple):
    name: str
    note: str
    badge: str  # An emoji, or nothing.
    is_to_move: bool


@dataclass(frozen=True, slots=True)
class TablePicture:
    board: Drawing
    seats: tuple[SeatCard, ...]
    last_play: str

    def draw(self) -> Image.Image:
        board, rows = self.board.draw(), ceil(len(self.seats) / SEATS_PER_ROW)
        per_row, top = ceil(len(self.seats) / rows), rows * (SEAT_HEIGHT + GAP)
        width = (WIDTH - GAP) // per_row - GAP
        bottom = CAPTION_HEIGHT if self.last_play else 0
        canvas = felt(top + board.height + bottom)
        for index, seat in enumerate(self.seats):
            row, column = divmod(index, per_row)
            x, y = GAP + column * (width + GAP), GAP + row * (SEAT_HEIGHT + GAP)
            put(canvas, _seat(seat, width), x + width / 2, y + SEAT_HEIGHT / 2)
        canvas.paste(board, (0, top))
        if self.last_play:
            caption = lettering(self.last_play, 28, WIDTH - 2 * GAP, PAPER)
            put(canvas, caption, WIDTH / 2, canvas.height - CAPTION_HEIGHT / 2 - GAP / 2)
        return canvas


@lru_cache(maxsize=64)
def _seat(seat: SeatCard, width: int) -> Image.Image:
    """The seat to move is light and has an arrow, so no colour is needed to find it."""
    card = plate(width, SEAT_HEIGHT, 16, GOLD if seat.is_to_move else DIM).copy()
    ink, badge = (INK, "▶️") if seat.is_to_move else (PAPER, seat.badge)
    indent = 34 if badge else 0
    name = lettering(seat.name, 26, width - 14 - indent, ink)
    put(card, name, (width + indent) / 2, 22)
    if badge:
        put(card, sprite(badge, 28), (width - name.width) / 2, 22)
    put(card, lettering(seat.note, 22, width - 8, ink, smallest=16), width / 2, 51)
    return card
