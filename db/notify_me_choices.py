"""Who has asked to hear of new tables."""

from collections.abc import Iterable
from typing import NamedTuple

from db.database import Db, numbers


class Choice(NamedTuple):
    guild_id: int
    game: str
    pace: str


def of(db: Db, user_id: int) -> list[Choice]:
    return [
        Choice(*row)
        for row in db.execute("SELECT guild_id, game, pace FROM notify_me_choices WHERE user_id = ?", (user_id,))
    ]


def add(db: Db, user_id: int, choices: Iterable[Choice], now: float) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO notify_me_choices VALUES (?, ?, ?, ?, ?, 0)", [(user_id, *one, now) for one in choices]
    )


def remove(db: Db, user_id: int, guild_id: int | None = None) -> None:
    """In one server, or in all."""
    db.execute(
        "DELETE FROM notify_me_choices WHERE user_id = ? AND guild_id = coalesce(?, guild_id)", (user_id, guild_id)
    )


def renew(db: Db, user_id: int, guild_id: int | None, now: float) -> None:
    db.execute(
        "UPDATE notify_me_choices SET renewed_at = ? WHERE user_id = ? AND guild_id = ?", (now, user_id, guild_id)
    )


def longest_waiting(db: Db, choice: Choice, most: int) -> list[int]:
    query = (
        "SELECT user_id FROM notify_me_choices WHERE guild_id = ? AND game = ? AND pace = ? ORDER BY asked_at LIMIT ?"
    )
    return [user_id for (user_id,) in db.execute(query, (*choice, most))]


def send_to_back(db: Db, choice: Choice, user_ids: Iterable[int], now: float) -> None:
    query = "UPDATE notify_me_choices SET asked_at = ? WHERE user_id = ? AND guild_id = ? AND game = ? AND pace = ?"
    db.executemany(query, [(now, user_id, *choice) for user_id in user_ids])


def has_any(db: Db, user_id: int) -> bool:
    return db.execute("SELECT 1 FROM notify_me_choices WHERE user_id = ?", (user_id,)).fetchone() is not None


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM notify_me_choices")


def delete_server(db: Db, guild_id: int) -> set[int]:
    """Returns whose choices they were."""
    return set(numbers(db, "DELETE FROM notify_me_choices WHERE guild_id = ? RETURNING user_id", guild_id))


def delete_lapsed(db: Db, before: float) -> set[int]:
    """Returns whose choices they were."""
    return set(numbers(db, "DELETE FROM notify_me_choices WHERE renewed_at < ? RETURNING user_id", before))
