"""Ratings, per server and game, and the placings that they came from."""

from contextlib import closing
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
    weight: float = 1
    at: float = 0

    @property
    def is_a_reset(self) -> bool:
        return self.table_id < 0


class Ranked(NamedTuple):
    user_id: int
    name: str
    rating: Rating
    has_left: bool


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


def best(db: Db, ladder: Ladder, most: int) -> list[Ranked]:
    """The best `most` who are in the server, and any leavers among them."""
    left = "EXISTS (SELECT 1 FROM leavers WHERE user_id = ratings.user_id AND guild_id = ratings.guild_id)"
    ranked = "guild_id = ? AND game = ? AND games AND user_id > 0"
    query = f"SELECT user_id, name, {left}, {_RATING} FROM ratings WHERE {ranked} ORDER BY score DESC"
    found = []
    present = 0
    with closing(db.execute(query, ladder)) as rows:
        for user_id, name, has_left, *rating in rows:
            found.append(Ranked(user_id, name, Rating(*rating), bool(has_left)))
            if not has_left:
                present += 1
            if present == most:
                break
    return found


def reset(db: Db, ladder: Ladder, user_id: int) -> None:
    """A placing marks the moment, so that correcting an earlier game does not bring the old rating back."""
    (number,) = db.execute("SELECT coalesce(max(id), 0) + 1 FROM placings").fetchone()
    add_placing(db, ladder, Placing(0, -number, user_id, None, get(db, ladder, user_id)))
    revise(db, ladder, user_id, Rating())


def add_placing(db: Db, ladder: Ladder, placing: Placing) -> None:
    """Its id is given here."""
    row = (*ladder, placing.table_id, placing.user_id, placing.place, *placing.before, placing.weight, placing.at)
    db.execute("INSERT INTO placings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def _placings(db: Db, where: str, *values: object) -> list[Placing]:
    rows = db.execute(f"SELECT id, table_id, user_id, place, weight, at, {_RATING} FROM placings WHERE {where}", values)
    return [
        Placing(id_, table, user, place, Rating(*before), weight, at)
        for id_, table, user, place, weight, at, *before in rows
    ]


def latest_placings(db: Db, ladder: Ladder, user_id: int, most: int) -> list[Placing]:
    """The newest first."""
    where = "user_id = ? AND guild_id = ? AND game = ? ORDER BY id DESC LIMIT ?"
    latest = f"SELECT id FROM placings INDEXED BY placings_by_user WHERE {where}"
    return _placings(db, f"id IN ({latest}) ORDER BY id DESC", user_id, *ladder, most)


def placings_at(db: Db, table_id: int) -> list[Placing]:
    """In seat order."""
    return _placings(db, "table_id = ? ORDER BY id", table_id)


def placings_from(db: Db, ladder: Ladder, first_id: int, most: int) -> list[Placing]:
    return _placings(db, "guild_id = ? AND game = ? AND id >= ? ORDER BY id LIMIT ?", *ladder, first_id, most)


def ladders(db: Db) -> list[Ladder]:
    return [Ladder(*row) for row in db.execute("SELECT DISTINCT guild_id, game FROM placings")]


def revise_placing(db: Db, placing: Placing) -> None:
    query = f"UPDATE placings SET (place, {_RATING}) = (?, ?, ?, ?, ?) WHERE id = ?"
    db.execute(query, (placing.place, *placing.before, placing.id))


_IS_HERE = "user_id NOT IN (SELECT user_id FROM leavers WHERE guild_id = ?1)"


def rank(db: Db, ladder: Ladder, score: int) -> int:
    """Of that score, among those who are in the server."""
    higher = f"guild_id = ?1 AND game = ?2 AND score > ?3 AND games AND user_id > 0 AND {_IS_HERE}"
    query = f"SELECT count(*) FROM ratings INDEXED BY leaderboard WHERE {higher}"
    above: int = db.execute(query, (*ladder, score)).fetchone()[0]
    return above + 1


def best_since(db: Db, ladder: Ladder, since: float) -> list[Ranked]:
    """By wins and then by fewest games, counting only games played in earnest."""
    counts = "SELECT user_id, count(*) AS played, count(*) FILTER (WHERE place = 0) AS won"
    counts += " FROM placings INDEXED BY placings_by_time"
    counts += " WHERE guild_id = ?1 AND game = ?2 AND at >= ?3 AND weight > 0 AND place IS NOT NULL"
    counts += " AND user_id > 0 GROUP BY user_id"
    query = f"SELECT user_id, name, NOT {_IS_HERE}, mu, sigma, played, won FROM ({counts}) JOIN ratings USING (user_id)"
    rows = db.execute(
        f"{query} WHERE guild_id = ?1 AND game = ?2 AND games ORDER BY won DESC, played, score DESC", (*ladder, since)
    )
    return [Ranked(user_id, name, Rating(*rating), bool(has_left)) for user_id, name, has_left, *rating in rows]


def against(db: Db, ladder: Ladder, user_id: int, other_id: int, most: int) -> tuple[int, int, int]:
    """In their latest games: how often they placed above the other, level, and below."""
    own = "SELECT table_id, place FROM placings INDEXED BY placings_by_user"
    own += " WHERE user_id = ? AND guild_id = ? AND game = ?"
    query = f"SELECT own.place - placings.place FROM ({own} ORDER BY id DESC LIMIT ?) AS own CROSS JOIN placings"
    rows = db.execute(
        f"{query} INDEXED BY placings_by_table USING (table_id) WHERE user_id = ?", (user_id, *ladder, most, other_id)
    )
    gaps = [gap for (gap,) in rows if gap is not None]
    above = [gap for gap in gaps if gap < 0]
    below = [gap for gap in gaps if gap > 0]
    return len(above), gaps.count(0), len(below)
