"""A player at the table: their face, their name and how many cards they hold."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.drawing import GOLD, INK, PAPER, art, lettering, plate, put, put_left
from bot.pictures.faces import Face, disc

DIM, CARD_BACK = "#476f68", "#5b4a9e"
LARGEST_FACE, STICKER = 56, 48
TWO_LINES, NAME_OVER_STICKER = 50, 76  # The heights that they need.


class SeatCard(NamedTuple):
    face: Face
    name: str  # Empty if we cannot letter it.
    note: str
    cards: int
    is_to_move: bool = False
    is_away: bool = False
    sticker: str = ""  # The art of a card that the last play brought on them.


def put_seat(canvas: Image.Image, seat: SeatCard, left: int, top: int, width: int, height: int) -> None:
    """The seat to move is light and has an arrow, so no colour is needed to find it."""
    size, middle, right = min(height - 4, LARGEST_FACE), top + height / 2, left + width
    ink, words_at = INK if seat.is_to_move else PAPER, left + size + 6
    put_left(canvas, plate(width, height, min(16, height // 3), GOLD if seat.is_to_move else DIM), left, middle)
    put_face(canvas, seat, size, left + 3 + size / 2, middle)
    if height < (NAME_OVER_STICKER if seat.sticker else TWO_LINES):
        tail = _sticker(seat.sticker, min(height, STICKER)) if seat.sticker else card_count(seat.cards)
        put(canvas, tail, right - tail.width / 2 - 3, middle)
        put_left(canvas, lettering(seat.name, 22, right - words_at - tail.width - 5, ink, 18), words_at, middle)
        return
    room, apart = right - words_at - 6, min(height * 0.22, 15) if seat.name else 0
    if seat.sticker:
        sticker = _sticker(seat.sticker, STICKER)
        put(canvas, sticker, words_at + room / 2, top + height - 2 - sticker.height / 2 if seat.name else middle)
        put_left(canvas, lettering(seat.name, 24, room, ink, 18), words_at, top + height * 0.22)
    else:
        put_left(canvas, lettering(seat.name, 24, room, ink, 18), words_at, middle - apart)
        put_left(canvas, lettering(seat.note, 22, room, ink, 16), words_at, middle + apart)


def put_face(canvas: Image.Image, seat: SeatCard, size: int, x: float, y: float) -> None:
    """With an arrow if they are to move, or asleep if they are away."""
    put(canvas, disc(seat.face, size), x, y)
    if seat.is_to_move or seat.is_away:
        badge = _badge(size * 3 // 7, is_arrow=seat.is_to_move)
        put(canvas, badge, x + (size - badge.width) / 2 + 2, y + (size - badge.height) / 2 + 2)


@lru_cache(maxsize=32)
def card_count(cards: int) -> Image.Image:
    """A fan of cards with their number on it, so that it is not taken for a score."""
    fan, back = Image.new("RGBA", (40, 40)), plate(26, 32, 5, CARD_BACK, PAPER, 2)
    put(fan, back.rotate(20, Image.Resampling.BICUBIC, expand=True), 18, 20)
    put(fan, back, 27, 20)
    number = lettering(str(cards), 24, 22, PAPER, 16)
    put(fan, number.crop(number.getbbox()), 27, 20)
    return fan


@lru_cache(maxsize=16)
def _badge(size: int, *, is_arrow: bool) -> Image.Image:
    if not is_arrow:
        large = plate(90, 90, 45, PAPER, INK, 6).copy()
        ImageDraw.Draw(large).line([(27, 29), (60, 29), (30, 61), (63, 61)], INK, 10, "curve")  # A sleeper's Z.
    else:
        large = plate(90, 90, 45, INK, PAPER, 6).copy()
        ImageDraw.Draw(large).polygon([(34, 24), (70, 45), (34, 66)], PAPER)
    return large.resize((size, size), Image.Resampling.LANCZOS)


@lru_cache(maxsize=16)
def _sticker(name: str, size: int) -> Image.Image:
    """On plain paper: at this size, a burst behind it would hide what it is."""
    image = plate(size, size, size // 4, PAPER, INK, 2).copy()
    put(image, art(name, size - 6), size / 2, size / 2)
    return image
