"""Who was given a champion's role. Discord would list a role's holders only with a privileged intent."""

from typing import NamedTuple

from db.database import Db, numbers


class Holder(NamedTuple):
    guild_id: int
    role_id: int
    user_id: int
    given_for: int | None = None  # A cup. Without one, Discord may or may not have given the role.
    is_forgotten: bool = False


_KEY = "guild_id = ? AND role_id = ? AND user_id = ?"


def add(db: Db, holder: Holder) -> None:
    db.execute("INSERT OR IGNORE INTO role_holders VALUES (?, ?, ?, NULL, 0)", holder[:3])


def confirm(db: Db, holder: Holder) -> None:
    db.execute(f"UPDATE role_holders SET given_for = ? WHERE {_KEY}", (holder.given_for, *holder[:3]))


def delete(db: Db, holder: Holder) -> None:
    db.execute(f"DELETE FROM role_holders WHERE {_KEY}", holder[:3])


def in_server(db: Db, guild_id: int) -> list[Holder]:
    return [Holder(*row) for row in db.execute("SELECT * FROM role_holders WHERE guild_id = ?", (guild_id,))]


def held_by(db: Db, user_id: int) -> list[Holder]:
    return [Holder(*row) for row in db.execute("SELECT * FROM role_holders WHERE user_id = ?", (user_id,))]


def mark_forgotten(db: Db, user_id: int) -> None:
    db.execute("UPDATE role_holders SET is_forgotten = 1 WHERE user_id = ?", (user_id,))


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM role_holders")


def delete_server(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM role_holders WHERE guild_id = ?", (guild_id,))
