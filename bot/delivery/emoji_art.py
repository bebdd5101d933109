"""Our drawings as application emojis: which there are, what each is called, and its picture."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageFilter

from bot.pictures.drawing import art
from bot.screens.games import SCREENS

SIZE = 128
RIM, RIM_COLOUR = 3, "#a8957f"  # Keeps a black ear from vanishing on the dark theme, and a white chin on the light.
LOOK = 1  # Raise it when `emoji_png` draws differently, since an uploaded picture cannot be changed.


def wanted_emojis() -> dict[str, str]:
    """Each one's drawing, by its name on Discord."""
    return {_name(icon.art): icon.art for screen in SCREENS.values() for icon in screen.icons.values()}


@cache
def _name(drawing: str) -> str:
    """At most 32 characters. The hash is of the source, so a new version of a library changes no name."""
    source = files("seeds").joinpath("art", f"{drawing}.svg").read_text("utf-8")
    mark = sha256(f"{LOOK} {drawing} {source}".encode()).hexdigest()[:6]
    return f"pawlor_{drawing.rpartition('/')[2].replace('-', '_')[:18]}_{mark}"


@cache
def emoji_png(drawing: str) -> bytes:
    """Cropped to the drawing, since it is seen at 22 pixels."""
    large = art(drawing, 2 * SIZE)
    piece = large.crop(large.getbbox())
    piece.thumbnail((SIZE - 2 * RIM, SIZE - 2 * RIM), Image.Resampling.LANCZOS)
    centred = Image.new("RGBA", (SIZE, SIZE))
    centred.paste(piece, ((SIZE - piece.width) // 2, (SIZE - piece.height) // 2))
    emoji, saved = Image.new("RGBA", (SIZE, SIZE), RIM_COLOUR), BytesIO()
    emoji.putalpha(centred.getchannel("A").filter(ImageFilter.MaxFilter(2 * RIM + 1)))
    emoji.alpha_composite(centred)
    emoji.save(saved, "PNG")
    return saved.getvalue()
