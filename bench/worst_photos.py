"""The dearest uploads of each format that are taken, and some that are not."""

from random import Random

from PIL import Image

from bot.pictures.photo_costs import MEGABYTE, MOST_MEGABYTES
from tests.photos import blank_webp, halves, heic, jpeg_claiming, saved, turned

PHONE, PANORAMA, SCREEN = (8160, 6144), (16382, 3628), (4032, 3024)
TAKEN, TOO_COSTLY, TOO_LONG = "Biscuit", "too large for me to open", "pixels long"


def padded(data):
    """Decoders pass over what follows the picture, but it is fetched and held all the same."""
    return data.ljust(MOST_MEGABYTES * MEGABYTE, b"\0")


def grainy(size, rows):
    """Noise does not compress, so these rows make the file as heavy as a detailed photo."""
    image = halves(size)
    image.paste(Image.frombytes("L", (size[0], rows), Random(0).randbytes(size[0] * rows)))
    return image


def worst_photos():
    """Each has a name, its file, and words that its answer must contain."""
    phone, detailed = halves(PHONE), grainy(PHONE, 1200)
    yield "JPEG, 50 MP", padded(saved(phone, "JPEG", exif=turned())), TAKEN
    yield "JPEG, 50 MP, progressive", padded(saved(phone, "JPEG", progressive=True)), TAKEN
    yield "JPEG, 50 MP, CMYK", saved(phone.convert("CMYK"), "JPEG"), TAKEN
    yield "JPEG, 59 MP panorama, progressive", saved(halves(PANORAMA), "JPEG", progressive=True), TAKEN
    yield "HEIC, 50 MP in tiles, no thumbnail", heic(detailed, tile_size=512, exif=turned()), TAKEN
    yield "HEIC, 50 MP in one piece, no thumbnail", heic(detailed, exif=turned()), TAKEN
    yield "PNG, 45 MP", padded(saved(halves((6750, 6750)), "PNG", compress_level=1)), TAKEN
    yield "PNG, 64 MP, 16-bit grey", saved(Image.new("I;16", (8000, 8000)), "PNG", compress_level=1), TAKEN
    yield "WebP, 12 MP", saved(grainy(SCREEN, 1200), "WEBP", method=0), TAKEN
    yield "WebP, 13 MP, lossless", blank_webp(3600, 3600), TAKEN
    yield "WebP, 7200 × 7200", blank_webp(7200, 7200), TOO_COSTLY
    yield "PNG, 1 × 52,000,000", saved(Image.new("1", (1, 52_000_000)), "PNG", compress_level=1), TOO_LONG
    yield "JPEG, 50 MP, progressive CMYK", padded(jpeg_claiming(*PHONE, "CMYK", progressive=True)), TOO_COSTLY
