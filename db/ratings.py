"""Ratings, per server and game, and the placings that they came from."""

from collections.abc import Collection
from contextlib import closing
from itertools import takewhile
from typing import NamedTuple

from db.database import Db
from engine.tournament.ratings import WON, Rating, Showing

_RATING = "mu, sigma, games, wins, figure"
_IS_KNOWN = "user_id > 0"  # Someone who was forgotten during a game has a stand-in's id until it is rated.
_BANNED = "SELECT user_id FROM bans WHERE guild_id = ?1"
_IS_LISTED = f"games > 0 AND {_IS_KNOWN} AND user_id NOT IN ({_BANNED})"
_HAS_LEFT = "EXISTS (SELECT 1 FROM leavers WHERE user_id = ratings.user_id AND guild_id = ?1)"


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
    points: int = 0
    mark: str | None = None  # Of someone who has been forgotten, while it can matter to repeats.

    @property
    def is_a_reset(self) -> bool:
        return self.table_id < 0

    @property
    def showing(self) -> Showing:
        return Showing(self.place, self.points, self.weight)


class Ranked(NamedTuple):
    user_id: int
    name: str
    rating: Rating
    has_left: bool


def get(db: Db, ladder: Ladder, user_id: int) -> Rating:
    query = f"SELECT {_RATING} FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    return Rating(*db.execute(query, (*ladder, user_id)).fetchone() or ())


def mark_of(db: Db, ladder: Ladder, stand_in: int) -> str | None:
    """Of someone who was forgotten during a game that has yet to be rated."""
    query = "SELECT mark FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    row = db.execute(query, (*ladder, stand_in)).fetchone()
    return row[0] if row else None


def save(db: Db, ladder: Ladder, user_id: int, name: str, rating: Rating) -> None:
    """An empty name keeps the one on record."""
    db.execute(
        f"INSERT INTO ratings (guild_id, game, user_id, name, score, {_RATING})"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE"
        f" SET (name, score, {_RATING}) = (coalesce(nullif(?4, ''), name), ?5, ?6, ?7, ?8, ?9, ?10)",
        (*ladder, user_id, name, rating.score, *rating),
    )


def revise(db: Db, ladder: Ladder, user_id: int, rating: Rating) -> None:
    query = (
        f"UPDATE ratings SET (score, {_RATING}) = (?, ?, ?, ?, ?, ?) WHERE guild_id = ? AND game = ? AND user_id = ?"
    )
    db.execute(query, (rating.score, *rating, *ladder, user_id))


def best(db: Db, ladder: Ladder, most: int) -> list[Ranked]:
    """The best `most` who are in the server, and any leavers among them."""
    listed = f"guild_id = ?1 AND game = ?2 AND {_IS_LISTED}"
    query = f"SELECT user_id, name, {_HAS_LEFT}, {_RATING} FROM ratings WHERE {listed} ORDER BY score DESC"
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


def best_since(db: Db, ladder: Ladder, since: float) -> list[Ranked]:
    """By wins and then by fewest games. Each rating has the games and wins of that time alone."""
    counts = f"SELECT user_id, count(*) AS played, count(*) FILTER (WHERE place = {WON}) AS won FROM record"
    counts += " WHERE guild_id = ?1 AND game = ?2 AND at >= ?3 GROUP BY +user_id"
    columns = f"user_id, name, {_HAS_LEFT}, mu, sigma, played, won, figure"
    listed = f"guild_id = ?1 AND game = ?2 AND {_IS_LISTED}"
    query = f"SELECT {columns} FROM ({counts}) JOIN ratings USING (user_id) WHERE {listed}"
    rows = db.execute(f"{query} ORDER BY won DESC, played, score DESC", (*ladder, since))
    return [Ranked(user_id, name, Rating(*rating), bool(has_left)) for user_id, name, has_left, *rating in rows]


def rank(db: Db, ladder: Ladder, user_id: int) -> int | None:
    """Among those who are listed, are in the server and have won. None if they are not listed themselves."""
    listed = f"guild_id = ?1 AND game = ?2 AND {_IS_LISTED}"
    own = db.execute(f"SELECT score FROM ratings WHERE {listed} AND user_id = ?3", (*ladder, user_id)).fetchone()
    if own is None:
        return None
    # Taking away the few who are gone is three times as quick as asking of everyone ahead whether they are.
    is_ahead = f"guild_id = ?1 AND game = ?2 AND score > ?3 AND wins > 0 AND {_IS_KNOWN}"
    gone = f"{_BANNED} UNION SELECT user_id FROM leavers WHERE guild_id = ?1"
    all_ahead = f"SELECT count(*) FROM ratings INDEXED BY leaderboard WHERE {is_ahead}"
    gone_ahead = f"SELECT count(*) FROM ({gone}) CROSS JOIN ratings USING (user_id) WHERE {is_ahead}"
    above: int = db.execute(f"SELECT ({all_ahead}) - ({gone_ahead})", (*ladder, own[0])).fetchone()[0]
    return above + 1


