"""What becomes of an uploaded photo, and which are refused."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageFile, ImageOps, ImageStat

from bot.pictures import heic as heic_reader
from bot.pictures import photo_costs
from bot.pictures.uploads import portrait
from tests.helpers import refused
from tests.photos import blank_webp, halves, heic, jpeg_claiming, phone_photo, png_claiming, saved, turned


def opened(data):
    return Image.open(BytesIO(portrait(data)))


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
    assert opened(saved(Image.new(mode, (30, 900)), kind)).mode == "RGB"


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"just words", "not-a-photo"),
        (lambda: phone_photo()[:2000], "not-a-photo"),
        (lambda: bytes(26 << 20), "photo-too-heavy"),
        (lambda: png_claiming(9000, 8000, "1"), "photo-too-large"),
        (lambda: png_claiming(15000, 15000, "1"), "photo-too-large"),
    ],
)
def test_anything_else_is_refused_with_its_reason(make, reason):
    with refused(reason):
        portrait(make())


def test_a_phones_fifty_megapixels_are_taken():
    assert opened(saved(Image.new("L", (8160, 6144)), "JPEG")).size == (256, 256)


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def in_separate_scans(jpeg):
    """Its first scan has one channel of the three."""
    return jpeg.replace(b"\xff\xda\x00\x0c\x03", b"\xff\xda\x00\x0c\x01")


def widened_canvas(webp):
    return webp[:24] + (7199).to_bytes(3, "little") * 2 + webp[30:]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: blank_webp(7200, 7200), "photo-too-costly"),
        (lambda: widened_canvas(phone_photo("WEBP")), "photo-too-costly"),
        (lambda: png_claiming(1, 52_000_000), "photo-too-long"),
        (lambda: png_claiming(52_000_000, 1), "photo-too-long"),
        (lambda: png_claiming(8000, 8000), "photo-too-costly"),
        (lambda: png_claiming(5000, 5000, save_all=True, append_images=[halves((1, 1))]), "photo-too-costly"),
        (lambda: jpeg_claiming(8160, 6144, "CMYK", progressive=True), "photo-too-costly"),
        (lambda: jpeg_claiming(8160, 6144, progressive=True, subsampling=0), "photo-too-costly"),
        (lambda: in_separate_scans(jpeg_claiming(8160, 6144, subsampling=0)), "photo-too-costly"),
    ],
)
def test_a_small_file_that_is_dear_to_decode_is_refused_from_its_header(make, reason, monkeypatch):
    data = make()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded"))
    with refused(reason):
        portrait(data)


def test_a_panorama_is_taken():
    assert opened(jpeg_claiming(16382, 3628)).size == (256, 256)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "MPO"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = Image.new("RGB", (64, 64), "red"), Image.new("RGB", (64, 64), "blue")
    assert opened(saved(first, kind, save_all=True, append_images=[second])).getpixel((9, 9))[0] > 240


def test_sixteen_bits_keep_their_shade():
    assert opened(saved(Image.new("I;16", (64, 64), 0x8000), "PNG")).getpixel((9, 9)) == (128, 128, 128)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_turned_as_a_viewer_would(orientation):
    image = halves((256, 256))
    image.paste("white", (0, 0, 256, 64))
    data = saved(image, "PNG", exif=turned(orientation))
    assert difference(opened(data), ImageOps.exif_transpose(Image.open(BytesIO(data)))) < 4


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_broken_exif_costs_nobody_their_photo(kind):
    exif, dice = Image.Exif(), Random(0)
    exif.update({0x0112: 1, 0x010E: "A dog", 0x011A: 72.0, 0x0128: 2, 0x8769: {0x9003: "2020:01:01"}})
    whole = exif.tobytes()[6:]
    data = saved(halves((64, 64)), kind, exif=exif.tobytes())
    start = data.index(whole)
    for _ in range(15):
        broken = bytearray(whole)
        for place in dice.sample(range(len(broken)), 6):
            broken[place] = dice.choice([0, 1, 2, 5, 7, 12, 255])
        if kind == "PNG":  # Its chunks have checksums.
            photo = saved(halves((64, 64)), kind, exif=bytes(broken))
        else:
            photo = data[:start] + broken + data[start + len(whole) :]
        assert opened(photo).size == (256, 256)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {"exif": turned(), "tile_size": 128}),
        ("RGB", {"matrix_coefficients": 1, "full_range_flag": 0}),
        ("RGB", {"matrix_coefficients": 0, "chroma": 444}),
        ("RGBA", {}),
        ("L", {}),
        ("I;16", {}),
    ],
)
def test_a_heic_read_from_its_planes_looks_the_same(mode, options, monkeypatch):
    image = halves((320, 256))
    image.paste((90, 160, 60), (0, 0, 320, 80))
    image = image.convert(mode)
    if mode == "RGBA":
        image.putalpha(128)
    if mode == "I;16":
        image = image.point(lambda value: value * 256)
    data = heic(image, **options)
    usual = opened(data)
    monkeypatch.setattr(heic_reader, "RGB_BYTES_A_PIXEL", photo_costs.BUDGET)
    assert difference(opened(data), usual) < 3


def test_a_heic_over_the_budget_needs_a_thumbnail(monkeypatch):
    monkeypatch.setattr(photo_costs, "BUDGET", 500_000)
    assert opened(heic(halves((640, 480)), thumbnails=[320], exif=turned())).getpixel((230, 20))[0] > 200
    with refused("photo-too-costly"):
        portrait(heic(halves((640, 480))))
