"""Photos as phones save them."""

import struct
import zlib
from io import BytesIO

import pillow_heif
from PIL import Image

pillow_heif.register_heif_opener()


def phone_photo(kind="JPEG"):
    """Stored on its side, with a location. Turned upright, its top half is red."""
    image, exif = Image.new("RGB", (800, 600), "blue"), Image.Exif()
    image.paste("red", (0, 0, 400, 600))
    exif[0x0112], exif[0x010E] = 6, "12 Secret Street"
    return saved(image, kind, exif=exif.tobytes())


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(size, mode="RGB"):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    return image if mode == "RGB" else image.convert(mode)


def turned(orientation=6):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif.tobytes()


def heic(image, **options):
    return saved(image, "HEIF", **{"quality": 50, "enc_params": {"preset": "ultrafast"}} | options)


def blank_webp(width, height):
    """Lossless, and a few dozen bytes at any size, since one colour takes no bits a pixel."""
    data = saved(Image.new("RGB", (1, 1)), "WEBP", lossless=True)
    return data[:21] + struct.pack("<I", (width - 1) | (height - 1) << 14) + data[25:]


def png_claiming(width, height, mode="RGB", **options):
    """Its header gives this size, and its pixels are missing."""
    data = saved(Image.new(mode, (1, 1)), "PNG", **options)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def jpeg_claiming(width, height, mode="RGB", **options):
    """Its header gives this size, and nearly all its pixels are missing."""
    data = saved(Image.new(mode, (16, 16)), "JPEG", **options)
    return data.replace(struct.pack(">BHH", 8, 16, 16), struct.pack(">BHH", 8, height, width), 1)
