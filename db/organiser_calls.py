"""Players' calls to a tournament's organiser, and how far each has got."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from db.database import Db


class Progress(StrEnum):
    FOR_DM = "for-dm"
    FOR_CHANNEL = "for-channel"
    BY_DM = "by-dm"
    IN_CHANNEL = "in-channel"
    FAILED = "failed"

    @property
    def is_waiting(self) -> bool:
        return self in (Progress.FOR_DM, Progress.FOR_CHANNEL)


class OrganiserCall(NamedTuple):
    id: int
    tournament_id: int
    table_id: int
    user_id: int
    at: float
    progress: Progress


def add(db: Db, tournament_id: int, table_id: int, user_id: int, at: float, progress: Progress) -> None:
    query = "INSERT INTO organiser_calls (tournament_id, table_id, user_id, at, progress) VALUES (?, ?, ?, ?, ?)"
    db.execute(query, (tournament_id, table_id, user_id, at, progress))


def _find(db: Db, where: str, *values: object) -> list[OrganiserCall]:
    rows = db.execute(
        f"SELECT {', '.join(OrganiserCall._fields)} FROM organiser_calls WHERE {where} ORDER BY id", values
    )
    return [OrganiserCall._make([*facts, Progress(progress)]) for *facts, progress in rows]


def made_by(db: Db, user_id: int) -> list[OrganiserCall]:
    """The oldest first, as in every list here."""
    return _find(db, "user_id = ?", user_id)


def that_are(db: Db, progress: Progress, tournament_id: int) -> list[OrganiserCall]:
    return _find(db, "tournament_id = ? AND progress = ?", tournament_id, progress)


def advance(db: Db, calls: Iterable[OrganiserCall], progress: Progress, told_at: float | None = None) -> None:
    query = "UPDATE organiser_calls SET progress = ?, told_at = ? WHERE id = ?"
    db.executemany(query, [(progress, told_at, one.id) for one in calls])


def told_between(db: Db, since: float, until: float) -> dict[int, float]:
    """The tournaments whose calls were passed on in that time, and when they last were."""
    query = "SELECT tournament_id, told_at FROM organiser_calls WHERE told_at BETWEEN ? AND ? ORDER BY told_at"
    return dict(db.execute(query, (since, until)))


def forget(db: Db, user_id: int) -> None:
    db.execute("DELETE FROM organiser_calls WHERE user_id = ?", (user_id,))
