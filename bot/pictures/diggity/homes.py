"""Each player's house, with their face and score on the roof and the dogs that they adopted inside."""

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
    art,
    confetti,
    dog_face,
    felt,
    lettering,
    plate,
    put,
    put_left,
)
from bot.pictures.faces import Face, caption, disc
from bot.pictures.seats import SeatCard, card_count, put_face
from bot.pictures.table import BoardWithSeats
from db.customs import Photo

WALL, ROOF, DOOR = "#ffe9c7", "#b5533c", "#d9b98c"
STREET_HEIGHT, HOUSE_HEIGHT, BANNER_HEIGHT, CROWN_HEIGHT = 380, 250, 64, 40
OWNER, COUNT = 54, 38  # The room for a face on the roof, and for a number of cards by the wall.
NARROWEST, WIDEST, LARGEST_FACE, NAME_WIDTH, NAME_HEIGHT = 140, 250, 96, 76, 24


class DogFace(NamedTuple):
    dog: str
    name: str
    photo: Photo | None


class Home(NamedTuple):
    owner: str  # Empty if we cannot letter their name.
    score: str
    dogs: tuple[DogFace, ...]
    has_won: bool = False
    is_lit: bool = False


@dataclass(frozen=True, slots=True)
class HomesPicture(BoardWithSeats):
    """The end of a game. Winners wear a crown, so no colour is needed to find them."""

    homes: tuple[Home, ...]
    faces: tuple[Face, ...]
    caption: str = ""

    def draw_seated(self, seats: Sequence[SeatCard], *, by_computer: bool) -> Image.Image:
        return self.draw()

    def draw(self) -> Image.Image:
        canvas = felt(STREET_HEIGHT if self.caption else STREET_HEIGHT - BANNER_HEIGHT - GAP)
        if self.caption:
            confetti(canvas)
            middle = canvas.height - GAP - BANNER_HEIGHT / 2
            put(canvas, plate(WIDTH - 2 * GAP, BANNER_HEIGHT, BANNER_HEIGHT // 2, PAPER, GOLD, 6), WIDTH / 2, middle)
            put(canvas, caption(self.caption, self.faces, 38, WIDTH - 80), WIDTH / 2, middle)
        left, top = GAP, CROWN_HEIGHT + 2
        houses = street(self.homes, WIDTH - 2 * GAP, HOUSE_HEIGHT)
        for home, house, face in zip(self.homes, houses, self.faces, strict=True):
            put(canvas, house, left + house.width / 2, top + HOUSE_HEIGHT / 2)
            put(canvas, disc(face, OWNER), left + OWNER / 2 - 2, top + _roof_height(HOUSE_HEIGHT) - OWNER / 2)
            if home.has_won:
                put(canvas, _crown(), left + house.width / 2, top - CROWN_HEIGHT / 2 + 4)
            left += house.width + GAP
        return canvas


def put_street(canvas: Image.Image, homes: Sequence[Home], seats: Sequence[SeatCard], top: int, height: int) -> None:
    """While the game goes on, each house is its owner's seat. That of the player to move has a light roof."""
    lit = [home._replace(is_lit=seats[index].is_to_move) if seats else home for index, home in enumerate(homes)]
    houses, roof = street(lit, min(WIDTH - 2 * GAP, WIDEST * len(homes)), height), _roof_height(height)
    left = (WIDTH - sum(house.width + GAP for house in houses) + GAP) / 2
    for index, house in enumerate(houses):
        put_left(canvas, house, left, top + height / 2)
        if seats:
            put_face(canvas, seats[index], OWNER, left + OWNER / 2 - 2, top + roof - OWNER / 2)
            put(canvas, card_count(seats[index].cards), left + house.width - 30, top + height - 22)
        left += house.width + GAP


def street(homes: Sequence[Home], width: int, height: int) -> list[Image.Image]:
    """Houses that fill the width with a gap between them. The more dogs, the wider the house."""
    spare = width - len(homes) * (NARROWEST + GAP) + GAP
    shares = [len(home.dogs) + 1 for home in homes]
    widths = [NARROWEST + int(spare * share / sum(shares)) for share in shares]
    return [_house(home, wide, height) for home, wide in zip(homes, widths, strict=True)]


def _roof_height(height: int) -> int:
    return 60 if height < HOUSE_HEIGHT else 80


@lru_cache(maxsize=64)
def _house(home: Home, width: int, height: int) -> Image.Image:
    roof, middle, is_lit = _roof_height(height), width / 2, home.has_won or home.is_lit
    house = Image.new("RGBA", (width, height))
    put(house, plate(width - 12, height - roof // 2, 12, WALL), middle, height / 2 + roof / 4)
    house.alpha_composite(_roof(width, roof, GOLD if is_lit else ROOF))
    size = roof // 2 + 2
    score = _score(home.score, size)
    put(house, score, max(middle, OWNER - 6 + score.width / 2), size / 2 + 1)
    owner = lettering(home.owner, min(size - 8, 30), width - OWNER - 8, INK if is_lit else PAPER, 18)
    put(house, owner, max(middle, OWNER - 1 + owner.width / 2), (size + roof) / 2 - 1)
    inside = width - 16 - (COUNT if height < HOUSE_HEIGHT else 0)
    if home.dogs:
        put(house, _family(home.dogs, inside, height - roof - 4), 8 + inside / 2, (height + roof) / 2)
    else:
        door = (height - roof) * 2 // 3
        arch = plate(door * 3 // 4, 2 * door, door * 3 // 8, DOOR)
        put(house, arch.crop((0, 0, arch.width, door)), middle, height - door / 2)
    return house


def _score(score: str, height: int) -> Image.Image:
    """The paw says what is counted."""
    number, paw = lettering(score, height - 4, 2 * height), art("signs/paw", height * 2 // 3)
    badge = plate(paw.width + number.width + 14, height, height // 2, PAPER, INK, 2).copy()
    put_left(badge, paw, 7, height / 2)
    put_left(badge, number.crop(number.getbbox()), paw.width + 10, height / 2)
    return badge


def _family(dogs: Sequence[DogFace], width: int, height: int) -> Image.Image:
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
