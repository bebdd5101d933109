"""Any game's board, with the players above or beside it and the last play below."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GAP, GOLD, INK, PAPER, WIDTH, Drawing, felt, lettering, plate, put, sprite

SEAT_HEIGHT, CAPTION_HEIGHT, SEATS_PER_ROW = 70, 46, 4
BENCH_WIDTH, BENCH_GAP = 168, 4
DIM, BENCH = "#476f68", "#21443e"


class SeatCard(NamedTuple):
    name: str
    note: str
    badge: str  # An emoji, or nothing.
    is_to_move: bool


class BoardWithBench(ABC):
    """A board whose cards belong to nobody, so no name may sit over one. It leaves its top left clear for the seats."""

    __slots__ = ()

    @property
    @abstractmethod
    def bench_height(self) -> int:
        """How far down it leaves `BENCH_WIDTH` clear."""


@dataclass(frozen=True, slots=True)
class TablePicture:
    board: Drawing
    seats: tuple[SeatCard, ...]
    last_play: str

    def draw(self) -> Image.Image:
        board = self.board.draw()
        bench_height = self.board.bench_height if isinstance(self.board, BoardWithBench) else 0
        rows = 0 if bench_height else ceil(len(self.seats) / SEATS_PER_ROW)
        top, bottom = rows * (SEAT_HEIGHT + GAP), CAPTION_HEIGHT if self.last_play else 0
        canvas = felt(top + board.height + bottom)
        canvas.paste(board, (0, top))
        if bench_height:
            self._seat_on_bench(canvas, bench_height)
        else:
            self._seat_in_rows(canvas, rows)
        if self.last_play:
            caption = lettering(self.last_play, 28, WIDTH - 2 * GAP, PAPER)
            put(canvas, caption, WIDTH / 2, canvas.height - CAPTION_HEIGHT / 2 - GAP / 4)
        return canvas

    def _seat_in_rows(self, canvas: Image.Image, rows: int) -> None:
        per_row = ceil(len(self.seats) / rows)
        width = (WIDTH - GAP) // per_row - GAP
        for index, seat in enumerate(self.seats):
            row, column = divmod(index, per_row)
            x, y = GAP + column * (width + GAP), GAP + row * (SEAT_HEIGHT + GAP)
            put(canvas, _seat(seat, width), x + width / 2, y + SEAT_HEIGHT / 2)

    def _seat_on_bench(self, canvas: Image.Image, room: int) -> None:
        """From the top and close together, so that two seats do not line up with two rows of cards."""
        step = min(SEAT_HEIGHT + BENCH_GAP, (room - BENCH_GAP) // len(self.seats))
        put(canvas, plate(2 * BENCH_WIDTH, 2 * room, 18, BENCH), 0, 0)
        for index, seat in enumerate(self.seats):
            card = _seat(seat, BENCH_WIDTH - 2 * BENCH_GAP, step - BENCH_GAP)
            put(canvas, card, BENCH_WIDTH / 2, BENCH_GAP + index * step + card.height / 2)


@lru_cache(maxsize=64)
def _seat(seat: SeatCard, width: int, height: int = SEAT_HEIGHT) -> Image.Image:
    """The seat to move is light and has an arrow, so no colour is needed to find it."""
    card = plate(width, height, min(16, height // 4), GOLD if seat.is_to_move else DIM).copy()
    ink, badge = (INK, "▶️") if seat.is_to_move else (PAPER, seat.badge)
    name_size, note_size = (26, 22) if height >= SEAT_HEIGHT - 10 else (20, 16)
    indent = name_size + 4 if badge else 0
    name = lettering(seat.name, name_size, width - 10 - indent, ink, smallest=18)
    put(card, name, (width + indent) / 2, height * 0.31)
    if badge:
        put(card, sprite(badge, name_size), (width - name.width) / 2, height * 0.31)
    put(card, lettering(seat.note, note_size, width - 8, ink, smallest=16), width / 2, height * 0.74)
    return card
