"""The Mascotas table: four pet cards, and under them a seat's hand."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.drawing import GAP, GOLD, GREEN, INK, PAPER, RED, WIDTH, felt, lettering, plate, put, sprite, token

CARD_WIDTH, PET_HEIGHT, CARD_HEIGHT = 165, 290, 116
FACE, CARE = 104, 52
TINTS = {"🐹": "#ffe3c2", "🐶": "#ffd9de", "🐠": "#cfeaff", "🐢": "#dcf3cb"}


# The colour that a pet turns, and the sign that it wears.
LOOKS = {"flea": ("#7fb800", "🤒"), "cat": ("#e5232b", "💢")}


class StateCard(NamedTuple):
    card: str
    emoji: str
    word: str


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
        board = PET_HEIGHT + 2 * GAP
        canvas = felt(board + CARD_HEIGHT + GAP if self.hand else board)
        for cards, y in (
            ([*map(_pet, self.pets)], board / 2),
            ([*map(_hand_card, self.hand)], board + CARD_HEIGHT / 2),
        ):
            for index, card in enumerate(cards):
                put(canvas, card, WIDTH / 2 + (index - (len(cards) - 1) / 2) * (CARD_WIDTH + GAP), y)
        return canvas


@lru_cache(maxsize=64)
def _pet(pet: PetCard) -> Image.Image:
    card = plate(CARD_WIDTH, PET_HEIGHT, 18, TINTS[pet.emoji], GOLD if pet.ribbon else None, 7).copy()
    middle = CARD_WIDTH / 2
    troubles = tuple(state.card for state in pet.states if state.card in LOOKS)
    if pet.ribbon:
        put(card, plate(CARD_WIDTH, 40, 16, GOLD), middle, 20)
    put(card, lettering(pet.ribbon or pet.name, 26, CARD_WIDTH - 14), middle, 21)
    put(card, _face(pet.emoji, troubles), middle, 92)
    signs = ["✨", "✨"] if pet.is_ready else [LOOKS[trouble][1] for trouble in troubles]
    for side, sign in zip((1, -1), signs, strict=False):
        put(card, sprite(sign, 42), middle + side * 54, 62)
    for index, state in enumerate(pet.states):
        put(card, _state(state), middle, 160 - 30 * index)
    for index, (emoji, present) in enumerate(pet.cares):
        row, column = divmod(index, 2)
        put(card, token(emoji, CARE, present=present, ticked=present), middle + (column - 0.5) * 64, 203 + row * 53)
    return card


@lru_cache(maxsize=16)
def _face(emoji: str, troubles: tuple[str, ...]) -> Image.Image:
    """A sick pet goes green and droops, and an angry one goes red."""
    face = sprite(emoji, FACE)
    for trouble in troubles:
        tinted = Image.blend(face, Image.new("RGBA", face.size, LOOKS[trouble][0]), 0.45)
        tinted.putalpha(face.getchannel("A"))
        face = tinted.rotate(-14, Image.Resampling.BICUBIC, expand=True) if trouble == "flea" else tinted
    return face


@lru_cache(maxsize=32)
def _state(state: StateCard) -> Image.Image:
    """Trouble is a dark card and a shield a light one."""
    is_trouble = state.card in LOOKS
    card = plate(146, 30, 15, RED if is_trouble else PAPER, INK if is_trouble else GREEN, 2).copy()
    put(card, plate(26, 26, 13, PAPER), 16, 15)
    put(card, sprite(state.emoji, 22), 16, 15)
    word = lettering(state.word, 22, 108, PAPER if is_trouble else GREEN)
    put(card, word.crop((0, 3, word.width, 30)), 86, 15)
    return card


@lru_cache(maxsize=64)
def _hand_card(held: HandCard) -> Image.Image:
    card = plate(CARD_WIDTH, CARD_HEIGHT, 16, TINTS.get(held.pet_emoji, PAPER), INK).copy()
    middle = CARD_WIDTH / 2
    if held.pet_emoji:
        put(card, sprite(held.pet_emoji, 56), middle - 34, 42)
        put(card, sprite(held.emoji, 56), middle + 34, 42)
    else:
        put(card, sprite(held.emoji, 64), middle, 42)
    put(card, lettering(held.name, 26, CARD_WIDTH - 14), middle, 94)
    return card
