"""Reads times as people type them, in English or Spanish. Anything unclear is asked about, never guessed."""

import re
import unicodedata


def rewrites(*pairs: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    """Each pattern, compiled, with what replaces it."""
    return [(re.compile(pattern), replacement) for pattern, replacement in pairs]


def simplified(text: str) -> str:
    """Lower case, without accents, and with single spaces. Text copied from our messages loses its invisible marks."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = (c for c in letters if not unicodedata.combining(c) and unicodedata.category(c) != "Cf")
    return " ".join("".join(kept).split())
