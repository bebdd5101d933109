"""What all pictures are made of. They are drawn 720 pixels wide, to be read at 360."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from math import cos, pi, sin
from random import Random
from typing import Protocol

from PIL import Image, ImageDraw, ImageFont
from resvg_py import svg_to_bytes

from bot.pictures.emoji import art_of
from db.customs import Photo

WIDTH, GAP = 720, 12
INK, PAPER, GOLD, RED, GREEN = "#33261d", "#fffdf8", "#ffc53d", "#c62f35", "#1c7c4d"
QUIET = "#6b5747"  # For a note beside something in `INK`.
FELT = "#2f5d55"  # Every picture has its own ground, so it looks the same on the dark and the light theme.
CONFETTI = (GOLD, "#ff8fa3", "#8ecdf7", "#a6e3a1", PAPER)
SMOOTHING = 3
PROBE_SIZE, NOT_A_CHARACTER = 11, "\uffff"  # No picture has that size, so the drawing thread shares no font with it.


class Drawing(Protocol):
    """A frozen description of a picture. Equal ones look the same, which is what lets them be cached."""

    def draw(self) -> Image.Image: ...

    def __hash__(self) -> int: ...


def png(drawing: Drawing) -> bytes:
    return encoded(drawing.draw())


def encoded(image: Image.Image) -> bytes:
    saved = BytesIO()
    image.quantize(256, Image.Quantize.FASTOCTREE).save(saved, "PNG", compress_level=3)
    return saved.getvalue()


def felt(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), FELT)


def put(canvas: Image.Image, piece: Image.Image, x: float, y: float) -> None:
    """Lay a piece with its centre at the point."""
    corner = (round(x - piece.width / 2), round(y - piece.height / 2))
    if piece.mode == "RGB":
        canvas.paste(piece, corner)
    elif canvas.mode == "RGBA":
        canvas.alpha_composite(piece, corner)
    else:
        canvas.paste(piece, corner, piece)


def put_left(canvas: Image.Image, piece: Image.Image, x: float, y: float) -> None:
    """Lay a piece with the middle of its left edge at the point."""
    put(canvas, piece, x + piece.width / 2, y)


def confetti(canvas: Image.Image) -> None:
    scatter, pen = Random(0), ImageDraw.Draw(canvas)
    for _ in range(canvas.height // 5):
        spot = (scatter.randrange(WIDTH), scatter.randrange(canvas.height), scatter.randint(4, 9))
        pen.regular_polygon(spot, scatter.choice((3, 4)), scatter.randrange(90), scatter.choice(CONFETTI))


def _rasterised(svg: str, size: int) -> Image.Image:
    data = svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(data))).convert("RGBA")


@lru_cache(maxsize=256)
def sprite(emoji: str, size: int) -> Image.Image:
    path = art_of(emoji) or art_of("❓")
    return _rasterised(path.read_text("utf-8"), size) if path else Image.new("RGBA", (size, size))


@lru_cache(maxsize=256)
def art(name: str, size: int) -> Image.Image:
    """One of our own drawings, by its path in `seeds/art` without the suffix. It is shared, so copy it to change it."""
    return _rasterised(files("seeds").joinpath("art", f"{name}.svg").read_text("utf-8"), size)


@lru_cache(maxsize=64)
def dog_face(dog: str, photo: Photo | None, size: int) -> Image.Image:
    if photo is None:
        return art(f"dogs/{dog}", size)
    face = Image.open(BytesIO(photo.jpeg)).resize((size, size), Image.Resampling.LANCZOS).convert("RGBA")
    face.putalpha(plate(size, size, size // 4, PAPER).getchannel("A"))
    return face


@lru_cache(maxsize=64)
def plate(width: int, height: int, radius: int, fill: str, edge: str | None = None, thickness: int = 3) -> Image.Image:
    """A rounded rectangle with smooth corners. It is shared, so copy it before drawing on it."""
    large = Image.new("RGBA", (width * SMOOTHING, height * SMOOTHING))
    box = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(box, radius * SMOOTHING, fill, edge, thickness * SMOOTHING)
    return large.reduce(SMOOTHING)


@lru_cache(maxsize=32)
def card_on(ground: str, width: int, height: int, radius: int, fill: str, edge: str | None, rim: int) -> Image.Image:
    """A `plate` with the ground in its corners. Being opaque, it is much quicker to draw on and to lay."""
    card = Image.new("RGB", (width, height), ground)
    put(card, plate(width, height, radius, fill, edge, rim), width / 2, height / 2)
    return card


@lru_cache(maxsize=8)
def burst(size: int) -> Image.Image:
    """The mark of the last play."""
    large = Image.new("RGBA", (size * SMOOTHING, size * SMOOTHING))
    half, corners = large.width / 2, 24
    reaches = [(half * (0.76 if corner % 2 else 1), 2 * pi * corner / corners) for corner in range(corners)]
    points = [(half + reach * cos(angle), half + reach * sin(angle)) for reach, angle in reaches]
    ImageDraw.Draw(large).polygon(points, GOLD, INK, 2 * SMOOTHING)
    return large.reduce(SMOOTHING)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(BytesIO((files("fontpkg_nunito") / "files" / "Nunito[wght].ttf").read_bytes()), size)
    font.set_variation_by_axes([800])
    return font


def width_of(text: str, size: int) -> float:
    return _font(size).getlength(text)


@lru_cache(maxsize=1024)
def has_glyph(c: str) -> bool:
    """The font draws the same box for everything that it lacks. A loose accent would land beside its letter."""
    if c.isascii():
        return True
    if not c.isprintable() or unicodedata.combining(c):
        return False
    font = _font(PROBE_SIZE)
    return bytes(font.getmask(c)) != bytes(font.getmask(NOT_A_CHARACTER))


def printable(name: str, fallback: str, signs: str = "") -> str:
    """The font has Latin and Cyrillic letters only. The message's text always has the full name."""
    composed = unicodedata.normalize("NFC", name)
    plain = "".join(c if has_glyph(c) else unicodedata.normalize("NFKC", c) for c in composed)  # Fancy letters.
    kept = " ".join("".join(c for c in plain if has_glyph(c) or c in signs or c.isspace()).split())
    letters_kept, letters = sum(map(str.isalnum, kept)), sum(map(str.isalnum, plain))
    return kept if letters_kept and letters_kept >= letters / 2 else fallback


@lru_cache(maxsize=256)
def lettering(text: str, size: int, room: int, colour: str = INK, smallest: int = 20) -> Image.Image:
    """One line, made a little smaller and then cut short if it needs more than `room`."""
    while _font(size).getlength(text) > room and size > smallest:
        size -= 2
    font = _font(size)
    while font.getlength(text) > room and len(text) > 2:
        text = f"{text[:-2]}…"
    image = Image.new("RGBA", (round(font.getlength(text)) + 4, round(size * 1.5)))
    ImageDraw.Draw(image).text((image.width / 2, image.height / 2), text, colour, font, anchor="mm")
    return image
