"""Finding and deleting ratings, and the placings and corrections behind them."""

from typing import NamedTuple

from db import timers
from db.database import Db, numbers
from db.ratings import Ladder
from db.timers import TimerKind


class Kept(NamedTuple):
    guild_id: int
    game: str
    name: str
    score: int
    games: int
    wins: int


def _is_in_play(sitter: str) -> str:
    """A condition on a rating: that sitter was dealt into a game on its ladder that is still going."""
    return (
        f"EXISTS (SELECT 1 FROM sittings JOIN tables ON tables.id = table_id WHERE sittings.user_id = {sitter}"
        " AND ended_at IS NULL AND tables.guild_id = ratings.guild_id AND tables.game = ratings.game)"
    )


def of(db: Db, user_id: int) -> list[Kept]:
    rows = db.execute("SELECT guild_id, game, name, score, games, wins FROM ratings WHERE user_id = ?", (user_id,))
    return [Kept(*row) for row in rows]


def ladders_in_play(db: Db, stand_in: int) -> list[Ladder]:
    """Those of the running games in which that stand-in has, or had, a seat."""
    running = "user_id = ? AND ended_at IS NULL AND guild_id IS NOT NULL"
    query = f"SELECT DISTINCT guild_id, game FROM sittings JOIN tables ON id = table_id WHERE {running}"
    return [Ladder(*row) for row in db.execute(query, (stand_in,))]


def servers_rating(db: Db, user_id: int) -> list[int]:
    query = "SELECT DISTINCT guild_id FROM ratings WHERE user_id = ?"
    return [guild_id for (guild_id,) in db.execute(query, (user_id,))]


def leave_mark(db: Db, user_id: int, guild_id: int, mark: str, since: float) -> None:
    """On what will outlast their being forgotten: their placings since then, and a rating that a game still needs."""
    theirs = (mark, user_id, guild_id)
    db.execute("UPDATE placings SET mark = ? WHERE user_id = ? AND guild_id = ? AND at > ?", (*theirs, since))
    db.execute("UPDATE ratings SET mark = ? WHERE user_id = ? AND guild_id = ?", theirs)


def forget(db: Db, user_id: int, stand_in: int) -> None:
    """Call it once their sittings are the stand-in's.

    Placings stay, because other people's ratings depend on them. So does a rating that a running game will need.
    """
    ids = (stand_in, user_id)
    db.execute(f"UPDATE ratings SET user_id = ?1, name = '' WHERE user_id = ?2 AND {_is_in_play('?1')}", ids)
    db.execute("DELETE FROM ratings WHERE user_id = ?", (user_id,))
    db.execute("UPDATE placings SET user_id = ? WHERE user_id = ?", ids)
    db.execute("UPDATE carried_ratings SET user_id = ? WHERE user_id = ?", ids)


def delete_stand_ins(db: Db) -> None:
    """Those whose games have all ended."""
    db.execute(f"DELETE FROM ratings WHERE user_id < 0 AND NOT {_is_in_play('ratings.user_id')}")


def delete_spent_placings(db: Db, ladder: Ladder, before: float, most: int) -> bool:
    """A deleted game's placings stay while recent, or an earlier game can be corrected. True if there may be more."""
    if db.execute("SELECT 1 FROM corrections WHERE guild_id = ? AND game = ?", ladder).fetchone():
        return False
    marked = "INDEXED BY marked_placings SET mark = NULL WHERE mark IS NOT NULL AND guild_id = ? AND game = ?"
    db.execute(f"UPDATE placings {marked} AND at < ?", (*ladder, before))
    needed = "at >= ? OR EXISTS (SELECT 1 FROM tables WHERE id = table_id)"
    query = f"SELECT id, {needed} FROM placings WHERE guild_id = ? AND game = ? ORDER BY id LIMIT ?"
    oldest = db.execute(query, (before, *ladder, most)).fetchall()
    for placing_id, is_needed in oldest:
        if is_needed:
            return False
        db.execute("DELETE FROM placings WHERE id = ?", (placing_id,))
    return len(oldest) == most


def servers(db: Db) -> list[int]:
    query = "SELECT guild_id FROM ratings UNION SELECT guild_id FROM placings UNION SELECT guild_id FROM corrections"
    return numbers(db, query)


def delete_server(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM ratings WHERE guild_id = ?", (guild_id,))
    db.execute("DELETE FROM placings WHERE guild_id = ?", (guild_id,))
    db.execute("DELETE FROM corrections WHERE guild_id = ?", (guild_id,))
    timers.take(db, TimerKind.CORRECTIONS, guild_id)
