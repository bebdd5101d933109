"""Text files as editors save them."""

import codecs
import json


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark, and failing those Windows' own encoding."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
