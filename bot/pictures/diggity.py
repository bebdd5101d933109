"""The Diggity Dogs table: seven dogs with their wishes and homes, and beside the last a seat's hand."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GAP, GOLD, INK, PAPER, WIDTH, dog_face, felt, lettering, plate, put, sprite, token
from db.customs import Photo

DOG_WIDTH, DOG_HEIGHT, WISH = 165, 196, 52
TINTS = ("#b9c9f2", "#cfeaff", "#d9c8f5", "#9fd8b8", "#ffb9a8", "#ffd9de", "#a5d6dc")
ADOPTED_TINT = "#93aaa4"


class DogCard(NamedTuple):
    dog: str
    name: str
    wishes: tuple[tuple[str, bool], ...]  # Each wish, and whether the viewer holds it.
    home: str
    photo: Photo | None


@dataclass(frozen=True, slots=True)
class DiggityPicture:
    dogs: tuple[DogCard, ...]
    hand: tuple[tuple[str, int], ...] = ()
    hand_title: str = ""  # Empty for an onlooker.

    def draw(self) -> Image.Image:
        cards = [_dog(dog, tint) for dog, tint in zip(self.dogs, TINTS, strict=True)]
        if self.hand_title:
            cards.append(_hand(self.hand_title, self.hand))
        canvas = felt(2 * DOG_HEIGHT + 3 * GAP)
        for row, in_row in enumerate((cards[:4], cards[4:])):
            for index, card in enumerate(in_row):
                x = WIDTH / 2 + (index - (len(in_row) - 1) / 2) * (DOG_WIDTH + GAP)
                put(canvas, card, x, GAP + DOG_HEIGHT / 2 + row * (DOG_HEIGHT + GAP))
        return canvas


@lru_cache(maxsize=64)
def _dog(dog: DogCard, tint: str) -> Image.Image:
    card = plate(DOG_WIDTH, DOG_HEIGHT, 18, ADOPTED_TINT if dog.home else tint).copy()
    middle = DOG_WIDTH / 2
    size = 100
    put(card, dog_face(dog.dog, dog.photo, size), middle, 7 + size / 2)
    put(card, lettering(dog.name, 26, DOG_WIDTH - 12), middle, size + 22)
    if dog.home:
        put(card, plate(DOG_WIDTH, 28, 12, GOLD, INK, 2), middle, 150)
        put(card, sprite("🏡", 24), 22, 150)
        put(card, lettering(dog.home, 22, DOG_WIDTH - 46), middle + 15, 150)
    for offset, (emoji, held) in zip((-1, 0, 1), dog.wishes, strict=True):
        if dog.home:
            put(card, sprite(emoji, 26, 0.7), middle + offset * 40, 180)
        else:
            wish = token(emoji, WISH, present=True, ticked=True) if held else sprite(emoji, 40)
            put(card, wish, middle + offset * (WISH + 1), 166)
    return card


@lru_cache(maxsize=64)
def _hand(title: str, items: tuple[tuple[str, int], ...]) -> Image.Image:
    card, middle = plate(DOG_WIDTH, DOG_HEIGHT, 18, PAPER, GOLD, 7).copy(), DOG_WIDTH / 2
    put(card, plate(DOG_WIDTH, 40, 16, GOLD), middle, 20)
    put(card, lettering(title, 26, DOG_WIDTH - 14), middle, 21)
    columns, pitch = (2, 70) if len(items) <= 4 else (3, 48)
    for index, (emoji, copies) in enumerate(items):
        row, column = divmod(index, columns)
        x, y = middle + (column - (columns - 1) / 2) * pitch, 44 + (row + 0.5) * pitch
        put(card, sprite(emoji, pitch - 10), x, y)
        if copies > 1:
            put(card, plate(26, 26, 13, INK), x + pitch / 4, y + pitch / 4)
            put(card, lettering(str(copies), 20, 26, PAPER), x + pitch / 4, y + pitch / 4)
    return card
