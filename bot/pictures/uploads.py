"""Turns a photo, as a phone saves it, into a small square JPEG with no metadata."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from bot.runtime.refusal import RefusalError

MOST_MEGABYTES, MOST_MEGAPIXELS = 25, 52  # A phone's "50 MP" is a little more than 50.
SIDE = 256
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1024 * 1024:
        raise RefusalError("photo-too-heavy", most=MOST_MEGABYTES)


def portrait(data: bytes) -> bytes:
    import pillow_heif  # Large, and rarely needed.

    pillow_heif.register_heif_opener()
    check_size(len(data))
    too_large = RefusalError("photo-too-large", most=MOST_MEGAPIXELS)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:  # From the header: nothing is decoded yet.
                raise too_large
            image.draft("RGB", (SIDE * 2, SIDE * 2))
            ImageOps.exif_transpose(image, in_place=True)
            square = ImageOps.fit(_eight_bit(image), (SIDE, SIDE), Image.Resampling.LANCZOS).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise RefusalError("not-a-photo") from None
    clean, saved = Image.new("RGB", square.size, "white"), BytesIO()  # A new image carries nothing over.
    clean.paste(square, mask=square)
    clean.save(saved, "JPEG", quality=85)
    return saved.getvalue()


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256)
    return image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")
