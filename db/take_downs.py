"""Finding the messages that the bot has on show for one person."""

from db.database import Db


def on_show_for(db: Db, user_id: int) -> list[tuple[int, int]]:
    """The channel and id of each, the newest first. Not a call in a chat, which only a tap can remove."""
    query = "SELECT channel_id, message_id FROM outbox WHERE user_id = ? AND channel_id AND message_id"
    in_a_chat = "screen = 'ping' AND EXISTS (SELECT 1 FROM tables WHERE id = subject AND kind = 'chat')"
    return db.execute(f"{query} AND NOT ({in_a_chat}) ORDER BY posted_at DESC", (user_id,)).fetchall()
