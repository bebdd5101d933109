"""Finding the messages that the bot has on show for one person."""

from db.database import Db


def on_show_for(db: Db, user_id: int) -> list[tuple[int, int]]:
    """The channel and id of each, the newest first."""
    query = "SELECT channel_id, message_id FROM outbox WHERE user_id = ? AND channel_id AND message_id"
    return db.execute(f"{query} ORDER BY posted_at DESC", (user_id,)).fetchall()
