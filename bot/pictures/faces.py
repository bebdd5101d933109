"""The faces of people and computers: a Discord avatar if it has come, or else one of our drawings."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

from PIL import Image

from bot.pictures.drawing import INK, PAPER, art, lettering, plate, put, put_left
from db.avatars import Avatar

T = TypeVar("T")
AVATAR_SIZE, LARGEST_AVATAR = 128, 256
TWIN_COLOURS = (PAPER, "#ffc53d", "#8ecdf7", "#ff8fa3", "#a6e3a1", "#ff9a4d", "#d3b8ff")
SIGNS = "".join(chr(0xE000 + seat) for seat in range(64))  # For private use, so `printable` leaves none in a name.


class Face(NamedTuple):
    art: str
    avatar: Avatar | None = None
    jpeg: bytes = b""  # The avatar's pixels. Only `with_avatars` knows them.
    twin: str = ""  # A letter, where several computers at a table have this face.


STAND_IN = Face("faces/robot-stand-in")  # The computer that plays for a person.


class UnusableAvatarError(Exception):
    pass


def shrunk(png: bytes) -> bytes:
    """An avatar in the form that is kept: a small JPEG."""
    try:
        image = Image.open(BytesIO(png), formats=["PNG"])
        if max(image.size) > LARGEST_AVATAR:  # Known from the header, before anything is decoded.
            raise UnusableAvatarError
        square = image.convert("RGBA").resize((AVATAR_SIZE, AVATAR_SIZE))
    except Exception as error:  # Pillow has many ways to say that a file is bad.
        raise UnusableAvatarError from error
    ground, saved = Image.new("RGB", square.size, PAPER), BytesIO()
    ground.paste(square, mask=square)
    ground.save(saved, "JPEG", quality=85)
    return saved.getvalue()


def with_avatars(drawing: T, pixels_of: Callable[[Avatar], bytes | None]) -> T:
    """The drawing with the avatars that have come, wherever it has faces. So one that comes later makes a new key."""

    def filled(part: Any) -> Any:
        if isinstance(part, Face):
            return Face(part.art, jpeg=pixels_of(part.avatar) or b"") if part.avatar else part
        if isinstance(part, tuple):
            items: list[Any] = [item if isinstance(item, str | int) else filled(item) for item in part]
            return type(part)(*items) if hasattr(part, "_fields") else tuple(items)
        if is_dataclass(part) and not isinstance(part, type):
            return replace(part, **{field.name: filled(getattr(part, field.name)) for field in fields(part)})
        return part

    result: T = filled(drawing)
    return result


@lru_cache(maxsize=128)
def disc(face: Face, size: int) -> Image.Image:
    """Round, with a light rim. No other piece that holds a face may be cached: forgetting someone clears only this."""
    rim = 2 if size < 100 else 4
    inner = size - 2 * rim
    if face.jpeg:
        likeness = Image.open(BytesIO(face.jpeg)).resize((inner, inner), Image.Resampling.BICUBIC)
    else:
        likeness = art(face.art, inner)
    image = plate(size, size, size // 2, PAPER).copy()
    image.paste(likeness, (rim, rim), plate(inner, inner, inner // 2, PAPER))
    if face.twin:
        _mark_twin(image, face.twin)
    return image


def _mark_twin(image: Image.Image, letter: str) -> None:
    """A ring of its own colour tells it apart where the letter is too small to read."""
    size, colour = image.width, TWIN_COLOURS[(ord(letter) - ord("A")) % len(TWIN_COLOURS)]
    image.alpha_composite(plate(size, size, size // 2, "#00000000", colour, max(size // 14, 3)))
    badge = size * 4 // 9
    image.alpha_composite(plate(badge, badge, badge // 2, colour, INK, 1))
    height = max(badge - 2, 6)
    mark = lettering(letter, height, size, INK, height)
    put(image, mark.crop(mark.getbbox()), badge / 2, badge / 2)


def sign(seat: int) -> str:
    """Stands for a seat's face in the text of a `caption`."""
    return SIGNS[seat]


def caption(
    text: str, faces: Sequence[Face], size: int, room: int, colour: str = INK, smallest: int = 20
) -> Image.Image:
    """Like `lettering`, with a face wherever the text has its `sign`."""
    parts = [part for part in re.split(f"([{SIGNS}])", text) if part]
    if not faces or not any(part in SIGNS for part in parts):
        return lettering(text, size, room, colour, smallest)

    def pieces_at(size: int, longest: int) -> list[Image.Image]:
        return [
            disc(faces[SIGNS.index(part) % len(faces)], size * 4 // 3)
            if part in SIGNS
            else lettering(part, size, longest, colour, size)
            for part in parts
        ]

    longest = room
    while True:  # Smaller first, and then with its words cut short.
        pieces = pieces_at(size, longest)
        width = sum(piece.width for piece in pieces)
        if width <= room or longest <= size:
            break
        size, longest = (size - 2, longest) if size > smallest else (size, longest - size // 2)
    image, left = Image.new("RGBA", (width, round(size * 1.5) + 2)), 0
    for piece in pieces:
        put_left(image, piece, left, image.height // 2)
        left += piece.width
    return image


def put_named(canvas: Image.Image, face: Face, name: Image.Image, size: int, x: float, y: float) -> None:
    """A face and then its name, centred together on the point."""
    left = x - (size + size // 6 + name.width) / 2
    put(canvas, disc(face, size), left + size / 2, y)
    put_left(canvas, name, left + size + size // 6, y)
