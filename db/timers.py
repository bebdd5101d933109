"""Timers are rows, so they outlive the process. A subject has at most one of each kind."""

from typing import NamedTuple

from db.database import Db


class Timer(NamedTuple):
    kind: str
    subject: int
    due: float


def put(db: Db, timer: Timer) -> None:
    db.execute("INSERT INTO timers VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET due = excluded.due", timer)


def ensure(db: Db, timer: Timer) -> None:
    db.execute("INSERT OR IGNORE INTO timers VALUES (?, ?, ?)", timer)


def take(db: Db, kind: str, subject: int, due_by: float = float("inf")) -> bool:
    """Delete the timer if it is due, and say whether it was."""
    query = "DELETE FROM timers WHERE kind = ? AND subject = ? AND due <= ?"
    return db.execute(query, (kind, subject, due_by)).rowcount > 0


def earliest(db: Db, most: int) -> list[Timer]:
    return [Timer(*row) for row in db.execute("SELECT kind, subject, due FROM timers ORDER BY due LIMIT ?", (most,))]
