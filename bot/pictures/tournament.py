"""A tournament's standings, its bracket and its podium."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.drawing import GAP, GOLD, PAPER, WIDTH, felt, lettering, plate, put, sprite

ROW = 56
MEDALS = ("🥇", "🥈", "🥉")


def _left(canvas: Image.Image, text: Image.Image, x: float, y: float) -> None:
    put(canvas, text, x + text.width / 2, y)


class Line(NamedTuple):
    name: str
    points: str
    share: float  # Of the leader's points.


@dataclass(frozen=True, slots=True)
class StandingsPicture:
    lines: tuple[Line, ...]

    def draw(self) -> Image.Image:
        canvas = felt(len(self.lines) * (ROW + 6) + 2 * GAP - 6)
        for index, line in enumerate(self.lines):
            y = GAP + index * (ROW + 6) + ROW / 2
            put(canvas, plate(WIDTH - 2 * GAP, ROW, 14, PAPER), WIDTH / 2, y)
            put(canvas, sprite(MEDALS[index], 42) if index < len(MEDALS) else lettering(str(index + 1), 30, 50), 46, y)
            _left(canvas, lettering(line.name, 30, 300), 80, y)
            ImageDraw.Draw(canvas).rounded_rectangle((396, y - 12, 404 + 200 * line.share, y + 12), 6, GOLD)
            put(canvas, lettering(line.points, 30, 84), 658, y)
        return canvas


@dataclass(frozen=True, slots=True)
class BracketPicture:
    """Rounds, tables, players. Each player has a name, a number, and whether they went through."""

    rounds: tuple[tuple[tuple[tuple[str, int, bool], ...], ...], ...]

    def draw(self) -> Image.Image:
        line, column = 36, WIDTH / len(self.rounds)
        width, height = (
            min(round(column) - 44, 340),
            max(sum(len(table) * line + 20 for table in tables) for tables in self.rounds) + GAP,
        )
        canvas = felt(height)
        came_from: dict[int, tuple[float, float]] = {}
        for index, tables in enumerate(self.rounds):
            x, spare = column * (index + 0.5), (height - sum(map(len, tables)) * line) / len(tables)
            top = spare / 2
            for table in tables:
                put(canvas, plate(width, len(table) * line + 8, 12, PAPER), x, top + len(table) * line / 2)
                for place, (name, player, through) in enumerate(table):
                    y = top + (place + 0.5) * line
                    if player in came_from:
                        ImageDraw.Draw(canvas).line([came_from[player], (x - width / 2, y)], GOLD, 3)
                    came_from[player] = (x + width / 2, y)
                    _left(canvas, lettering(name, 26, width - 50), x - width / 2 + 8, y)
                    if through:
                        put(canvas, sprite("⭐", 28), x + width / 2 - 20, y)
                top += len(table) * line + spare
        return canvas


@dataclass(frozen=True, slots=True)
class PodiumPicture:
    names: tuple[str, ...]

    def draw(self) -> Image.Image:
        canvas = felt(400)
        for name, medal, x, tall in zip(self.names, MEDALS, (360, 128, 592), (220, 160, 120), strict=False):
            put(canvas, plate(220, tall, 16, GOLD if medal == MEDALS[0] else PAPER), x, 388 - tall / 2)
            put(canvas, plate(92, 92, 46, PAPER), x, 388 - tall + 60)
            put(canvas, sprite(medal, 72), x, 388 - tall + 60)
            put(canvas, lettering(name, 36, 220, PAPER), x, 388 - tall - 28)
        put(canvas, sprite("🏆", 96), 360, 62)
        return canvas
