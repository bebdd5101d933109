from io import BytesIO

import pillow_heif
import pytest
from PIL import Image

from bot.pictures.uploads import portrait
from bot.runtime.refusal import RefusalError
from tests.photos import phone_photo, saved

pillow_heif.register_heif_opener()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_phone_photo_is_turned_upright_cropped_and_stripped(kind):
    jpeg = portrait(phone_photo(kind))
    image = Image.open(BytesIO(jpeg))
    assert image.size == (256, 256)
    assert dict(image.getexif()) == {}
    assert b"Secret" not in jpeg
    redness = image.getchannel("R")
    for x in (20, 230):
        assert redness.getpixel((x, 20)) > 200
        assert redness.getpixel((x, 230)) <= 200


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGBA", "PNG"), ("P", "PNG"), ("I;16", "PNG"), ("CMYK", "JPEG"), ("L", "JPEG")]
)
def test_every_colour_mode_is_taken(mode, kind):
    assert Image.open(BytesIO(portrait(saved(Image.new(mode, (30, 900)), kind)))).mode == "RGB"


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"just words", "not-a-photo"),
        (lambda: phone_photo()[:2000], "not-a-photo"),
        (lambda: bytes(26 << 20), "photo-too-heavy"),
        (lambda: saved(Image.new("1", (8000, 7000)), "PNG"), "photo-too-large"),
        (lambda: saved(Image.new("1", (15000, 15000)), "PNG"), "photo-too-large"),
    ],
)
def test_anything_else_is_refused_with_its_reason(make, reason):
    with pytest.raises(RefusalError, match=reason):
        portrait(make())


def test_a_phones_fifty_megapixels_are_taken():
    assert Image.open(BytesIO(portrait(saved(Image.new("L", (8160, 6144)), "JPEG")))).size == (256, 256)
