"""Reads times as people type them, in English or Spanish. Anything unclear is asked about, never guessed."""

import unicodedata


def simplified(text: str) -> str:
    """Lower case, without accents, and with single spaces. Text copied from our messages loses its invisible marks."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = (c for c in letters if not unicodedata.combining(c) and unicodedata.category(c) != "Cf")
    return " ".join("".join(kept).split())
