"""How one seat's game swung: a line that runs above or below level, with its moments numbered."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from bot.pictures.drawing import GAP, GREEN, INK, PAPER, RED, WIDTH, felt, lettering, plate, put, put_left

HEIGHT = 520
LEFT, TOP, CHART_WIDTH, CHART_HEIGHT = 32, 112, 656, 340
SIDE, BAND = 32, 48  # The line keeps clear of the chart's sides, and of the words at its top and foot.
BADGE, SCALE = 52, 2
PALE_GREEN, MID_GREEN, PALE_RED, MID_RED, FADED = "#eaf6ec", "#b4dfc0", "#fdeeea", "#f5c0b8", "#6f6257"

Point = tuple[float, float]


class Mark(NamedTuple):
    step: int  # Its place among the leads. It is never the last.
    is_welcome: bool

    @property
    def colour(self) -> str:
        return GREEN if self.is_welcome else RED


@dataclass(frozen=True, slots=True)
class SwingPicture:
    leads: tuple[float, ...]  # Two or more, from -1 to 1.
    marks: tuple[Mark, ...]
    title: str
    note: str
    ahead: str
    behind: str
    start: str
    end: str

    def draw(self) -> Image.Image:
        canvas, room = felt(HEIGHT), CHART_WIDTH
        put(canvas, plate(WIDTH - 2 * GAP, HEIGHT - 2 * GAP, 20, PAPER), WIDTH / 2, HEIGHT / 2)
        put(canvas, lettering(self.title, 36, room), WIDTH / 2, 48)
        put(canvas, lettering(self.note, 26, room, FADED), WIDTH / 2, 86)
        canvas.paste(self._chart(), (LEFT, TOP))
        foot, end = TOP + CHART_HEIGHT + 26, lettering(self.end, 26, room // 2, FADED)
        put_left(canvas, lettering(self.start, 26, room // 2, FADED), LEFT, foot)
        put_left(canvas, end, LEFT + CHART_WIDTH - end.width, foot)
        return canvas

    def _points(self) -> list[Point]:
        step, reach = (CHART_WIDTH - 2 * SIDE) / (len(self.leads) - 1), CHART_HEIGHT / 2 - BAND
        return [(SIDE + index * step, CHART_HEIGHT / 2 - lead * reach) for index, lead in enumerate(self.leads)]

    def _chart(self) -> Image.Image:
        points = self._points()
        spots = _kept_apart([_beside(*points[mark.step : mark.step + 2]) for mark in self.marks])
        large, line = _halves(PALE_GREEN, PALE_RED), [_scaled(point) for point in points]
        level = large.height / 2
        under_the_line = Image.new("L", large.size)
        ImageDraw.Draw(under_the_line).polygon([(line[0][0], level), *line, (line[-1][0], level)], 255)
        large = ImageChops.composite(_halves(MID_GREEN, MID_RED), large, under_the_line)
        pen = ImageDraw.Draw(large)
        pen.line([(0, level), (large.width, level)], FADED, 2 * SCALE)
        pen.line(line, INK, 5 * SCALE, "curve")
        for mark, spot in zip(self.marks, spots, strict=True):
            pen.line([line[mark.step], _scaled(spot)], mark.colour, 3 * SCALE)
            pen.circle(line[mark.step], 9 * SCALE, mark.colour)
        pen.circle(line[-1], 9 * SCALE, INK)
        chart = large.reduce(SCALE)
        put_left(chart, lettering(self.ahead, 30, CHART_WIDTH // 2, GREEN), GAP, 24)
        put_left(chart, lettering(self.behind, 30, CHART_WIDTH // 2, RED), GAP, CHART_HEIGHT - 24)
        for number, (mark, spot) in enumerate(zip(self.marks, spots, strict=True), 1):
            put(chart, plate(BADGE, BADGE, BADGE // 2, mark.colour, PAPER), *spot)
            put(chart, lettering(str(number), 32, BADGE, PAPER), *spot)
        return chart


def _scaled(point: Point) -> Point:
    return point[0] * SCALE, point[1] * SCALE


def _halves(upper: str, lower: str) -> Image.Image:
    image = Image.new("RGB", (CHART_WIDTH * SCALE, CHART_HEIGHT * SCALE), lower)
    image.paste(upper, (0, 0, image.width, image.height // 2))
    return image


def _beside(point: Point, following: Point) -> Point:
    """For a badge: above a line that falls and below one that climbs, unless that is too near the edge."""
    x, y = point
    offset = -BADGE if following[1] > y else BADGE
    has_room = abs(y + offset - CHART_HEIGHT / 2) <= CHART_HEIGHT / 2 - BAND - BADGE / 2
    return x, y + (offset if has_room else -offset)


def _kept_apart(points: list[Point]) -> list[Point]:
    """In order, and with no badge over another."""
    spots: list[Point] = []
    for index, (x, y) in enumerate(points):
        leftmost = spots[-1][0] + BADGE if spots else SIDE
        rightmost = CHART_WIDTH - SIDE - (len(points) - 1 - index) * BADGE
        spots.append((min(max(x, leftmost), rightmost), y))
    return spots
