"""Reads a HEIC that is too large to turn into RGB whole: from its thumbnail, or by shrinking its planes first.

pillow-heif gives only RGB, which at 50 megapixels is over the budget. So the planes come from its libheif directly.
"""

import ctypes
from contextlib import ExitStack
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import pillow_heif
from PIL import Image

from bot.pictures import photo_costs

RGB_BYTES_A_PIXEL = 8  # libheif's RGB, and Pillow's copy.
SMALLEST_THUMBNAIL, LARGEST_THUMBNAIL = 200, 2048  # Phones store 240 pixels or more.

# From libheif's headers.
AS_STORED = 99
YCBCR, RGB, MONOCHROME = 0, 1, 2
CHANNELS = {YCBCR: (0, 1, 2), RGB: (3, 4, 5), MONOCHROME: (0,)}
MODES = {YCBCR: "YCbCr", RGB: "RGB", MONOCHROME: "L"}
ALPHA = 6
OUT_OF_MEMORY = 6


class _Error(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", c_char_p))


def register() -> None:
    pillow_heif.register_heif_opener(decode_threads=1, depth_images=False, aux_images=False)


def affordable(image: Image.Image, data: bytes, side: int) -> Image.Image:
    """The photo, or a copy that is large enough for a square of `side`."""
    planes = photo_costs.of_heic_planes(image) + 2 * len(data)  # libheif and its decoder each copy the file.
    if photo_costs.fits(planes + image.width * image.height * RGB_BYTES_A_PIXEL, data):
        return image
    thumbnails = image.info["thumbnails"]
    if thumbnails and max(thumbnails) <= LARGEST_THUMBNAIL and image.draft(None, (SMALLEST_THUMBNAIL,) * 2):
        return image
    photo_costs.check(planes, data)
    return _from_planes(data, side * 2)


def _libheif() -> ctypes.CDLL:
    """The copy that pillow-heif has loaded. Only Windows cannot reach it through the extension."""
    extension = Path(pillow_heif.heif._pillow_heif.__file__)  # type: ignore[attr-defined]
    on_windows = [*extension.parent.glob("libheif*.dll"), *extension.parent.glob("pillow_heif.libs/libheif*.dll")]
    library = ctypes.CDLL(str(on_windows[0] if on_windows else extension))
    library.heif_context_alloc.restype = c_void_p
    library.heif_image_get_plane_readonly.restype = c_void_p
    return library


def _call(function: Any, *arguments: object) -> None:
    function.restype = _Error
    error = function(*arguments)
    if error.code == OUT_OF_MEMORY:
        raise MemoryError
    if error.code:
        raise ValueError(error.message)


def _from_planes(data: bytes, side: int) -> Image.Image:
    library = _libheif()
    context, handle, decoded = c_void_p(library.heif_context_alloc()), c_void_p(), c_void_p()
    with ExitStack() as afterwards:
        afterwards.callback(library.heif_context_free, context)
        library.heif_context_set_max_decoding_threads(context, 0)
        _call(library.heif_context_read_from_memory_without_copy, context, data, c_size_t(len(data)), None)
        _call(library.heif_context_get_primary_image_handle, context, byref(handle))
        afterwards.callback(library.heif_image_handle_release, handle)
        _call(library.heif_decode_image, handle, byref(decoded), AS_STORED, AS_STORED, None)
        afterwards.callback(library.heif_image_release, decoded)

        space = library.heif_image_get_colorspace(decoded)
        width, height = library.heif_image_get_primary_width(decoded), library.heif_image_get_primary_height(decoded)
        scale = min(side / min(width, height), 1)
        size = round(width * scale), round(height * scale)
        planes = [_plane(library, decoded, channel, size) for channel in CHANNELS[space]]
        image = Image.merge(MODES[space], planes).convert("RGB")  # libheif gives YCbCr as JPEG has it.
        if library.heif_image_has_channel(decoded, ALPHA):
            image.putalpha(_plane(library, decoded, ALPHA, size))
        return image


def _plane(library: ctypes.CDLL, decoded: c_void_p, channel: int, size: tuple[int, int]) -> Image.Image:
    """One channel at `size` and eight bits, read where it lies."""
    stride = c_int()
    address = library.heif_image_get_plane_readonly(decoded, channel, byref(stride))
    if not address:
        raise ValueError("A channel is missing")
    width, height = library.heif_image_get_width(decoded, channel), library.heif_image_get_height(decoded, channel)
    bits = library.heif_image_get_bits_per_pixel_range(decoded, channel)
    memory: Any = (ctypes.c_char * (stride.value * height)).from_address(address)
    mode = "I;16" if bits > 8 else "L"
    whole = Image.frombuffer(mode, (width, height), memory, "raw", mode, stride.value, 1)
    return whole.resize(size, Image.Resampling.BOX).point(lambda value: value / 2 ** (bits - 8)).convert("L")
