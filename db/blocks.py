"""Who will not play with whom."""

from collections.abc import Iterable

from db.database import Db


def add(db: Db, user_id: int, blocked_id: int) -> None:
    db.execute("INSERT OR IGNORE INTO blocks VALUES (?, ?)", (user_id, blocked_id))


def remove(db: Db, user_id: int, blocked_id: int) -> bool:
    return db.execute("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?", (user_id, blocked_id)).rowcount > 0


def made_by(db: Db, user_id: int) -> list[int]:
    return [blocked for (blocked,) in db.execute("SELECT blocked_id FROM blocks WHERE user_id = ?", (user_id,))]


def any_between(db: Db, user_id: int, others: Iterable[int]) -> bool:
    """In either direction."""
    query = "SELECT 1 FROM blocks WHERE (user_id = ?1 AND blocked_id = ?2) OR (user_id = ?2 AND blocked_id = ?1)"
    return any(db.execute(query, (user_id, other)).fetchone() for other in others)


def forget(db: Db, user_id: int) -> None:
    """Other people's blocks of them stay: deleting one's data must not undo those."""
    db.execute("DELETE FROM blocks WHERE user_id = ?", (user_id,))