def reset(db: Db, ladder: Ladder, user_id: int) -> None:
    """A placing marks the moment, so that correcting an earlier game does not bring the old rating back."""
    (number,) = db.execute("SELECT coalesce(max(id), 0) + 1 FROM placings").fetchone()
    add_placing(db, ladder, Placing(0, -number, user_id, None, get(db, ladder, user_id)))
    revise(db, ladder, user_id, Rating())


def add_placing(db: Db, ladder: Ladder, placing: Placing) -> None:
    """Its id is given here."""
    columns = f"guild_id, game, table_id, user_id, place, weight, at, points, mark, {_RATING}"
    played = (placing.place, placing.weight, placing.at, placing.points, placing.mark)
    row = (*ladder, placing.table_id, placing.user_id, *played, *placing.before)
    db.execute(f"INSERT INTO placings ({columns}) VALUES ({', '.join('?' * len(row))})", row)


def revise_placing(db: Db, placing: Placing) -> None:
    query = f"UPDATE placings SET (place, weight, {_RATING}) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
    db.execute(query, (placing.place, placing.weight, *placing.before, placing.id))


def _placings(db: Db, source: str, *values: object) -> list[Placing]:
    rows = db.execute(f"SELECT id, table_id, user_id, place, weight, at, points, mark, {_RATING} FROM {source}", values)
    return [
        Placing(id_, table, user, place, Rating(*before), weight, at, points, mark)
        for id_, table, user, place, weight, at, points, mark, *before in rows
    ]


def record_of(db: Db, ladder: Ladder, user_id: int, most: int) -> list[Placing]:
    """Their latest games that count, the newest first."""
    theirs = "user_id = ? AND guild_id = ? AND game = ?"
    return _placings(db, f"record WHERE {theirs} ORDER BY id DESC LIMIT ?", user_id, *ladder, most)


def meetings_of(db: Db, ladder: Ladder, user_id: int, most: int) -> list[Placing]:
    """Like `record_of`, but with the games that counted only against someone else."""
    theirs = "user_id = ? AND guild_id = ? AND game = ? ORDER BY id DESC LIMIT ?"
    latest = _placings(db, f"placings INDEXED BY placings_by_user WHERE {theirs}", user_id, *ladder, most)
    return list(takewhile(lambda one: not one.is_a_reset, latest))


def latest_tables(db: Db, ladder: Ladder, user_id: int, before_id: int | None, since: float, most: int) -> list[int]:
    """Where they were last placed, before that placing if one is given. A reset hides none of these."""
    theirs = "user_id = ? AND guild_id = ? AND game = ? AND id < coalesce(?, 9e18)"
    latest = f"SELECT table_id, at FROM placings INDEXED BY placings_by_user WHERE {theirs} ORDER BY id DESC LIMIT ?"
    rows = db.execute(f"SELECT table_id FROM ({latest}) WHERE at > ?", (user_id, *ladder, before_id, most, since))
    return [table_id for (table_id,) in rows]


def is_estimated(db: Db, placing_id: int) -> bool:
    """Whether it is from before database version 11, so that its figure came from the skill."""
    return db.execute("SELECT 1 FROM placings WHERE id = ? AND is_estimated", (placing_id,)).fetchone() is not None


def placing(db: Db, placing_id: int) -> Placing:
    return _placings(db, "placings WHERE id = ?", placing_id)[0]


def placings_at(db: Db, *table_ids: int) -> list[Placing]:
    """Each table's in seat order."""
    return _placings(db, f"placings WHERE table_id IN ({', '.join('?' * len(table_ids))}) ORDER BY id", *table_ids)


def placings_of(db: Db, user_id: int, table_ids: Collection[int]) -> list[Placing]:
    at_those = f"table_id IN ({', '.join('?' * len(table_ids))})"
    return _placings(db, f"placings INDEXED BY placings_by_table WHERE {at_those} AND user_id = ?", *table_ids, user_id)


def placings_from(db: Db, ladder: Ladder, first_id: int, most: int) -> list[Placing]:
    later = "guild_id = ? AND game = ? AND id >= ? ORDER BY id LIMIT ?"
    return _placings(db, f"placings WHERE {later}", *ladder, first_id, most)


def ladders(db: Db) -> list[Ladder]:
    return [Ladder(*row) for row in db.execute("SELECT DISTINCT guild_id, game FROM placings")]
