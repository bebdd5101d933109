"""Argument types that the scripts share."""

from argparse import ArgumentTypeError


def game_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
