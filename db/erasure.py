"""Finding and deleting what is kept about a person, an old game or a departed server."""

from db import outbox, timers
from db.database import Db
from db.screen_kinds import Subject
from db.timers import TimerKind


def _ids(db: Db, query: str, *values: object) -> list[int]:
    return [row[0] for row in db.execute(query, values)]


def tables_with(db: Db, user_id: int) -> list[int]:
    return _ids(db, "SELECT table_id FROM mentions WHERE user_id = ?", user_id)


def tournaments_with(db: Db, user_id: int) -> list[int]:
    return _ids(db, "SELECT tournament_id FROM entries WHERE user_id = ?", user_id)


def ratings_of(db: Db, user_id: int) -> list[tuple[int, str, str, int, int, int]]:
    return db.execute(
        "SELECT guild_id, game, name, score, games, wins FROM ratings WHERE user_id = ?", (user_id,)
    ).fetchall()


def servers_with_dog_of(db: Db, user_id: int) -> list[int]:
    return _ids(db, "SELECT guild_id FROM customs WHERE owner_id = ?", user_id)


def forget(db: Db, user_id: int, stand_in: int) -> None:
    """Placings and sittings stay under a random negative number, because other people's ratings depend on them."""
    db.execute("DELETE FROM set_aside WHERE table_id IN (SELECT table_id FROM mentions WHERE user_id = ?)", (user_id,))
    for table in ("placings", "sittings"):
        db.execute(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", (stand_in, user_id))
    db.execute(
        "UPDATE bulletins SET facts = json_set(facts, '$.by', NULL) WHERE json_extract(facts, '$.by') = ?", (user_id,)
    )
    for table in ("ratings", "entries", "mentions", "outbox"):
        db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM customs WHERE owner_id = ?", (user_id,))
    db.execute("DELETE FROM people WHERE id = ?", (user_id,))


def _delete_tables(db: Db, table_ids: list[int]) -> None:
    for table_id in table_ids:
        people = _ids(db, "SELECT user_id FROM mentions WHERE table_id = ?", table_id)
        outbox.delete_about(db, Subject.TABLE, table_id)
        db.execute("DELETE FROM placings WHERE table_id = ?", (table_id,))
        db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        _delete_idle(db, people)


def _delete_tournaments(db: Db, tournament_ids: list[int]) -> None:
    for id_ in tournament_ids:
        people = _ids(db, "SELECT user_id FROM entries WHERE tournament_id = ?", id_)
        for subject, table in ((Subject.PAIRING, "pairings"), (Subject.BULLETIN, "bulletins")):
            for number in _ids(db, f"SELECT id FROM {table} WHERE tournament_id = ?", id_):
                outbox.delete_about(db, subject, number)
        outbox.delete_about(db, Subject.TOURNAMENT, id_)
        timers.take(db, TimerKind.TOURNAMENT, id_)
        db.execute("DELETE FROM tournaments WHERE id = ?", (id_,))
        _delete_idle(db, people)


def _delete_idle(db: Db, user_ids: list[int]) -> None:
    """A person's settings go with the last game or tournament that mentions them."""
    for user_id in user_ids:
        if not db.execute(
            "SELECT 1 FROM mentions WHERE user_id = ?1 UNION ALL SELECT 1 FROM entries WHERE user_id = ?1", (user_id,)
        ).fetchone():
            db.execute("DELETE FROM people WHERE id = ?", (user_id,))
            outbox.delete_about(db, Subject.PERSON, 0, user_id)


def delete_ended(db: Db, before: float, most: int) -> bool:
    """Delete some of what ended before then. True if there may be more."""
    running = "SELECT id FROM tournaments WHERE ended_at IS NULL"
    spared = f"coalesce(json_extract(facts, '$.tournament_id'), 0) IN ({running})"
    tables = _ids(
        db, f"SELECT id FROM tables WHERE ended_at < ? AND NOT (json_valid(facts) AND {spared}) LIMIT ?", before, most
    )
    tournaments = _ids(db, "SELECT id FROM tournaments WHERE ended_at < ? LIMIT 1", before)
    _delete_tables(db, tables)
    _delete_tournaments(db, tournaments)
    db.execute("DELETE FROM outages WHERE ended < ?", (before - 366 * 86400,))
    return bool(tables or tournaments)


def delete_server(db: Db, guild_id: int, most: int) -> None:
    """Delete some of its ended tables, and once those are gone, everything else."""
    tables = _ids(db, "SELECT id FROM tables WHERE guild_id = ? AND ended_at IS NOT NULL LIMIT ?", guild_id, most)
    _delete_tables(db, tables)
    if not tables:
        _delete_tournaments(db, _ids(db, "SELECT id FROM tournaments WHERE guild_id = ?", guild_id))
        for table in ("ratings", "placings", "customs", "departed_servers"):
            db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        db.execute("DELETE FROM servers WHERE id = ?", (guild_id,))
