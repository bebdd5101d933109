"""Rulings whose effect on later ratings is still being worked out."""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from db.database import Db
from db.ratings import Ladder
from engine.tournament.ratings import Rating

_CARRIED = "user_id, mu, sigma, games, wins, figure, old_games, old_wins"


class Correction(NamedTuple):
    id: int
    ladder: Ladder
    places: dict[int, int | None]  # By placing.
    next_placing: int


class Carried(NamedTuple):
    """A person's corrected rating so far, and the games and wins that the old record has at the same point."""

    rating: Rating
    old_games: int
    old_wins: int


def add(db: Db, ladder: Ladder, places: dict[int, int | None]) -> None:
    db.execute("INSERT INTO corrections VALUES (NULL, ?, ?, ?, ?)", (*ladder, json.dumps(places), min(places)))


def oldest(db: Db, guild_id: int) -> Correction | None:
    query = "SELECT id, game, places, next_placing FROM corrections WHERE guild_id = ? ORDER BY id LIMIT 1"
    for id_, game, places, next_placing in db.execute(query, (guild_id,)).fetchall():
        by_placing = {int(placing): place for placing, place in json.loads(places).items()}
        return Correction(id_, Ladder(guild_id, game), by_placing, next_placing)
    return None


def carried(db: Db, correction_id: int, user_ids: Collection[int] | None = None) -> dict[int, Carried]:
    query = f"SELECT {_CARRIED} FROM carried_ratings WHERE correction_id = ?"
    if user_ids is not None:
        query += f" AND user_id IN ({', '.join('?' * len(user_ids))})"
    rows = db.execute(query, (correction_id, *(user_ids or ())))
    return {user_id: Carried(Rating(*rating), games, wins) for user_id, *rating, games, wins in rows}


def advance(db: Db, correction_id: int, next_placing: int, people: Mapping[int, Carried]) -> None:
    db.execute("UPDATE corrections SET next_placing = ? WHERE id = ?", (next_placing, correction_id))
    rows = [(correction_id, user_id, *one.rating, one.old_games, one.old_wins) for user_id, one in people.items()]
    db.executemany(
        f"INSERT OR REPLACE INTO carried_ratings (correction_id, {_CARRIED}) VALUES ({', '.join('?' * 9)})", rows
    )


def delete(db: Db, correction_id: int) -> None:
    db.execute("DELETE FROM corrections WHERE id = ?", (correction_id,))
