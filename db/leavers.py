"""People who have left a server."""

from db.database import Db, numbers


def add(db: Db, guild_id: int, user_id: int, since: float) -> None:
    db.execute("INSERT OR IGNORE INTO leavers VALUES (?, ?, ?)", (user_id, guild_id, since))


def remove(db: Db, guild_id: int, user_id: int) -> None:
    db.execute("DELETE FROM leavers WHERE user_id = ? AND guild_id = ?", (user_id, guild_id))


def has_left(db: Db, guild_id: int | None, user_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM leavers WHERE user_id = ? AND guild_id = ?", (user_id, guild_id)).fetchone())


def servers_left_by(db: Db, user_id: int) -> list[int]:
    return [guild_id for (guild_id,) in db.execute("SELECT guild_id FROM leavers WHERE user_id = ?", (user_id,))]


def delete_needless(db: Db, before: float) -> None:
    """Those with no rating to hide and no seat to come back to."""
    db.execute(
        "DELETE FROM leavers WHERE since < ? AND NOT EXISTS (SELECT 1 FROM members WHERE user_id = leavers.user_id)"
        " AND NOT EXISTS (SELECT 1 FROM ratings WHERE user_id = leavers.user_id AND guild_id = leavers.guild_id)",
        (before,),
    )


def forget(db: Db, user_id: int) -> None:
    db.execute("DELETE FROM leavers WHERE user_id = ?", (user_id,))


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM leavers")


def delete_server(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM leavers WHERE guild_id = ?", (guild_id,))
