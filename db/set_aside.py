"""Tables that could not be read."""

import json

from db.database import Db
from db.table_kinds import DailyAttempt, InServer, Kind, Practice


def move_there(db: Db, table_id: int, now: float) -> tuple[str, Kind, int | None, list[int]]:
    """Keep the table's rows as they are, and clear its secrets and moves. Returns its game, kind, channel, people."""
    move = "json_array(number, seat, made_by, move, CAST(events AS TEXT), at)"
    moves = f"SELECT json_group_array({move}) FROM moves WHERE table_id = ?1"
    db.execute(
        f"INSERT OR IGNORE INTO set_aside SELECT id, facts, secrets, ({moves}), ?2 FROM tables WHERE id = ?1",
        (table_id, now),
    )
    # The copy names a lobby's invitees too, whose own index is emptied when the table is closed.
    db.execute("INSERT OR IGNORE INTO mentions SELECT user_id, table_id FROM invitees WHERE table_id = ?", (table_id,))
    db.execute("DELETE FROM moves WHERE table_id = ?", (table_id,))
    query = "UPDATE tables SET secrets = NULL WHERE id = ? RETURNING game, kind, guild_id, channel_id"
    ((game, kind, guild_id, channel_id),) = db.execute(query, (table_id,)).fetchall()
    members = db.execute("SELECT user_id FROM members WHERE table_id = ?", (table_id,))
    return game, _kind(db, table_id, kind, guild_id), channel_id, [user_id for (user_id,) in members]


def _kind(db: Db, table_id: int, name: str, guild_id: int | None) -> Kind:
    """As much of it as is known without the table's facts."""
    if guild_id is None:
        return Practice()
    if name == "daily":
        attempt = db.execute("SELECT daily_id FROM attempts WHERE table_id = ?", (table_id,)).fetchone()
        return DailyAttempt(guild_id, attempt[0] if attempt else 0)
    return InServer(guild_id)


def table_ids(db: Db) -> list[int]:
    return [table_id for (table_id,) in db.execute("SELECT table_id FROM set_aside")]


def count_since(db: Db, at: float) -> int:
    count: int = db.execute("SELECT count(*) FROM set_aside WHERE at > ?", (at,)).fetchone()[0]
    return count


def move_back(db: Db, table_id: int) -> bool:
    """Undo `move_there`. False if there is no such copy."""
    rows = db.execute(
        "DELETE FROM set_aside WHERE table_id = ? RETURNING facts, secrets, moves", (table_id,)
    ).fetchall()
    for facts, secrets, moves in rows:
        db.execute("UPDATE tables SET facts = ?, secrets = ? WHERE id = ?", (facts, secrets, table_id))
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", [(table_id, *move) for move in json.loads(moves)]
        )
    return bool(rows)


def has(db: Db, table_id: int) -> bool:
    return db.execute("SELECT 1 FROM set_aside WHERE table_id = ?", (table_id,)).fetchone() is not None
