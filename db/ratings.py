"""Ratings, per server and game, and the placings that they came from."""

from typing import NamedTuple

from db.database import Db
from engine.tournament.ratings import Rating

_RATING = "mu, sigma, games, wins"


class Ladder(NamedTuple):
    guild_id: int
    game: str


class Placing(NamedTuple):
    id: int
    table_id: int
    user_id: int
    place: int | None
    before: Rating


def get(db: Db, ladder: Ladder, user_id: int) -> Rating:
    query = f"SELECT {_RATING} FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    return Rating(*db.execute(query, (*ladder, user_id)).fetchone() or ())


def save(db: Db, ladder: Ladder, user_id: int, name: str, rating: Rating) -> None:
    """An empty name keeps the one on record."""
    db.execute(
        "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE"
        f" SET (name, score, {_RATING}) = (coalesce(nullif(?4, ''), name), ?5, ?6, ?7, ?8, ?9)",
        (*ladder, user_id, name, rating.score, *rating),
    )


def revise(db: Db, ladder: Ladder, user_id: int, rating: Rating) -> None:
    query = f"UPDATE ratings SET (score, {_RATING}) = (?, ?, ?, ?, ?) WHERE guild_id = ? AND game = ? AND user_id = ?"
    db.execute(query, (rating.score, *rating, *ladder, user_id))


def best(db: Db, ladder: Ladder, most: int) -> list[tuple[str, Rating]]:
    query = f"SELECT name, {_RATING} FROM ratings WHERE guild_id = ? AND game = ? AND games ORDER BY score DESC LIMIT ?"
    return [(name, Rating(*rating)) for name, *rating in db.execute(query, (*ladder, most))]


def add_placing(db: Db, ladder: Ladder, table_id: int, user_id: int, place: int | None, before: Rating) -> None:
    db.execute(
        "INSERT INTO placings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*ladder, table_id, user_id, place, *before)
    )


def placings_from(db: Db, ladder: Ladder, table_id: int) -> list[Placing]:
    """That game's placings and all later ones, in order."""
    query = (
        f"SELECT id, table_id, user_id, place, {_RATING} FROM placings WHERE guild_id = ? AND game = ?"
        " AND id >= (SELECT min(id) FROM placings WHERE table_id = ?) ORDER BY id"
    )
    rows = db.execute(query, (*ladder, table_id))
    return [Placing(id_, table, user, place, Rating(*before)) for id_, table, user, place, *before in rows]


def revise_placing(db: Db, placing: Placing) -> None:
    query = f"UPDATE placings SET (place, {_RATING}) = (?, ?, ?, ?, ?) WHERE id = ?"
    db.execute(query, (placing.place, *placing.before, placing.id))
