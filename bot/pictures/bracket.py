"""A knockout's bracket, as a tree from left to right."""

from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.drawing import GAP, GOLD, INK, PAPER, WIDTH, felt, lettering, plate, put, put_left, sprite
from bot.pictures.faces import Face, disc, put_named

HEADER, HEADINGS, FOOTER = 84, 44, 104
LINE, BETWEEN_TABLES, BETWEEN_COLUMNS, WIDEST = 40, 16, 26, 420
ROOM_FOR_FACES = 200  # A narrower column keeps its room for names.
FADED, BRANCH, WAITING = "#7a6e65", "#8fb8ae", "#4b7d73"


class Entry(NamedTuple):
    face: Face | None  # None until someone has earned the place.
    name: str
    seed: int
    is_through: bool | None  # None until the table is decided.


class Column(NamedTuple):
    heading: str
    tables: tuple[tuple[Entry, ...], ...]
    fed_by: tuple[tuple[int, ...], ...]  # For each place at each table, a table of the column before.


@dataclass(frozen=True, slots=True)
class BracketPicture:
    title: str
    columns: tuple[Column, ...]
    champion: Entry | None

    def draw(self) -> Image.Image:
        heights, bottom = self._heights()
        canvas = felt(round(bottom) + (FOOTER if self.champion else GAP))
        put(canvas, lettering(self.title, 40, WIDTH - 60, PAPER), WIDTH / 2, HEADER / 2 + 4)
        step = (WIDTH - 2 * GAP + BETWEEN_COLUMNS) / len(self.columns)
        width = min(round(step) - BETWEEN_COLUMNS, WIDEST)
        for index, column in enumerate(self.columns):
            x = GAP + step * (index + 0.5) - BETWEEN_COLUMNS / 2
            put(canvas, lettering(column.heading, 24, width + 16, GOLD, 16), x, HEADER + HEADINGS / 2 - 4)
            for number, table in enumerate(column.tables):
                y = heights[index][number]
                for place, feeder in enumerate(column.fed_by[number] if index else ()):
                    start = x - step + width / 2, heights[index - 1][feeder]
                    _branch(canvas, start, (x - width / 2, _line_at(y, table, place)), is_taken=bool(table[place].face))
                _table(canvas, table, x, y, width)
        if self.champion and self.champion.face:
            y = canvas.height - FOOTER / 2
            put(canvas, plate(WIDTH - 160, 76, 38, PAPER, GOLD, 6), WIDTH / 2, y)
            put(canvas, sprite("🏆", 54), 128, y)
            put_named(canvas, self.champion.face, lettering(self.champion.name, 42, WIDTH - 390), 60, WIDTH / 2, y)
        return canvas

    def _heights(self) -> tuple[list[dict[int, float]], float]:
        """The first column is stacked in the order that keeps branches from crossing; the rest sit between theirs."""
        order = [0]
        for column in reversed(self.columns[1:]):
            order = [feeder for table in order for feeder in column.fed_by[table]]
        top, heights = float(HEADER + HEADINGS), [dict[int, float]()]
        for table in order:
            tall = max(len(self.columns[0].tables[table]), 2) * LINE
            heights[0][table] = top + tall / 2
            top += tall + BETWEEN_TABLES
        for column in self.columns[1:]:
            heights.append({n: fmean(heights[-1][f] for f in feeders) for n, feeders in enumerate(column.fed_by)})
        return heights, top


def _line_at(middle: float, table: tuple[Entry, ...], place: int) -> float:
    return middle + (place - (len(table) - 1) / 2) * LINE


def _branch(canvas: Image.Image, start: tuple[float, float], end: tuple[float, float], *, is_taken: bool) -> None:
    bend = (start[0] + end[0]) / 2
    path = [start, (bend, start[1]), (bend, end[1]), end]
    ImageDraw.Draw(canvas).line(path, GOLD if is_taken else BRANCH, 4 if is_taken else 2, "curve")


def _table(canvas: Image.Image, table: tuple[Entry, ...], x: float, y: float, width: int) -> None:
    is_empty = not any(entry.face for entry in table)
    put(canvas, plate(width, len(table) * LINE + 4, 12, WAITING if is_empty else PAPER), x, y)
    for place, entry in enumerate(table):
        at = _line_at(y, table, place)
        colour = FADED if entry.is_through is False else INK
        if entry.is_through:
            put(canvas, plate(width - 6, LINE - 2, 10, GOLD), x, at)
        if entry.face:
            seed = lettering(str(entry.seed), 16, 30, INK if entry.is_through else FADED, 12)
            put(canvas, seed, x - width / 2 + 17, at)
            left = x - width / 2 + 32
            if width >= ROOM_FOR_FACES or not entry.name:
                put_left(canvas, disc(entry.face, LINE - 4), left, at)
                left += LINE
            put_left(canvas, lettering(entry.name, 28, round(x + width / 2 - left) - 8, colour), left, at)
