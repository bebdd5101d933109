"""Tables that could not be read."""

import json

from db.database import Db


def move_there(db: Db, table_id: int, now: float) -> tuple[str, int | None, int | None, list[int]]:
    """Keep the table's rows as they are, and clear its secrets and moves. Returns its game, place and people."""
    move = "json_array(number, seat, made_by, move, CAST(events AS TEXT), at)"
    moves = f"SELECT json_group_array({move}) FROM moves WHERE table_id = ?1"
    db.execute(
        f"INSERT OR IGNORE INTO set_aside SELECT id, facts, secrets, ({moves}), ?2 FROM tables WHERE id = ?1",
        (table_id, now),
    )
    db.execute("DELETE FROM moves WHERE table_id = ?", (table_id,))
    query = "UPDATE tables SET secrets = NULL WHERE id = ? RETURNING game, guild_id, channel_id"
    ((game, guild_id, channel_id),) = db.execute(query, (table_id,)).fetchall()
    members = db.execute("SELECT user_id FROM members WHERE table_id = ?", (table_id,))
    return game, guild_id, channel_id, [user_id for (user_id,) in members]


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
