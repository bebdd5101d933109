"""The Mascotas table: four pet cards beside the seats, and under them a seat's hand."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from bot.pictures.badges import badge
from bot.pictures.drawing import (
    FELT,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    SMOOTHING,
    WIDTH,
    art,
    burst,
    card_on,
    felt,
    lettering,
    plate,
    put,
    sprite,
)
from bot.pictures.table import BENCH_WIDTH, BoardWithBench

MARGIN = 8
PET_WIDTH = (WIDTH - BENCH_WIDTH - 3 * MARGIN) // 2
PET_HEIGHT, PET_HEIGHT_OVER_A_HAND = 186, 160
CARD_WIDTH, CARD_HEIGHT = 156, 172
CARE, TICK, STICKER, LABEL, READY_WIDTH = 58, 24, 58, 26, 80
TINTS = {"hamster": "#ffe9c7", "dog": "#ffdfe2", "fish": "#cfeaff", "turtle": "#e6f6d2"}
BANDS = {"care": "#7a5230", "trouble": RED, "shield": GREEN, "action": "#5b4a9e"}


class CareCorner(NamedTuple):
    art: str
    is_given: bool
    is_last_play: bool = False


class StateCard(NamedTuple):
    art: str
    word: str
    is_trouble: bool


class Sticker(NamedTuple):
    """The card that the last play brought to a pet, or, struck out, the one that it cancelled."""

    art: str
    is_struck_out: bool = False


class PetCard(NamedTuple):
    pet: str
    face: str
    name: str
    cares: tuple[CareCorner, ...]
    states: tuple[StateCard, ...] = ()
    is_mine: bool = False
    ready: str = ""  # The word, if it is.
    last_play: Sticker | None = None  # Unless a corner shows it.

    def draw(self) -> Image.Image:
        """As the prize of a reveal."""
        return _pet(self, PET_HEIGHT, GOLD)


class HandCard(NamedTuple):
    kind: str  # One of `BANDS`.
    art: str
    title: str
    lines: tuple[str, ...]
    pet: str = ""  # Whose care it is.
    emoji: str = ""  # What a blank card has been filled in with.


@dataclass(frozen=True, slots=True)
class MascotasPicture(BoardWithBench):
    pets: tuple[PetCard, ...]
    hand: tuple[HandCard, ...] = ()

    @property
    def bench_height(self) -> int:
        return 2 * self._pet_height + 3 * MARGIN

    @property
    def _pet_height(self) -> int:
        return PET_HEIGHT_OVER_A_HAND if self.hand else PET_HEIGHT

    def draw(self) -> Image.Image:
        board, height = self.bench_height, self._pet_height
        canvas = felt(board + CARD_HEIGHT + MARGIN if self.hand else board)
        for index, pet in enumerate(self.pets):
            row, column = divmod(index, 2)
            x, y = BENCH_WIDTH + MARGIN + column * (PET_WIDTH + MARGIN), MARGIN + row * (height + MARGIN)
            put(canvas, _pet(pet, height, FELT), x + PET_WIDTH / 2, y + height / 2)
        for index, held in enumerate(self.hand):
            offset = (index - (len(self.hand) - 1) / 2) * (CARD_WIDTH + 2 * MARGIN)
            put(canvas, _hand_card(held), WIDTH / 2 + offset, board + MARGIN / 2 + CARD_HEIGHT / 2)
        return canvas


@lru_cache(maxsize=64)
def _pet(pet: PetCard, height: int, ground: str) -> Image.Image:
    """Words stay above and below the face, and cares and the last play beside it."""
    card = card_on(ground, PET_WIDTH, height, 22, TINTS[pet.pet], GOLD if pet.is_mine else None, 5).copy()
    middle, inset, between_corners = PET_WIDTH / 2, CARE / 2 + 7, PET_WIDTH - 2 * CARE - 20
    if pet.is_mine:
        put(card, plate(between_corners + 4, 44, 14, GOLD), middle, 10)
    put(card, lettering(pet.name, 24, between_corners - 4, smallest=18), middle, 17)
    footer = _footer(pet.states, between_corners) if pet.states else None
    if pet.ready and not footer:
        footer = _ready(pet.ready, between_corners)
    face = height - (32 + footer.height if footer else 42)
    put(card, art(pet.face, face), middle, 31 + face / 2)
    if pet.last_play:
        put(card, _sticker(pet.last_play), PET_WIDTH - inset - 14, height / 2)
    for index, care in enumerate(pet.cares):
        is_below, is_right = divmod(index, 2)
        x, y = PET_WIDTH - inset if is_right else inset, height - inset if is_below else inset
        if care.is_last_play:
            put(card, burst(CARE + 20), x, y)
        put(card, _care(care.art, is_given=care.is_given), x, y)
    if pet.ready and pet.states:  # They keep their words, so this goes beside the face.
        put(card, _ready(pet.ready, READY_WIDTH), READY_WIDTH / 2 + 6, height / 2)
    if footer:
        put(card, footer, middle, height - 3 - footer.height / 2)
    return card


@lru_cache(maxsize=64)
def _care(name: str, *, is_given: bool) -> Image.Image:
    """A care given is a solid, ticked disc, and one missing a ghost in a dashed ring: no colour is needed."""
    drawing = art(name, CARE - 14)
    if is_given:
        disc = plate(CARE, CARE, CARE // 2, PAPER, INK).copy()
        put(disc, drawing, CARE / 2, CARE / 2)
        put(disc, badge("tick", TICK), CARE - TICK / 2, CARE - TICK / 2)
        return disc
    large = Image.new("RGBA", (CARE * SMOOTHING, CARE * SMOOTHING))
    pen, box = ImageDraw.Draw(large), (0, 0, large.width - 1, large.height - 1)
    for angle in range(0, 360, 30):
        pen.arc(box, angle, angle + 17, f"{INK}80", 2 * SMOOTHING)
    ring, ghost = large.reduce(SMOOTHING), ImageOps.grayscale(drawing).convert("RGBA")
    ghost.putalpha(drawing.getchannel("A").point(lambda alpha: alpha // 2))
    put(ring, ghost, CARE / 2, CARE / 2)
    return ring


@lru_cache(maxsize=16)
def _sticker(sticker: Sticker) -> Image.Image:
    image = burst(STICKER).copy()
    put(image, art(sticker.art, STICKER - 22), STICKER / 2, STICKER / 2)
    if sticker.is_struck_out:
        stroke = plate(STICKER - 8, 7, 3, INK, PAPER, 1).rotate(45, Image.Resampling.BICUBIC, expand=True)
        put(image, stroke, STICKER / 2, STICKER / 2)
    return image


def _ready(word: str, width: int) -> Image.Image:
    label = plate(width, 30, 15, GOLD, INK, 2).copy()
    put(label, lettering(word, 22, width - 12, smallest=16), width / 2, 15)
    return label


@lru_cache(maxsize=64)
def _footer(states: tuple[StateCard, ...], width: int) -> Image.Image:
    """The state cards on a pet, each with its word: trouble dark, and a shield light."""
    height = 30 if len(states) == 1 else LABEL
    footer = Image.new("RGBA", (width, height * len(states)))
    for index, (name, word, is_trouble) in enumerate(states):
        fill, edge, ink = (RED, INK, PAPER) if is_trouble else (PAPER, GREEN, GREEN)
        y, text = height * (index + 0.5), lettering(word, 22, width - 38, ink, 18)
        put(footer, plate(width, height, height // 2, fill, edge, 2), width / 2, y)
        put(footer, plate(height - 4, height - 4, height // 2 - 2, PAPER), height / 2, y)
        put(footer, art(name, height - 6), height / 2, y)
        footer.paste(ink, (width // 2 + 11 - text.width // 2, round(y - text.height / 2) - 1), text)
    return footer


@lru_cache(maxsize=64)
def _hand_card(held: HandCard) -> Image.Image:
    middle, band = CARD_WIDTH / 2, BANDS[held.kind]
    card = card_on(FELT, CARD_WIDTH, CARD_HEIGHT, 14, band, PAPER, 4).copy()
    put(card, lettering(held.title, 24, CARD_WIDTH - 18, PAPER, 18), middle, 20)
    put(card, plate(CARD_WIDTH - 16, CARD_HEIGHT - 44, 8, TINTS.get(held.pet, PAPER)), middle, CARD_HEIGHT / 2 + 14)
    size, y = (92, 89) if len(held.lines) < 2 else (80, 79)
    drawing = sprite(held.emoji, size - 12) if held.emoji else art(held.art, size)
    put(card, drawing, middle + 14 if held.pet else middle, y)
    if held.pet:
        put(card, art(f"pets/{held.pet}-plain", 46), 33, 61)
    for above, line in enumerate(reversed(held.lines)):
        put(card, lettering(line, 20, CARD_WIDTH - 22, smallest=16), middle, CARD_HEIGHT - 22 - 21 * above)
    return card
