"""Avatars that are as hard to compress as photographs."""

from io import BytesIO
from random import Random

from PIL import Image


def as_png(image):
    saved = BytesIO()
    image.save(saved, "PNG")
    return saved.getvalue()


def photo(seed, size=128):
    """Soft patches of every colour, under fine detail."""
    dice = Random(seed)
    patches, detail = (Image.frombytes("RGB", (n, n), dice.randbytes(3 * n * n)).resize((size, size)) for n in (5, 48))
    return as_png(Image.blend(patches, detail, 0.25))
