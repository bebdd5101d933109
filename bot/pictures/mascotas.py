"""The Mascotas table: four pet cards, and under them a seat's hand."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GAP, GOLD, GREEN, INK, PAPER, RED, WIDTH, felt, lettering, plate, put, sprite, token

PET_WIDTH, PET_HEIGHT, CARE = 342, 236, 66
CARD_WIDTH, CARD_HEIGHT = 165, 150
TINTS = {"🐹": "#ffe3c2", "🐶": "#ffd9de", "🐠": "#cfeaff", "🐢": "#dcf3cb"}


class StateCard(NamedTuple):
    emoji: str
    word: str
    is_trouble: bool


class PetCard(NamedTuple):
    emoji: str
    name: str
    cares: tuple[tuple[str, bool], ...]
    states: tuple[StateCard, ...]
    is_ready: bool
    ribbon: str = ""  # Marks the viewer's own pet.


class HandCard(NamedTuple):
    emoji: str
    name: str
    pet_emoji: str = ""


@dataclass(frozen=True, slots=True)
class MascotasPicture:
    pets: tuple[PetCard, ...]
    hand: tuple[HandCard, ...] = ()

    def draw(self) -> Image.Image:
        board = 2 * PET_HEIGHT + 3 * GAP
        canvas = felt(board + (CARD_HEIGHT + 2 * GAP) * bool(self.hand))
        for index, pet in enumerate(self.pets):
            row, column = divmod(index, 2)
            put(
                canvas,
                _pet(pet),
                GAP + PET_WIDTH / 2 + column * (PET_WIDTH + GAP),
                GAP + PET_HEIGHT / 2 + row * (PET_HEIGHT + GAP),
            )
        for index, card in enumerate(self.hand):
            x = WIDTH / 2 + (index - (len(self.hand) - 1) / 2) * (CARD_WIDTH + GAP)
            put(canvas, _hand_card(card), x, board + GAP + CARD_HEIGHT / 2)
        return canvas


@lru_cache(maxsize=32)
def _pet(pet: PetCard) -> Image.Image:
    card, middle = (
        plate(PET_WIDTH, PET_HEIGHT, 22, TINTS[pet.emoji], GOLD if pet.ribbon else None, 8).copy(),
        PET_WIDTH / 2,
    )
    put(card, sprite(pet.emoji, 132), middle, 116)
    put(card, lettering(pet.name, 32, 180), middle, 206)
    inset = 11 + CARE / 2
    corners = [(x, y) for y in (inset, PET_HEIGHT - inset) for x in (inset, PET_WIDTH - inset)]
    for (emoji, present), (x, y) in zip(pet.cares, corners, strict=True):
        put(card, token(emoji, CARE, present=present, ticked=present), x, y)
    for side, state in zip((-1, 1), pet.states, strict=False):
        put(card, _state(state, side), middle + side * 108, 118)
    if pet.is_ready:
        for side in (-1, 1):
            put(card, sprite("✨", 44), middle + side * 66, 62)
    if pet.ribbon:
        put(card, plate(180, 38, 19, GOLD, INK), middle, 24)
        put(card, lettering(pet.ribbon, 26, 160), middle, 24)
    return card


@lru_cache(maxsize=32)
def _state(state: StateCard, side: int) -> Image.Image:
    """Trouble is a dark card and a shield a light one."""
    card = plate(104, 80, 12, RED if state.is_trouble else PAPER, INK if state.is_trouble else GREEN).copy()
    put(card, plate(46, 46, 23, PAPER), 52, 29)
    put(card, sprite(state.emoji, 38), 52, 29)
    put(card, lettering(state.word, 24, 96, PAPER if state.is_trouble else GREEN), 52, 63)
    return card.rotate(-6 * side, Image.Resampling.BICUBIC, expand=True)


@lru_cache(maxsize=64)
def _hand_card(held: HandCard) -> Image.Image:
    card, middle = plate(CARD_WIDTH, CARD_HEIGHT, 16, TINTS.get(held.pet_emoji, PAPER), INK).copy(), CARD_WIDTH / 2
    if held.pet_emoji:
        put(card, sprite(held.pet_emoji, 64), middle - 37, 58)
        put(card, sprite(held.emoji, 64), middle + 37, 58)
    else:
        put(card, sprite(held.emoji, 82), middle, 56)
    put(card, lettering(held.name, 28, CARD_WIDTH - 14), middle, 122)
    return card
