"""Finding the tables that name a person or belong to a server, and deleting tables."""

from collections.abc import Iterable

from db import outbox, timers
from db.database import Db, numbers
from db.screen_kinds import Subject
from db.tables import TOURNAMENT_OF
from db.timers import TimerKind

_TIMERS = (*timers.OF_AN_OPEN_TABLE, TimerKind.REACTIONS)


def naming(db: Db, user_id: int) -> list[int]:
    query = "SELECT table_id FROM mentions WHERE user_id = ?1 UNION SELECT table_id FROM invitees WHERE user_id = ?1"
    return numbers(db, query, user_id)


def any_mentions(db: Db, user_id: int) -> bool:
    return db.execute("SELECT 1 FROM mentions WHERE user_id = ?", (user_id,)).fetchone() is not None


def unlink(db: Db, user_id: int, table_id: int) -> None:
    db.execute("DELETE FROM mentions WHERE user_id = ? AND table_id = ?", (user_id, table_id))
    outbox.delete_about(db, Subject.TABLE, table_id, user_id)


def forget(db: Db, user_id: int, stand_in: int) -> None:
    """Sittings stay, because other people's ratings depend on who held each seat."""
    db.execute("UPDATE sittings SET user_id = ? WHERE user_id = ?", (stand_in, user_id))
    db.execute("DELETE FROM mentions WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM invitees WHERE user_id = ?", (user_id,))


def servers(db: Db) -> list[int]:
    """Open tables and ended ones each have an index."""
    in_a_server = "SELECT guild_id FROM tables WHERE guild_id IS NOT NULL"
    return numbers(db, f"{in_a_server} AND ended_at IS NULL UNION {in_a_server} AND ended_at IS NOT NULL")


def of_server(db: Db, guild_id: int, most: int) -> list[int]:
    """Open ones too: a table that cannot be read is not closed when its server goes."""
    theirs = "SELECT id FROM tables WHERE guild_id = ?1"
    query = f"{theirs} AND ended_at IS NULL UNION ALL {theirs} AND ended_at IS NOT NULL LIMIT ?2"
    return numbers(db, query, guild_id, most)


def ended_before(db: Db, before: float, most: int) -> list[int]:
    """Apart from those of a tournament that is still running."""
    running = "SELECT id FROM tournaments WHERE ended_at IS NULL"
    is_spared = f"coalesce({TOURNAMENT_OF}, 0) IN ({running})"
    return numbers(db, f"SELECT id FROM tables WHERE ended_at < ? AND NOT {is_spared} LIMIT ?", before, most)


def delete(db: Db, table_ids: Iterable[int]) -> set[int]:
    """Returns the people whom they mentioned."""
    people: set[int] = set()
    for table_id in table_ids:
        people.update(numbers(db, "SELECT user_id FROM mentions WHERE table_id = ?", table_id))
        outbox.delete_about(db, Subject.TABLE, table_id)
        for kind in _TIMERS:
            timers.take(db, kind, table_id)
        db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
    return people
