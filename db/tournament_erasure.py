"""Finding the tournaments that name a person or belong to a server, and deleting tournaments."""

from collections.abc import Iterable

from db import outbox, timers
from db.database import Db, numbers
from db.screen_kinds import Subject
from db.timers import TimerKind


def naming(db: Db, user_id: int) -> list[int]:
    return numbers(db, "SELECT tournament_id FROM entries WHERE user_id = ?", user_id)


def any_names(db: Db, user_id: int) -> bool:
    return db.execute("SELECT 1 FROM entries WHERE user_id = ?", (user_id,)).fetchone() is not None


def forget(db: Db, user_id: int) -> None:
    """Take them out of the bulletins and the index."""
    is_theirs = "tournament_id IN (SELECT tournament_id FROM entries WHERE user_id = ?1)"
    names_them = "iif(json_valid(facts), json_extract(facts, ?2), NULL) = ?1"
    query = f"UPDATE bulletins SET facts = json_set(facts, ?2, NULL, '$.reason', '') WHERE {is_theirs} AND {names_them}"
    db.executemany(query, [(user_id, "$.by"), (user_id, "$.guest")])
    db.execute("DELETE FROM entries WHERE user_id = ?", (user_id,))


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM tournaments")


def of_server(db: Db, guild_id: int) -> list[int]:
    return numbers(db, "SELECT id FROM tournaments WHERE guild_id = ?", guild_id)


def ended_before(db: Db, before: float, most: int) -> list[int]:
    return numbers(db, "SELECT id FROM tournaments WHERE ended_at < ? LIMIT ?", before, most)


def delete(db: Db, tournament_ids: Iterable[int]) -> set[int]:
    """Returns the people whom they named."""
    people: set[int] = set()
    for tournament_id in tournament_ids:
        people.update(numbers(db, "SELECT user_id FROM entries WHERE tournament_id = ?", tournament_id))
        for pairing_id in numbers(db, "SELECT id FROM pairings WHERE tournament_id = ?", tournament_id):
            outbox.delete_about(db, Subject.PAIRING, pairing_id)
        for bulletin_id in numbers(db, "SELECT id FROM bulletins WHERE tournament_id = ?", tournament_id):
            outbox.delete_about(db, Subject.BULLETIN, bulletin_id)
        outbox.delete_about(db, Subject.TOURNAMENT, tournament_id)
        timers.take(db, TimerKind.TOURNAMENT, tournament_id)
        db.execute("DELETE FROM tournaments WHERE id = ?", (tournament_id,))
    return people
