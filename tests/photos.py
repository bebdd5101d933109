"""Photos as phones save them."""

from io import BytesIO

from PIL import Image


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
