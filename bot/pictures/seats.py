"""A player at the table: their face, their name and how many cards they hold."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.drawing import GOLD, INK, PAPER, art, burst, lettering, plate, put, put_left, sprite
from bot.pictures.faces import Face, disc

DIM, CARD_BACK = "#476f68", "#5b4a9e"
LARGEST_FACE, STICKER = 56, 50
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
        tail = _sticker(seat.sticker, min(height + 2, STICKER - 4)) if seat.sticker else card_count(seat.cards)
        put(canvas, tail, right - tail.width / 2 - 3, middle)
        put_left(canvas, lettering(seat.name, 22, right - words_at - tail.width - 5, ink, 18), words_at, middle)
        return
    room, apart = right - words_at - 6, min(height * 0.22, 15) if seat.name else 0
    if seat.sticker:
        sticker = _sticker(seat.sticker, STICKER)
        put(canvas, sticker, words_at + room / 2, top + height - sticker.height / 2 if seat.name else middle)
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
    """The back of a card, with their number on it."""
    back = plate(28, 34, 5, CARD_BACK, PAPER, 2).copy()
    number = lettering(str(cards), 24, 24, PAPER, 16)
    put(back, number.crop(number.getbbox()), 14, 17)
    return back


@lru_cache(maxsize=16)
def _badge(size: int, *, is_arrow: bool) -> Image.Image:
    if not is_arrow:
        badge = plate(size, size, size // 2, PAPER).copy()
        put(badge, sprite("💤", size - 6), size / 2, size / 2)
        return badge
    large = plate(90, 90, 45, INK, PAPER, 6).copy()
    ImageDraw.Draw(large).polygon([(34, 24), (70, 45), (34, 66)], PAPER)
    return large.resize((size, size), Image.Resampling.LANCZOS)


@lru_cache(maxsize=16)
def _sticker(name: str, size: int) -> Image.Image:
    image = burst(size).copy()
    put(image, art(name, size * 4 // 5), size / 2, size / 2)
    return image
