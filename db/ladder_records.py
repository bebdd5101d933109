"""Each person's record against each computer."""

from typing import NamedTuple

from db.database import Db


class LadderRecord(NamedTuple):
    game: str
    level: str
    games: int
    wins: int
    first_win: int | None  # The table.


def add_game(db: Db, user_id: int, game: str, level: str, table_id: int, *, is_won: bool) -> None:
    db.execute(
        "INSERT INTO ladder_records VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE"
        " SET games = games + 1, wins = wins + excluded.wins, first_win = coalesce(first_win, excluded.first_win)",
        (user_id, game, level, is_won, table_id if is_won else None),
    )


def of(db: Db, user_id: int) -> list[LadderRecord]:
    query = "SELECT game, level, games, wins, first_win FROM ladder_records WHERE user_id = ?"
    return [LadderRecord(*row) for row in db.execute(query, (user_id,))]


def forget(db: Db, user_id: int) -> None:
    db.execute("DELETE FROM ladder_records WHERE user_id = ?", (user_id,))
