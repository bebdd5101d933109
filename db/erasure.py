"""Finding and deleting what is kept about a person, an old game or a departed server."""

from itertools import takewhile
from typing import NamedTuple

from db import outbox, timers
from db.database import Db
from db.ratings import Ladder
from db.screen_kinds import Subject
from db.tables import TOURNAMENT_OF, unmention
from db.timers import TimerKind

_IN_PLAY = (
    "EXISTS (SELECT 1 FROM sittings JOIN tables ON tables.id = table_id WHERE sittings.user_id = ratings.user_id"
    " AND ended_at IS NULL AND tables.guild_id = ratings.guild_id AND tables.game = ratings.game)"
)


def _ids(db: Db, query: str, *values: object) -> list[int]:
    return [row[0] for row in db.execute(query, values)]


def tables_with(db: Db, user_id: int) -> list[int]:
    return _ids(
        db,
        "SELECT table_id FROM mentions WHERE user_id = ?1 UNION SELECT table_id FROM invitees WHERE user_id = ?1",
        user_id,
    )


def tournaments_with(db: Db, user_id: int) -> list[int]:
    return _ids(db, "SELECT tournament_id FROM entries WHERE user_id = ?", user_id)


def ratings_of(db: Db, user_id: int) -> list[tuple[int, str, str, int, int, int]]:
    return db.execute(
        "SELECT guild_id, game, name, score, games, wins FROM ratings WHERE user_id = ?", (user_id,)
    ).fetchall()


def servers_with_dog_of(db: Db, user_id: int) -> list[int]:
    return _ids(db, "SELECT guild_id FROM customs WHERE owner_id = ?", user_id)


def forget(db: Db, user_id: int, stand_in: int) -> None:
    """Placings and sittings stay under a random negative number, because other people's ratings depend on them.

    So does the rating of anyone who was dealt into a game that is still going, until it has ended. Bans stay, and
    so do other people's blocks: deleting one's data must not undo either.
    """
    db.execute(f"UPDATE ratings SET user_id = ?, name = '' WHERE user_id = ? AND {_IN_PLAY}", (stand_in, user_id))
    for table in ("finishes", "trophies"):
        db.execute(f"UPDATE {table} SET user_id = ?, name = '' WHERE user_id = ?", (stand_in, user_id))
    for table in ("placings", "sittings", "carried_ratings"):
        db.execute(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", (stand_in, user_id))
    theirs = "tournament_id IN (SELECT tournament_id FROM entries WHERE user_id = ?1)"
    for path in ("'$.by'", "'$.guest'"):
        named = f"iif(json_valid(facts), json_extract(facts, {path}), NULL) = ?1"
        db.execute(f"UPDATE bulletins SET facts = json_set(facts, {path}, NULL) WHERE {theirs} AND {named}", (user_id,))
    for table in (
        "ratings",
        "entries",
        "mentions",
        "outbox",
        "blocks",
        "leavers",
        "notify_me_choices",
        "attempts",
        "streaks",
    ):
        db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM customs WHERE owner_id = ?", (user_id,))
    db.execute("DELETE FROM people WHERE id = ?", (user_id,))


class Pending(NamedTuple):
    user_id: int
    stand_in: int
    table_id: int | None = None
    tournament_id: int | None = None


def unlink(db: Db, user_id: int, table_id: int) -> None:
    unmention(db, table_id, user_id)
    outbox.delete_about(db, Subject.TABLE, table_id, user_id)


def postpone(db: Db, pending: Pending) -> None:
    db.execute("INSERT INTO pending_erasures VALUES (?, ?, ?, ?)", pending)


def take_postponed(db: Db) -> list[Pending]:
    rows = db.execute("DELETE FROM pending_erasures RETURNING user_id, stand_in, table_id, tournament_id")
    return [Pending(*row) for row in rows.fetchall()]


def delete_stand_in_ratings(db: Db) -> None:
    db.execute(f"DELETE FROM ratings WHERE user_id < 0 AND NOT {_IN_PLAY}")


def delete_spent_placings(db: Db, ladder: Ladder, before: float, most: int) -> bool:
    """A deleted game's placings stay while recent, or an earlier game can be corrected. True if there may be more."""
    if db.execute("SELECT 1 FROM corrections WHERE guild_id = ? AND game = ?", ladder).fetchone():
        return False
    kept = "at >= ? OR EXISTS (SELECT 1 FROM tables WHERE id = table_id)"
    query = f"SELECT id, {kept} FROM placings WHERE guild_id = ? AND game = ? ORDER BY id LIMIT ?"
    spent = [
        (id_,) for id_, _ in takewhile(lambda row: not row[1], db.execute(query, (before, *ladder, most)).fetchall())
    ]
    db.executemany("DELETE FROM placings WHERE id = ?", spent)
    return len(spent) == most


def _delete_tables(db: Db, table_ids: list[int]) -> None:
    for table_id in table_ids:
        people = _ids(db, "SELECT user_id FROM mentions WHERE table_id = ?", table_id)
        outbox.delete_about(db, Subject.TABLE, table_id)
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
    """A person's settings go with the last game, tournament or wish to be notified that mentions them."""
    uses = " UNION ALL ".join(
        f"SELECT 1 FROM {name} WHERE user_id = ?1" for name in ("mentions", "entries", "notify_me_choices")
    )
    for user_id in user_ids:
        if not db.execute(uses, (user_id,)).fetchone():
            db.execute("DELETE FROM people WHERE id = ?", (user_id,))
            outbox.delete_about(db, Subject.PERSON, 0, user_id)


def delete_lapsed_choices(db: Db, before: float) -> None:
    _delete_idle(db, _ids(db, "DELETE FROM notify_me_choices WHERE renewed_at < ? RETURNING user_id", before))


def delete_ended(db: Db, before: float, most: int) -> bool:
    """Delete some of what ended before then. True if there may be more."""
    running = "SELECT id FROM tournaments WHERE ended_at IS NULL"
    spared = f"coalesce({TOURNAMENT_OF}, 0) IN ({running})"
    tables = _ids(db, f"SELECT id FROM tables WHERE ended_at < ? AND NOT {spared} LIMIT ?", before, most)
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
        _delete_idle(db, _ids(db, "DELETE FROM notify_me_choices WHERE guild_id = ? RETURNING user_id", guild_id))
        outbox.delete_about(db, Subject.SERVER, guild_id)
        for id_ in _ids(
            db, "SELECT seasons.id FROM seasons JOIN series ON series.id = series_id WHERE guild_id = ?", guild_id
        ):
            outbox.delete_about(db, Subject.SEASON, id_)
        for table in ("series", "trophies", "dailies", "streaks"):
            db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        for table in ("ratings", "placings", "corrections", "customs", "bans", "leavers", "departed_servers"):
            db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        db.execute("DELETE FROM servers WHERE id = ?", (guild_id,))
