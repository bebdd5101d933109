"""Finding and counting the tables of chats that do not have the bot."""

from db.database import Db, numbers


def latest_game_of(db: Db, user_id: int) -> str:
    """Anywhere. Empty if they have played none."""
    query = "SELECT game FROM tables WHERE id = (SELECT max(table_id) FROM sittings WHERE user_id = ?)"
    row = db.execute(query, (user_id,)).fetchone()
    return row[0] if row else ""


def is_one(db: Db, table_id: int) -> bool:
    return db.execute("SELECT 1 FROM tables WHERE id = ? AND kind = 'chat'", (table_id,)).fetchone() is not None


def is_in(db: Db, table_id: int, channel_id: int | None) -> bool:
    """Like `Table.is_in_chat`, even for a table that cannot be read."""
    query = "SELECT 1 FROM tables WHERE id = ? AND kind = 'chat' AND channel_id = ?"
    return db.execute(query, (table_id, channel_id)).fetchone() is not None


def any_in(db: Db, channel_id: int | None) -> bool:
    """Open or ended."""
    query = "SELECT 1 FROM tables WHERE kind = 'chat' AND channel_id = ?"
    return db.execute(query, (channel_id,)).fetchone() is not None


def count_open(db: Db) -> int:
    """Of the tables that are no server's, only a chat's has a channel."""
    query = "SELECT count(*) FROM tables WHERE ended_at IS NULL AND guild_id IS NULL AND channel_id IS NOT NULL"
    count: int = db.execute(query).fetchone()[0]
    return count


def count_ended_for(db: Db, user_id: int, since: float) -> int:
    theirs = "SELECT count(*) FROM mentions CROSS JOIN tables ON id = table_id WHERE user_id = ?"
    count: int = db.execute(f"{theirs} AND kind = 'chat' AND ended_at > ?", (user_id, since)).fetchone()[0]
    return count


def ended_before(db: Db, if_dealt: float, if_not: float, most: int) -> list[int]:
    ended = "SELECT id FROM tables INDEXED BY ended_chat_tables WHERE kind = 'chat' AND ended_at < max(?1, ?2)"
    return numbers(db, f"{ended} AND ended_at < iif(secrets IS NULL, ?2, ?1) LIMIT ?3", if_dealt, if_not, most)
