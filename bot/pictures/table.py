"""Any game's board, with the players above, beside or on it, and the last play below."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PIL import Image

from bot.pictures.drawing import FELT, GAP, PAPER, WIDTH, Drawing, card_on, felt, put, width_of
from bot.pictures.faces import SIGNS, caption
from bot.pictures.seats import SeatCard, put_seat

SEAT_HEIGHT, CAPTION_HEIGHT, SEATS_PER_ROW = 70, 46, 4
BENCH_WIDTH, BENCH_GAP, TALLEST_ON_BENCH = 168, 4, 84
CAPTION_WIDTH, SMALLEST_CAPTION, LARGEST_CAPTION = WIDTH - 2 * GAP, 20, 28
BENCH = "#21443e"


class BoardWithBench(ABC):
    """A board whose cards belong to nobody, so no name may sit over one. It leaves its top left clear for the seats."""

    __slots__ = ()

    @property
    @abstractmethod
    def bench_height(self) -> int:
        """How far down it leaves `BENCH_WIDTH` clear."""


class BoardWithSeats(ABC):
    """A board on which each player has a place of their own, so it draws them itself. It gets no caption."""

    __slots__ = ()

    @abstractmethod
    def draw_seated(self, seats: Sequence[SeatCard], *, by_computer: bool) -> Image.Image:
        """`by_computer` says that the last play was made on a person's behalf."""


def caption_lines(text: str) -> tuple[list[str], int]:
    """With their size. A hand may tell the last play nowhere else, so a long one takes two lines and loses no word."""
    width = width_of(text, SMALLEST_CAPTION) + SMALLEST_CAPTION * sum(letter in SIGNS for letter in text)
    spaces = [index for index, letter in enumerate(text) if letter == " "]
    if width <= CAPTION_WIDTH or not spaces:
        return [text], min(LARGEST_CAPTION, int(SMALLEST_CAPTION * CAPTION_WIDTH / width) // 2 * 2)
    middle = min(spaces, key=lambda index: abs(index - len(text) / 2))
    return [text[:middle], text[middle + 1 :]], SMALLEST_CAPTION


@dataclass(frozen=True, slots=True)
class TablePicture:
    board: Drawing
    seats: tuple[SeatCard, ...]
    last_play: str
    by_computer: bool = False

    def draw(self) -> Image.Image:
        if isinstance(self.board, BoardWithSeats):
            return self.board.draw_seated(self.seats, by_computer=self.by_computer)
        if isinstance(self.board, BoardWithBench):
            table = self.board.draw()
            self._seat_on_bench(table, self.board.bench_height)
        else:
            table = self._under_rows_of_seats(self.board.draw())
        if not self.last_play:
            return table
        canvas = felt(table.height + CAPTION_HEIGHT)
        canvas.paste(table)
        lines, size = caption_lines(self.last_play)
        for index, line in enumerate(lines):
            told = caption(line, [seat.face for seat in self.seats], size, CAPTION_WIDTH, PAPER)
            below_middle = (index - (len(lines) - 1) / 2) * (size + 2)
            put(canvas, told, WIDTH / 2, canvas.height - CAPTION_HEIGHT / 2 - GAP / 4 + below_middle)
        return canvas

    def _under_rows_of_seats(self, board: Image.Image) -> Image.Image:
        rows = ceil(len(self.seats) / SEATS_PER_ROW)
        per_row, top = ceil(len(self.seats) / rows), rows * (SEAT_HEIGHT + GAP)
        width, canvas = (WIDTH - GAP) // per_row - GAP, felt(top + board.height)
        canvas.paste(board, (0, top))
        for index, seat in enumerate(self.seats):
            row, column = divmod(index, per_row)
            put_seat(canvas, seat, GAP + column * (width + GAP), GAP + row * (SEAT_HEIGHT + GAP), width, SEAT_HEIGHT)
        return canvas

    def _seat_on_bench(self, canvas: Image.Image, room: int) -> None:
        """From the top and close together, so that two seats do not line up with two rows of cards."""
        step = min(TALLEST_ON_BENCH, (room - BENCH_GAP) // len(self.seats))
        canvas.paste(BENCH, (0, 0, BENCH_WIDTH, room))
        put(canvas, card_on(FELT, 40, 40, 18, BENCH, None, 0).crop((20, 20, 40, 40)), BENCH_WIDTH - 10, room - 10)
        for index, seat in enumerate(self.seats):
            put_seat(canvas, seat, BENCH_GAP, BENCH_GAP + index * step, BENCH_WIDTH - 2 * BENCH_GAP, step - BENCH_GAP)
