"""The dog voices that a player can have."""

import json
from collections.abc import Iterable
from enum import StrEnum

from db.database import Db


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


def chosen_by(db: Db, user_ids: Iterable[int]) -> dict[int, str]:
    """It reads no whole rows, since every hand and table that is drawn asks."""
    query = """SELECT id, json_extract(facts, '$.voice') FROM people
        WHERE id IN (SELECT value FROM json_each(?)) AND json_valid(facts)"""
    return {user_id: voice for user_id, voice in db.execute(query, (json.dumps([*user_ids]),)) if voice in [*Voice]}
