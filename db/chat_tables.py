"""Finding and counting the tables of chats that do not have the bot."""

from db.database import Db


def latest_game_of(db: Db, user_id: int) -> str:
    """Anywhere. Empty if they have played none."""
    query = "SELECT game FROM tables WHERE id = (SELECT max(table_id) FROM sittings WHERE user_id = ?)"
    row = db.execute(query, (user_id,)).fetchone()
    return row[0] if row else ""
