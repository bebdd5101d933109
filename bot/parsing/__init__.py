"""Reads times as people type them, in English or Spanish. Anything unclear is asked about, never guessed."""

import unicodedata


def simplified(text: str) -> str:
    """Lower case, without accents, and with single spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
