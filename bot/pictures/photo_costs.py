"""The memory that a photo would take to decode, in bytes, judged from its header. A file's size says nothing of it."""

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from bot.runtime.refusal import RefusalError

MEGABYTE = 1024 * 1024
MOST_MEGABYTES = 25
MOST_MEGAPIXELS = 65  # A phone's panorama has up to 63.
LONGEST_SIDE = 32_768
BUDGET = 200 * MEGABYTE  # For the file and its pixels together.

WEBP_BYTES_A_PIXEL = 16  # Two canvases in libwebp, the frame that it hands over, and Pillow's copy.
JPEG_ONE_PASS_FRAMES, JPEG_SCAN = (0xC0, 0xC1), 0xDA
JPEG_COLOUR_MATRICES = (2, 5, 6)  # Unspecified, and the two numbers that H.273 gives BT.601.


def too_large() -> RefusalError:
    return RefusalError("photo-too-large", most=MOST_MEGAPIXELS)


def too_costly() -> RefusalError:
    return RefusalError("photo-too-costly")


def check_file_size(size: int) -> None:
    if size > MOST_MEGABYTES * MEGABYTE:
        raise RefusalError("photo-too-heavy", most=MOST_MEGABYTES)


def check_shape(width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise too_large()
    if max(width, height) > LONGEST_SIDE:  # Rows and columns have costs of their own.
        raise RefusalError("photo-too-long", most=LONGEST_SIDE)


def fits(cost: float, data: bytes) -> bool:
    return cost + len(data) <= BUDGET


def check(cost: float, data: bytes) -> None:
    if not fits(cost, data):
        raise too_costly()


def check_webp(data: bytes) -> None:
    """Reads the header itself, because Pillow claims the canvases as it opens the file. Other formats pass."""
    if data[:4] != b"RIFF" or data[8:12] != b"WEBP":
        return

    def bits(start: int, skip: int, count: int) -> int:
        return (int.from_bytes(data[start : start + 4], "little") >> skip) % (1 << count)

    match data[12:16]:
        case b"VP8 ":
            width, height = bits(26, 0, 14), bits(28, 0, 14)
        case b"VP8L":
            width, height = bits(21, 0, 14) + 1, bits(21, 14, 14) + 1
        case b"VP8X":
            width, height = bits(24, 0, 24) + 1, bits(27, 0, 24) + 1
        case _:
            raise RefusalError("not-a-photo")
    check_shape(width, height)
    check(width * height * WEBP_BYTES_A_PIXEL + len(data), data)  # libwebp keeps a copy of the file.


def of_pixels(image: Image.Image) -> int:
    bytes_a_pixel = {"1": 1, "L": 1, "P": 1, "I;16": 2}.get(image.mode, 4)
    return image.width * image.height * bytes_a_pixel


def of_png(image: Image.Image) -> int:
    is_animation = "loop" in image.info  # Which keeps what lies behind its frame as well.
    return of_pixels(image) * (3 if is_animation else 1)


def of_jpeg_scans(image: Image.Image, data: bytes) -> float:
    """A JPEG in several scans, such as a progressive one, is held whole at two bytes a sample, however it is shrunk."""
    assert isinstance(image, JpegImageFile)
    samples = [(across, down) for _, across, down, _ in image.layer]
    if not samples or any(0 in sample for sample in samples):
        raise RefusalError("not-a-photo")
    if _is_one_scan(data, len(samples)):
        return 0
    finest = max(across for across, _ in samples) * max(down for _, down in samples)
    return 2 * image.width * image.height * sum(across * down for across, down in samples) / finest


def _is_one_scan(data: bytes, channels: int) -> bool:
    """False if in doubt."""
    at, is_one_pass = 2, False
    while at + 4 < len(data) and data[at] == 0xFF:
        marker = data[at + 1]
        if marker == JPEG_SCAN:
            return is_one_pass and data[at + 4] == channels
        is_one_pass = is_one_pass or marker in JPEG_ONE_PASS_FRAMES
        at += 2 + int.from_bytes(data[at + 2 : at + 4], "big")
    return False


def of_heic_planes(image: Image.Image) -> float:
    """The decoder's planes, libheif's copy of them, and a little more for the decoder's notes."""
    samples = {420: 1.5, 422: 2.0}.get(image.info.get("chroma", 444), 3.0)
    if image.mode == "RGBA":
        samples += 1.5
    profile = image.info.get("nclx_profile")
    if profile and not (profile["full_range_flag"] and profile["matrix_coefficients"] in JPEG_COLOUR_MATRICES):
        samples += 3  # libheif converts other colours by way of RGB.
    bytes_a_sample = 2 if image.info["bit_depth"] > 8 else 1
    return image.width * image.height * samples * bytes_a_sample * 2.33
