"""The Diggity Dogs table: seven dogs with their wishes and homes, and under them a seat's hand."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GAP, GOLD, INK, PAPER, WIDTH, dog_face, felt, lettering, plate, put, sprite, token
from db.customs import Photo

DOG_WIDTH, DOG_HEIGHT, WISH = 165, 236, 52
ITEM_WIDTH, ITEM_HEIGHT = 90, 116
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

    def draw(self) -> Image.Image:
        board = 2 * DOG_HEIGHT + 3 * GAP
        canvas = felt(board + (ITEM_HEIGHT + 2 * GAP) * bool(self.hand))
        for index, dog in enumerate(self.dogs):
            row, column = divmod(index, 4)
            x = GAP + (column + row / 2) * (DOG_WIDTH + GAP) + DOG_WIDTH / 2
            put(canvas, _dog(dog, TINTS[index]), x, GAP + DOG_HEIGHT / 2 + row * (DOG_HEIGHT + GAP))
        for index, (emoji, copies) in enumerate(self.hand):
            x = WIDTH / 2 + (index - (len(self.hand) - 1) / 2) * (ITEM_WIDTH + 10)
            put(canvas, _item(emoji, copies), x, board + GAP + ITEM_HEIGHT / 2)
        return canvas


@lru_cache(maxsize=64)
def _dog(dog: DogCard, tint: str) -> Image.Image:
    card, middle = plate(DOG_WIDTH, DOG_HEIGHT, 18, ADOPTED_TINT if dog.home else tint).copy(), DOG_WIDTH / 2
    size = 100 if dog.home else 130
    put(card, dog_face(dog.dog, dog.photo, size), middle, 7 + size / 2)
    put(card, lettering(dog.name, 24 if dog.home else 28, DOG_WIDTH - 12), middle, size + 22)
    for offset, (emoji, held) in zip((-1, 0, 1), dog.wishes, strict=True):
        wish = token(emoji, WISH, present=True, ticked=True) if held else sprite(emoji, 40, 0.55 if dog.home else 1)
        put(card, wish, middle + offset * (WISH + 1), 205)
    if dog.home:
        put(card, plate(DOG_WIDTH, 42, 12, GOLD, INK), middle, 160)
        put(card, sprite("🏡", 30), 24, 159)
        put(card, lettering(dog.home, 26, DOG_WIDTH - 50), middle + 17, 160)
    return card


@lru_cache(maxsize=32)
def _item(emoji: str, copies: int) -> Image.Image:
    card = plate(ITEM_WIDTH, ITEM_HEIGHT, 14, PAPER, INK).copy()
    put(card, sprite(emoji, 62), ITEM_WIDTH / 2, 44 if copies > 1 else ITEM_HEIGHT / 2)
    if copies > 1:
        put(card, lettering(f"×{copies}", 28, ITEM_WIDTH), ITEM_WIDTH / 2, 94)
    return card
