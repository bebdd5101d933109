"""Turns a photo, as a phone saves it, into a small square JPEG with no metadata. The bot does it in `decoder.py`."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image

from bot.pictures import heic, photo_costs
from bot.runtime.refusal import RefusalError

SIDE = 256
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def portrait(data: bytes) -> bytes:
    photo_costs.check_file_size(len(data))
    photo_costs.check_webp(data)
    heic.register()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as image:
            square = _upright(_middle_square(_affordable(image, data)), image)
    except Image.DecompressionBombError:
        raise photo_costs.too_large() from None
    except MemoryError:
        raise photo_costs.too_costly() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise RefusalError("not-a-photo") from None
    clean, saved = Image.new("RGB", square.size, "white"), BytesIO()  # A new image carries nothing over.
    clean.paste(square, mask=square)
    clean.save(saved, "JPEG", quality=85)
    return saved.getvalue()


def _affordable(image: Image.Image, data: bytes) -> Image.Image:
    """The photo, or a smaller form of it. Only its header has been read, and if it is refused nothing more is."""
    photo_costs.check_shape(*image.size)
    if image.format == "HEIF":
        return heic.affordable(image, data, SIDE)
    if image.format == "PNG":
        photo_costs.check(photo_costs.of_png(image), data)
    elif image.format in ("JPEG", "MPO"):
        coefficients = photo_costs.of_jpeg_scans(image, data)
        image.draft("RGB", (SIDE * 2, SIDE * 2))
        photo_costs.check(coefficients + photo_costs.of_pixels(image), data)
    return image


def _middle_square(image: Image.Image) -> Image.Image:
    """Shrinks a strip at a time, since a converted copy of the whole would cost more than the photo."""
    image.load()
    side = min(image.size)
    factor = max(side // (SIDE * 2), 1)
    small_side = side // factor
    side = small_side * factor
    left, top = (image.width - side) // 2, (image.height - side) // 2
    small = Image.new("RGBA", (small_side, small_side))
    for row in range(small_side):
        strip = image.crop((left, top + row * factor, left + side, top + (row + 1) * factor))
        if strip.mode.startswith("I"):
            strip = strip.point(lambda value: value / 256)
        small.paste(strip.convert("RGBA").reduce(factor), (0, row))
    return small.resize((SIDE, SIDE), Image.Resampling.LANCZOS)


def _upright(square: Image.Image, original: Image.Image) -> Image.Image:
    if original.format == "HEIF":  # Its decoder has turned it already.
        return square
    with suppress(Exception):  # Broken EXIF raises almost anything, and so does having no turn to make.
        return square.transpose(UPRIGHT[original.getexif()[ExifTags.Base.Orientation]])
    return square
