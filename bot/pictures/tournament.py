"""A tournament's standings, its finalists and its podium."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.drawing import FELT, GAP, GOLD, PAPER, WIDTH, confetti, felt, lettering, plate, put, put_left, sprite
from bot.pictures.faces import Face, disc

ROW, HEADER, FINALIST = 56, 76, 208
MEDALS = ("🥇", "🥈", "🥉")
STEPS = ((360, 254, GOLD), (124, 200, "#d9dee3"), (596, 160, "#e8b284"))  # Place, height and metal.


class Line(NamedTuple):
    face: Face
    name: str
    points: str
    share: float  # Of the leader's points.
    medal: int | None = None


@dataclass(frozen=True, slots=True)
class StandingsPicture:
    lines: tuple[Line, ...]
    title: str = ""

    def draw(self) -> Image.Image:
        top = HEADER if self.title else GAP
        canvas = felt(top + len(self.lines) * (ROW + 6) + GAP - 6)
        if self.title:
            put(canvas, lettering(self.title, 36, WIDTH - 60, PAPER), WIDTH / 2, HEADER / 2)
        for index, line in enumerate(self.lines):
            y = top + index * (ROW + 6) + ROW / 2
            put(canvas, plate(WIDTH - 2 * GAP, ROW, 14, PAPER), WIDTH / 2, y)
            place = lettering(str(index + 1), 30, 50) if line.medal is None else sprite(MEDALS[line.medal], 42)
            put(canvas, place, 46, y)
            put(canvas, disc(line.face, ROW - 4), 100, y)
            put_left(canvas, lettering(line.name, 30, 256), 132, y)
            ImageDraw.Draw(canvas).rounded_rectangle((396, y - 12, 404 + 200 * line.share, y + 12), 6, GOLD)
            put(canvas, lettering(line.points, 30, 84), 658, y)
        return canvas


class Finalist(NamedTuple):
    face: Face
    name: str
    route: str  # How they got there.


@dataclass(frozen=True, slots=True)
class FinalistsPicture:
    title: str
    subtitle: str
    finalists: tuple[Finalist, ...]

    def draw(self) -> Image.Image:
        count, top = len(self.finalists), 128
        across = 2 if count in (2, 4) else 3
        wide, rows = (WIDTH - GAP) // across, ceil(count / across)
        canvas = felt(top + rows * (FINALIST + GAP))
        put(canvas, lettering(self.title, 56, WIDTH - 240, GOLD), WIDTH / 2, 46 if self.subtitle else 64)
        put(canvas, lettering(self.subtitle, 30, WIDTH - 240, PAPER), WIDTH / 2, 98)
        for side in (70, WIDTH - 70):
            put(canvas, sprite("🏆", 76), side, 64)
        for index, (face, name, route) in enumerate(self.finalists):
            row, column = divmod(index, across)
            in_row = min(across, count - row * across)
            x, y = WIDTH / 2 + (column - (in_row - 1) / 2) * wide, top + row * (FINALIST + GAP)
            put(canvas, plate(wide - GAP, FINALIST, 20, PAPER, GOLD, 4), x, y + FINALIST / 2)
            put(canvas, disc(face, 104), x, y + 66)
            put(canvas, lettering(name, 36, wide - 36), x, y + 142)
            put(canvas, lettering(route, 26, wide - 30, smallest=16), x, y + 180)
        return canvas


@dataclass(frozen=True, slots=True)
class PodiumPicture:
    title: str
    subtitle: str
    names: tuple[str, ...]
    faces: tuple[Face, ...]

    def draw(self) -> Image.Image:
        canvas, floor = felt(600), 600
        confetti(canvas)
        put(canvas, plate(WIDTH - 60, 124, 28, FELT, GOLD, 4), WIDTH / 2, 82)
        put(canvas, lettering(self.title, 48, WIDTH - 110, PAPER, 26), WIDTH / 2, 62)
        size, y = (26, 112) if self.title else (40, 82)
        put(canvas, lettering(self.subtitle, size, WIDTH - 110, GOLD), WIDTH / 2, y)
        for name, face, medal, (x, tall, metal) in zip(self.names, self.faces, MEDALS, STEPS, strict=False):
            top = floor - tall
            put(canvas, plate(228, tall + 40, 20, metal), x, top + tall / 2 + 20)
            put(canvas, plate(136, 136, 68, metal), x, top - 68)
            put(canvas, disc(face, 126), x, top - 68)
            put(canvas, lettering(name, 38, 208), x, top + 38)
            y = top + (108 if name else 76)
            put(canvas, plate(80, 80, 40, PAPER), x, y)
            put(canvas, sprite(medal, 60), x, y)
        put(canvas, sprite("👑", 72), WIDTH / 2, floor - STEPS[0][1] - 152)
        return canvas
