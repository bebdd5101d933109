"""The dog voices that a player can have."""

from enum import StrEnum


class Voice(StrEnum):
    PUPPY = "puppy"
    POODLE = "poodle"
    HOUND = "hound"
    HOWLER = "howler"
    SLEUTH = "sleuth"


def voice_of(chosen: str, table_id: int, seat: int) -> Voice:
    """Computers, and those who have not chosen, differ from their neighbours and from one table to the next."""
    voices = list(Voice)
    return Voice(chosen) if chosen in voices else voices[(table_id + seat) % len(voices)]
