"""Bans, and moderators' acts on their way to a log channel."""

from typing import Literal, NamedTuple

from db import outbox
from db.database import Db, numbers
from db.screen_kinds import Subject

ActKind = Literal["ban", "unban", "unseat", "history", "void", "reset", "end", "remove-dog", "ruling"]


class Act(NamedTuple):
    guild_id: int
    kind: ActKind
    moderator_id: int
    member_id: int | None = None
    table_id: int | None = None
    game: str | None = None
    moderator_name: str = ""
    member_name: str = ""
    bulletin_id: int | None = None  # Of a ruling.


def ban(db: Db, guild_id: int, user_id: int) -> None:
    db.execute("INSERT OR IGNORE INTO bans VALUES (?, ?)", (user_id, guild_id))


def banned_in(db: Db, guild_id: int) -> set[int]:
    return set(numbers(db, "SELECT user_id FROM bans WHERE guild_id = ?", guild_id))


def unban(db: Db, guild_id: int, user_id: int) -> bool:
    return db.execute("DELETE FROM bans WHERE user_id = ? AND guild_id = ?", (user_id, guild_id)).rowcount > 0


def is_banned(db: Db, guild_id: int | None, user_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM bans WHERE user_id = ? AND guild_id = ?", (user_id, guild_id)).fetchone())


def count_bans(db: Db, guild_id: int) -> int:
    count: int = db.execute("SELECT count(*) FROM bans WHERE guild_id = ?", (guild_id,)).fetchone()[0]
    return count


def servers_banning(db: Db, user_id: int) -> list[int]:
    return [guild_id for (guild_id,) in db.execute("SELECT guild_id FROM bans WHERE user_id = ?", (user_id,))]


def add_act(db: Db, act: Act) -> int:
    query = "INSERT INTO mod_acts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id"
    number: int = db.execute(query, act).fetchall()[0][0]
    return number


def act(db: Db, number: int) -> Act:
    return Act(*db.execute(f"SELECT {', '.join(Act._fields)} FROM mod_acts WHERE id = ?", (number,)).fetchone())


def delete_act(db: Db, number: int) -> None:
    db.execute("DELETE FROM mod_acts WHERE id = ?", (number,))
    outbox.delete_about(db, Subject.MOD_ACT, number)


def forget_name(db: Db, user_id: int) -> None:
    db.execute("UPDATE mod_acts SET moderator_name = '' WHERE moderator_id = ?", (user_id,))
    db.execute("UPDATE mod_acts SET member_name = '' WHERE member_id = ?", (user_id,))


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT guild_id FROM bans UNION SELECT guild_id FROM mod_acts")


def delete_server(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM bans WHERE guild_id = ?", (guild_id,))
    for number in numbers(db, "SELECT id FROM mod_acts WHERE guild_id = ?", guild_id):
        delete_act(db, number)
