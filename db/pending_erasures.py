"""People who asked to be forgotten, and the unreadable tables and tournaments that still name them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from db.database import Db, UnreadableError, savepoint


class Pending(NamedTuple):
    user_id: int
    stand_in: int
    table_id: int | None = None
    tournament_id: int | None = None


def add(db: Db, pending: Pending) -> None:
    db.execute("INSERT INTO pending_erasures VALUES (?, ?, ?, ?)", pending)


@contextmanager
def postponed_if_unreadable(db: Db, pending: Pending) -> Iterator[None]:
    """What cannot be read is other people's game too, so it is left whole until it can be."""
    try:
        with savepoint(db):
            yield
    except UnreadableError:
        add(db, pending)


def take_for_tables(db: Db) -> list[tuple[int, int, int]]:
    """Each is a user id, its stand-in and a table."""
    query = "DELETE FROM pending_erasures WHERE table_id IS NOT NULL RETURNING user_id, stand_in, table_id"
    return db.execute(query).fetchall()


def take_for_tournaments(db: Db) -> list[tuple[int, int, int]]:
    """Each is a user id, its stand-in and a tournament."""
    query = "DELETE FROM pending_erasures WHERE tournament_id IS NOT NULL RETURNING user_id, stand_in, tournament_id"
    return db.execute(query).fetchall()
