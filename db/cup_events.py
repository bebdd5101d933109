"""What we last told Discord about each cup's entry among its server's Events."""

from typing import NamedTuple

from db.database import Db, numbers


class CupEvent(NamedTuple):
    tournament_id: int
    guild_id: int
    link: str
    starts_at: float
    ends_at: float
    event_id: int | None = None  # Without one, Discord may or may not have the event.
    digest: str = ""
    is_gone: bool = False


def put(db: Db, event: CupEvent) -> None:
    db.execute("INSERT OR REPLACE INTO cup_events VALUES (?, ?, ?, ?, ?, ?, ?, ?)", event)


def delete(db: Db, tournament_id: int) -> None:
    db.execute("DELETE FROM cup_events WHERE tournament_id = ?", (tournament_id,))


def in_server(db: Db, guild_id: int) -> list[CupEvent]:
    return [CupEvent(*row) for row in db.execute("SELECT * FROM cup_events WHERE guild_id = ?", (guild_id,))]


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM cup_events")


def delete_server(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM cup_events WHERE guild_id = ?", (guild_id,))
