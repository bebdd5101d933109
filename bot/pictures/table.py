"""Any game's board, with the players above, beside or on it, and the last play below."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PIL import Image

from bot.pictures.drawing import GAP, PAPER, WIDTH, Drawing, felt, plate, put
from bot.pictures.faces import caption
from bot.pictures.seats import SeatCard, put_seat

SEAT_HEIGHT, CAPTION_HEIGHT, SEATS_PER_ROW = 70, 46, 4
BENCH_WIDTH, BENCH_GAP, TALLEST_ON_BENCH = 168, 4, 84
BENCH = "#21443e"


class BoardWithBench(ABC):
    """A board whose cards belong to nobody, so no name may sit over one. It leaves its top left clear for the seats."""

    __slots__ = ()

    @property
    @abstractmethod
    def bench_height(self) -> int:
        """How far down it leaves `BENCH_WIDTH` clear."""


class BoardWithSeats(ABC):
    """A board on which each player has a place of their own, so it draws them itself."""

    __slots__ = ()

    @abstractmethod
    def draw_seated(self, seats: Sequence[SeatCard], *, by_computer: bool) -> Image.Image:
        """`by_computer` says that the last play was made on a person's behalf."""

    @property
    def tells_last_play(self) -> bool:
        """If so, it gets no caption."""
        return False


@dataclass(frozen=True, slots=True)
class TablePicture:
    board: Drawing
    seats: tuple[SeatCard, ...]
    last_play: str
    by_computer: bool = False

    def draw(self) -> Image.Image:
        if isinstance(self.board, BoardWithSeats):
            table = self.board.draw_seated(self.seats, by_computer=self.by_computer)
            if self.board.tells_last_play:
                return table
        elif isinstance(self.board, BoardWithBench):
            table = self.board.draw()
            self._seat_on_bench(table, self.board.bench_height)
        else:
            table = self._under_rows_of_seats(self.board.draw())
        if not self.last_play:
            return table
        canvas = felt(table.height + CAPTION_HEIGHT)
        canvas.paste(table)
        told = caption(self.last_play, [seat.face for seat in self.seats], 28, WIDTH - 2 * GAP, PAPER)
        put(canvas, told, WIDTH / 2, canvas.height - CAPTION_HEIGHT / 2 - GAP / 4)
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
        put(canvas, plate(2 * BENCH_WIDTH, 2 * room, 18, BENCH), 0, 0)
        for index, seat in enumerate(self.seats):
            put_seat(canvas, seat, BENCH_GAP, BENCH_GAP + index * step, BENCH_WIDTH - 2 * BENCH_GAP, step - BENCH_GAP)
