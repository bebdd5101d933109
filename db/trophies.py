"""Who won each cup and each season."""

from typing import Literal, NamedTuple

from db.database import Db, numbers

_BANNED = "SELECT 1 FROM bans WHERE bans.user_id = trophies.user_id AND bans.guild_id = trophies.guild_id"


class Trophy(NamedTuple):
    kind: Literal["cup", "season"]
    subject: int
    guild_id: int
    series_id: int | None
    user_id: int
    name: str
    title: str
    season: int | None
    at: float


def award(db: Db, trophy: Trophy) -> None:
    db.execute("INSERT OR REPLACE INTO trophies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", trophy)


def take_back(db: Db, kind: str, subject: int) -> None:
    db.execute("DELETE FROM trophies WHERE kind = ? AND subject = ?", (kind, subject))


def _trophies(db: Db, where: str, *values: object) -> list[Trophy]:
    return [Trophy(*row) for row in db.execute(f"SELECT * FROM trophies WHERE {where}", values)]


def get(db: Db, kind: str, subject: int) -> Trophy | None:
    return next(iter(_trophies(db, "kind = ? AND subject = ?", kind, subject)), None)


def latest_cup(db: Db, guild_id: int) -> Trophy | None:
    return next(
        iter(_trophies(db, "guild_id = ? AND +kind = 'cup' ORDER BY at DESC, subject DESC LIMIT 1", guild_id)), None
    )


def of_series(db: Db, series_id: int, kind: str, most: int, skipping: int) -> list[Trophy]:
    """The latest first, without those of anyone who is banned."""
    where = f"series_id = ? AND kind = ? AND NOT EXISTS ({_BANNED})"
    return _trophies(db, f"{where} ORDER BY at DESC LIMIT ? OFFSET ?", series_id, kind, most, skipping)


def last_winner(db: Db, series_id: int | None) -> str:
    """Of a series' latest cup. Empty if there is none, or they are banned or forgotten."""
    latest_cup = "SELECT subject FROM trophies WHERE series_id = ?1 AND kind = 'cup' ORDER BY at DESC LIMIT 1"
    found = _trophies(db, f"kind = 'cup' AND subject = ({latest_cup}) AND NOT EXISTS ({_BANNED})", series_id)
    return found[0].name if found else ""


def latest(db: Db, guild_id: int | None, user_id: int, most: int) -> tuple[list[Trophy], int]:
    """With how many there are in all."""
    where = "user_id = ? AND guild_id = ?"
    (count,) = db.execute(f"SELECT count(*) FROM trophies WHERE {where}", (user_id, guild_id)).fetchone()
    return _trophies(db, f"{where} ORDER BY at DESC LIMIT ?", user_id, guild_id, most), count


def won_by(db: Db, user_id: int) -> list[Trophy]:
    return _trophies(db, "user_id = ?", user_id)


def forget(db: Db, user_id: int, stand_in: int) -> None:
    db.execute("UPDATE trophies SET user_id = ?, name = '' WHERE user_id = ?", (stand_in, user_id))


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM trophies")


def delete_server(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM trophies WHERE guild_id = ?", (guild_id,))
