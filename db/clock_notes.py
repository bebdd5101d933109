"""The instants that the bot keeps about its own clock."""

import math
from enum import StrEnum

from db import notes
from db.database import Db


class ClockNote(StrEnum):
    ALIVE = "alive"  # The last heartbeat.
    DOUBTED_SINCE = "clock-doubted-since"  # By the bot's own count.
    CONFIRMED_AT = "clock-confirmed-at"  # By the system clock.


def get(db: Db, note: ClockNote) -> float | None:
    """A damaged note counts as missing, so it cannot stop a start."""
    try:
        at = float(notes.get(db, note) or "")
    except ValueError:
        return None
    return at if math.isfinite(at) else None


def put(db: Db, note: ClockNote, at: float) -> None:
    notes.put(db, note, repr(at))


def delete(db: Db, note: ClockNote) -> None:
    db.execute("DELETE FROM notes WHERE name = ?", (note,))
