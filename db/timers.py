"""Timers are rows, so they outlive the process. A subject has at most one of each kind."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from db.database import Db


class TimerKind(StrEnum):
    LOBBY = "lobby"  # A lobby expires, or an expired one forgets whom it had invited.
    DEAL = "deal"  # A lobby is full, its roll call is over, or its host has gone quiet.
    TURN = "turn"  # A reminder, a deadline, or the end of a pause.
    THINK = "think"  # A computer that thinks long is to move.
    REACTIONS = "reactions"  # Those sent after a game come down.
    TOURNAMENT = "tournament"  # The director has something to do.
    CORRECTIONS = "corrections"  # A server's ratings are being worked out again.
    SERIES = "series"  # It may be time for its next sign-up.
    REGULARS = "regulars"  # A series may have players to enter, or to ask back.
    DAILY = "daily"  # A daily deal's day ends.
    SHOWCASE = "showcase"  # A server's Events or its champion's role may be out of date.
    CHORES = "chores"


OF_AN_OPEN_TABLE = (TimerKind.LOBBY, TimerKind.DEAL, TimerKind.TURN, TimerKind.THINK)


class Timer(NamedTuple):
    kind: TimerKind
    subject: int
    due: float


def put(db: Db, timer: Timer) -> None:
    db.execute("INSERT INTO timers VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET due = excluded.due", timer)


def ensure(db: Db, timer: Timer) -> None:
    db.execute("INSERT OR IGNORE INTO timers VALUES (?, ?, ?)", timer)


def take(db: Db, kind: TimerKind, subject: int, due_by: float = float("inf")) -> bool:
    """Delete the timer if it is due, and say whether it was."""
    query = "DELETE FROM timers WHERE kind = ? AND subject = ? AND due <= ?"
    return db.execute(query, (kind, subject, due_by)).rowcount > 0


def earliest(db: Db, most: int, except_for: Collection[TimerKind] = ()) -> list[Timer]:
    kinds = [kind for kind in TimerKind if kind not in except_for]
    query = f"SELECT kind, subject, due FROM timers WHERE +kind IN ({', '.join('?' * len(kinds))}) ORDER BY due LIMIT ?"
    return [Timer(TimerKind(kind), subject, due) for kind, subject, due in db.execute(query, (*kinds, most))]


def shift(db: Db, kind: TimerKind, seconds: float) -> None:
    db.execute("UPDATE timers SET due = due + ? WHERE kind = ?", (seconds, kind))


def bring_forward(db: Db, kind: TimerKind, due: float) -> None:
    db.execute("UPDATE timers SET due = min(due, ?) WHERE kind = ?", (due, kind))
