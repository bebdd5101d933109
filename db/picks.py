"""Who has picked whom to win a tournament's final."""

from typing import NamedTuple

from db.database import Db


class Pick(NamedTuple):
    tournament_id: int
    user_id: int
    name: str
    player: int  # The finalist.
    at: float


def save(db: Db, pick: Pick) -> None:
    """In place of any that they had made."""
    db.execute("INSERT OR REPLACE INTO picks VALUES (?, ?, ?, ?, ?)", pick)


def count_of_others(db: Db, tournament_id: int, user_id: int) -> int:
    query = "SELECT count(*) FROM picks WHERE tournament_id = ? AND user_id != ?"
    count: int = db.execute(query, (tournament_id, user_id)).fetchone()[0]
    return count


def of_player(db: Db, tournament_id: int, player: int) -> list[Pick]:
    """The earliest first."""
    query = "SELECT * FROM picks WHERE tournament_id = ? AND player = ? ORDER BY at, user_id"
    return [Pick(*row) for row in db.execute(query, (tournament_id, player))]


def made_by(db: Db, user_id: int) -> list[Pick]:
    return [Pick(*row) for row in db.execute("SELECT * FROM picks WHERE user_id = ? ORDER BY at", (user_id,))]


def forget(db: Db, user_id: int) -> None:
    db.execute("DELETE FROM picks WHERE user_id = ?", (user_id,))
