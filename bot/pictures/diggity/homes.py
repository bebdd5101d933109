"""Each player's house, with the dogs that they adopted inside and their score on the roof."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.drawing import (
    GAP,
    GOLD,
    INK,
    PAPER,
    SMOOTHING,
    WIDTH,
    confetti,
    dog_face,
    felt,
    lettering,
    plate,
    put,
)
from db.customs import Photo

WALL, ROOF, DOOR = "#ffe9c7", "#b5533c", "#d9b98c"
STREET_HEIGHT, HOUSE_HEIGHT, BANNER_HEIGHT, CROWN_HEIGHT = 380, 250, 64, 40
NARROWEST, LARGEST_FACE, NAME_WIDTH, NAME_HEIGHT = 140, 140, 76, 24


class Face(NamedTuple):
    dog: str
    name: str
    photo: Photo | None


class Home(NamedTuple):
    owner: str
    score: str
    dogs: tuple[Face, ...]
    has_won: bool = False


@dataclass(frozen=True, slots=True)
class HomesPicture:
    """The end of a game. Winners wear a crown, so no colour is needed to find them."""

    homes: tuple[Home, ...]
    caption: str = ""

    def draw(self) -> Image.Image:
        canvas = felt(STREET_HEIGHT if self.caption else STREET_HEIGHT - BANNER_HEIGHT - GAP)
        if self.caption:
            confetti(canvas)
            middle = canvas.height - GAP - BANNER_HEIGHT / 2
            put(canvas, plate(WIDTH - 2 * GAP, BANNER_HEIGHT, BANNER_HEIGHT // 2, PAPER, GOLD, 6), WIDTH / 2, middle)
            put(canvas, lettering(self.caption, 42, WIDTH - 80), WIDTH / 2, middle)
        left, top = GAP, CROWN_HEIGHT + 2
        for home, house in zip(self.homes, street(self.homes, WIDTH - 2 * GAP, HOUSE_HEIGHT), strict=True):
            put(canvas, house, left + house.width / 2, top + HOUSE_HEIGHT / 2)
            if home.has_won:
                put(canvas, _crown(), left + house.width / 2, top - CROWN_HEIGHT / 2 + 4)
            left += house.width + GAP
        return canvas


def street(homes: Sequence[Home], width: int, height: int) -> list[Image.Image]:
    """Houses that fill the width with a gap between them. The more dogs, the wider the house."""
    spare = width - len(homes) * (NARROWEST + GAP) + GAP
    shares = [len(home.dogs) + 0.5 for home in homes]
    widths = [NARROWEST + int(spare * share / sum(shares)) for share in shares]
    return [_house(home, wide, height) for home, wide in zip(homes, widths, strict=True)]


@lru_cache(maxsize=32)
def _house(home: Home, width: int, height: int) -> Image.Image:
    roof, middle = 62 if height < HOUSE_HEIGHT else 80, width / 2
    house = Image.new("RGBA", (width, height))
    put(house, plate(width - 12, height - roof // 2, 12, WALL), middle, height / 2 + roof / 4)
    house.alpha_composite(_roof(width, roof, GOLD if home.has_won else ROOF))
    disc = roof // 2 + 2
    score = lettering(home.score, disc - 3, 2 * disc)
    put(house, plate(max(disc, score.width + 8), disc, disc // 2, PAPER, INK, 2), middle, disc / 2 + 1)
    put(house, score, middle, disc / 2 + 1)
    owner = lettering(home.owner, disc - 9, width - 16, INK if home.has_won else PAPER)
    put(house, owner, middle, (disc + roof) / 2 - 1)
    if home.dogs:
        put(house, _family(home.dogs, width - 16, height - roof - 4), middle, (height + roof) / 2)
    else:
        door = (height - roof) * 2 // 3
        arch = plate(door * 3 // 4, 2 * door, door * 3 // 8, DOOR)
        put(house, arch.crop((0, 0, arch.width, door)), middle, height - door / 2)
    return house


def _family(dogs: Sequence[Face], width: int, height: int) -> Image.Image:
    """In the rows that make the faces largest. A tall house has their names too, and leaves room for them."""
    below = NAME_HEIGHT if height > HOUSE_HEIGHT / 2 else 0

    def fit(rows: int) -> tuple[bool, int]:
        across = width // ceil(len(dogs) / rows)
        return bool(below) and across >= NAME_WIDTH, min(across, height // rows - below, LARGEST_FACE)

    rows = max((1, 2), key=fit)
    (_, size), per_row = fit(rows), ceil(len(dogs) / rows)
    pitch = min(width // per_row, size + 50)
    room = Image.new("RGBA", (width, rows * (size + below) + 4))
    for index, dog in enumerate(dogs):
        row, column = divmod(index, per_row)
        in_row = min(per_row, len(dogs) - row * per_row)
        x, y = width / 2 + (column - (in_row - 1) / 2) * pitch, row * (size + below)
        put(room, dog_face(dog.dog, dog.photo, size - 4), x, y + size / 2)
        if below:
            put(room, lettering(dog.name, 22, pitch - 2, smallest=16), x, y + size + below / 2 - 2)
    return room


def _roof(width: int, height: int, colour: str) -> Image.Image:
    eaves = height * 0.5
    corners = [(0, height), (10, eaves), (width / 2, 0), (width - 10, eaves), (width, height)]
    return _shape((width, height), corners, colour)


def _crown() -> Image.Image:
    corners = [(8, 38), (2, 8), (20, 21), (32, 2), (44, 21), (62, 8), (56, 38)]
    return _shape((64, CROWN_HEIGHT), corners, GOLD, INK)


def _shape(
    size: tuple[int, int], corners: Sequence[tuple[float, float]], fill: str, edge: str | None = None
) -> Image.Image:
    large = Image.new("RGBA", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    ImageDraw.Draw(large).polygon(
        [(x * SMOOTHING, y * SMOOTHING) for x, y in corners], fill, edge, 2 * SMOOTHING if edge else 1
    )
    return large.reduce(SMOOTHING)
