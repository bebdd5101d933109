"""The table in play: the dogs that wait, the last play, everyone's home, and below them a seat's hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.badges import badge
from bot.pictures.diggity.homes import DogFace, Home, put_street
from bot.pictures.drawing import (
    FELT,
    GAP,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    SMOOTHING,
    WIDTH,
    art,
    card_on,
    dog_face,
    felt,
    lettering,
    plate,
    put,
)
from bot.pictures.faces import STAND_IN, Face, caption, disc
from bot.pictures.seats import SeatCard
from bot.pictures.table import BoardWithSeats

TILE_WIDTH, TILE_HEIGHT, TILES_PER_ROW, WISH = 165, 148, 4, 44
CARD_WIDTH, CARD_HEIGHT, HAND_HEIGHT, TITLE_WIDTH = 74, 94, 102, 96
LOW_HOUSE = 116  # While the dogs that wait need two rows.
SHADE = "#244a44"
TINTS = {
    "chloe": "#b9c9f2",
    "junior": "#cfeaff",
    "lola": "#b7a0e8",
    "maggie": "#9fd8b8",
    "mini": "#f2937e",
    "tallulah": "#ffd9de",
    "whiskey": "#a5d6dc",
}


class WaitingDog(NamedTuple):
    face: DogFace
    wishes: tuple[str, ...]
    lacking: tuple[str, ...] | None  # From the viewer's hand. An onlooker has none.


class Ask(NamedTuple):
    above: str
    item: str
    was_given: bool
    below: str


class Adoption(NamedTuple):
    above: str
    face: DogFace
    below: str


class Hand(NamedTuple):
    title: str
    items: tuple[tuple[str, int], ...]  # Each with its number of copies.


@dataclass(frozen=True, slots=True)
class DiggityPicture(BoardWithSeats):
    waiting: tuple[WaitingDog, ...]
    homes: tuple[Home, ...]
    last_play: Ask | Adoption | None
    hand: Hand | None

    def draw(self) -> Image.Image:
        return self.draw_seated((), by_computer=False)

    def draw_seated(self, seats: Sequence[SeatCard], *, by_computer: bool) -> Image.Image:
        dogs = [_waiting(dog) for dog in self.waiting]
        above = len(dogs) if len(dogs) < TILES_PER_ROW else len(dogs) // 2  # The last play evens out the rows.
        first, second = dogs[:above], dogs[above:]
        if self.last_play:
            first.append(_last_play(self.last_play, [seat.face for seat in seats], by_computer=by_computer))
        top, tall = (2 * (TILE_HEIGHT + GAP) + 6, LOW_HOUSE) if second else (TILE_HEIGHT + 2 * GAP, TILE_HEIGHT)
        canvas = felt(top + tall + (HAND_HEIGHT + GAP // 2 if self.hand else GAP))
        _lay_out(canvas, first, GAP + TILE_HEIGHT / 2)
        _lay_out(canvas, second, 2 * GAP + TILE_HEIGHT * 1.5)
        put_street(canvas, self.homes, seats, top, tall)
        if self.hand:
            _deal(canvas, self.hand, top + tall + HAND_HEIGHT / 2 + GAP / 3)
        return canvas


def _lay_out(canvas: Image.Image, pieces: Sequence[Image.Image], y: float) -> None:
    left = (WIDTH - sum(piece.width + GAP for piece in pieces) + GAP) / 2
    for piece in pieces:
        put(canvas, piece, left + piece.width / 2, y)
        left += piece.width + GAP


@lru_cache(maxsize=128)
def _waiting(dog: WaitingDog) -> Image.Image:
    """A wish that you hold is ticked, and one that you lack is ringed. One from adoption, the dog has a star."""
    face, is_close = dog.face, dog.lacking is not None and len(dog.lacking) <= 1
    card = card_on(FELT, TILE_WIDTH, TILE_HEIGHT, 18, TINTS[face.dog], GOLD if is_close else None, 6).copy()
    put(card, dog_face(face.dog, face.photo, 100), 59, 59)
    put(card, lettering(face.name, 26, 104, smallest=18), 59, 126)
    if is_close:
        put(card, art("signs/star", 32), 17, 17)
    x = TILE_WIDTH - WISH / 2 - 8
    for row, item in enumerate(dog.wishes):
        y = TILE_HEIGHT / 2 + (row - 1) * (WISH + 1)
        if dog.lacking is None:
            put(card, plate(WISH, WISH, WISH // 2, PAPER), x, y)
            put(card, _item(item, WISH - 8), x, y)
        elif item in dog.lacking:
            put(card, plate(WISH, WISH, WISH // 2, PAPER), x, y)
            put(card, _dashed_ring(), x, y)
            put(card, _item(item, WISH - 10), x, y)
        else:
            put(card, plate(WISH, WISH, WISH // 2, GREEN), x, y)
            put(card, _item(item, WISH - 14), x - 2, y - 2)
            put(card, badge("tick", 24), x + 14, y + 11)
    return card


@lru_cache(maxsize=64)
def _ask(item: str, *, was_given: bool) -> Image.Image:
    """The arrow leads up to whoever took the card. A tick would cheer the one who lost it."""
    tile, middle = plate(TILE_WIDTH, TILE_HEIGHT, 18, SHADE).copy(), TILE_WIDTH / 2
    put(tile, _card(item).resize((62, 78), Image.Resampling.LANCZOS), middle, TILE_HEIGHT / 2)
    put(tile, badge("arrow" if was_given else "cross", 38), middle + 36, TILE_HEIGHT / 2 + 18)
    return tile


@lru_cache(maxsize=16)
def _adoption(face: DogFace) -> Image.Image:
    tile = plate(TILE_WIDTH, TILE_HEIGHT, 18, GOLD, PAPER, 4).copy()
    pen = ImageDraw.Draw(tile)
    for x, y, colour in (
        (22, 52, RED),
        (28, 96, PAPER),
        (143, 56, PAPER),
        (138, 98, RED),
        (15, 76, GREEN),
        (150, 78, GREEN),
    ):
        pen.regular_polygon((x, y, 7), 4, x, colour)
    put(tile, plate(88, 80, 20, TINTS[face.dog], PAPER), TILE_WIDTH / 2, TILE_HEIGHT / 2)  # A pale dog is lost on gold.
    put(tile, dog_face(face.dog, face.photo, 74), TILE_WIDTH / 2, TILE_HEIGHT / 2)
    return tile


def _last_play(play: Ask | Adoption, faces: Sequence[Face], *, by_computer: bool) -> Image.Image:
    if isinstance(play, Ask):
        tile, colour = _ask(play.item, was_given=play.was_given).copy(), PAPER
    else:
        tile, colour = _adoption(play.face).copy(), INK
    for text, y in ((play.above, 19), (play.below, TILE_HEIGHT - 19)):
        put(tile, caption(text, faces, 24, TILE_WIDTH - 10, colour, smallest=16), TILE_WIDTH / 2, y)
    if by_computer:
        put(tile, disc(STAND_IN, 40), 26, TILE_HEIGHT / 2)
    return tile


def _deal(canvas: Image.Image, hand: Hand, y: float) -> None:
    pitch = CARD_WIDTH + 10
    left = (WIDTH - TITLE_WIDTH - len(hand.items) * pitch) / 2
    title = hand.title.split(maxsplit=1)
    for line, text in enumerate(title):
        put(
            canvas,
            lettering(text, 26, TITLE_WIDTH - 8, PAPER),
            left + TITLE_WIDTH / 2 - 4,
            y + (line - (len(title) - 1) / 2) * 28,
        )
    for index, (item, copies) in enumerate(hand.items):
        x = left + TITLE_WIDTH + (index + 0.5) * pitch
        if copies > 1:
            put(canvas, _card(item), x + 5, y - 3)
        put(canvas, _card(item), x, y + 1)
        if copies > 1:
            put(canvas, plate(40, 28, 14, INK), x + 20, y + 34)
            put(canvas, lettering(f"×{copies}", 22, 40, PAPER), x + 20, y + 34)


@cache
def _card(item: str) -> Image.Image:
    card = plate(CARD_WIDTH, CARD_HEIGHT, 10, PAPER, INK, 2).copy()
    put(card, plate(CARD_WIDTH - 12, CARD_HEIGHT - 12, 6, "#ffe9c7"), CARD_WIDTH / 2, CARD_HEIGHT / 2)
    put(card, _item(item, 60), CARD_WIDTH / 2, CARD_HEIGHT / 2)
    return card


def _item(item: str, size: int) -> Image.Image:
    return art(f"items/{item}", size)


@cache
def _dashed_ring() -> Image.Image:
    large = Image.new("RGBA", (WISH * SMOOTHING, WISH * SMOOTHING))
    for start in range(0, 360, 36):
        ImageDraw.Draw(large).arc((0, 0, large.width - 1, large.height - 1), start, start + 20, INK, 2 * SMOOTHING)
    return large.reduce(SMOOTHING)
