"""What players have said at their tables, and whose hand has its row of reactions unfolded."""

from enum import StrEnum
from typing import NamedTuple

from db.database import Db


class ReactionKind(StrEnum):
    GOOD_GAME = "good-game"
    GOOD_MOVE = "good-move"
    OH_NO = "oh-no"
    BARK = "bark"


class Reaction(NamedTuple):
    table_id: int
    user_id: int
    kind: ReactionKind
    move: int  # How many moves had been made.
    at: float


_KINDS = {kind.value: kind for kind in ReactionKind}


def add(db: Db, reaction: Reaction) -> None:
    db.execute("INSERT INTO reactions VALUES (?, ?, ?, ?, ?)", reaction)


def _find(db: Db, where: str, number: int) -> list[Reaction]:
    """The oldest first. One that cannot be read is not worth stopping a game for."""
    rows = db.execute(f"SELECT * FROM reactions WHERE {where} = ? ORDER BY rowid", (number,))
    return [Reaction(table, user, _KINDS[kind], move, at) for table, user, kind, move, at in rows if kind in _KINDS]


def at_table(db: Db, table_id: int) -> list[Reaction]:
    return _find(db, "table_id", table_id)


def sent_by(db: Db, user_id: int) -> list[Reaction]:
    return _find(db, "user_id", user_id)


def clear_table(db: Db, table_id: int) -> None:
    db.execute("DELETE FROM reactions WHERE table_id = ?", (table_id,))
    db.execute("DELETE FROM reaction_rows WHERE table_id = ?", (table_id,))


def tables_heard_by(db: Db, user_id: int, since: float) -> list[int]:
    """Those with reactions where the person sits, or sat until the game ended after `since`."""
    query = (
        "SELECT DISTINCT id FROM sittings CROSS JOIN tables ON id = sittings.table_id"
        " WHERE user_id = ?1 AND coalesce(ended_at, ?2) >= ?2"
        " AND EXISTS (SELECT 1 FROM reactions WHERE reactions.table_id = id)"
    )
    return [table_id for (table_id,) in db.execute(query, (user_id, since))]


def unfold(db: Db, table_id: int, user_id: int, stage: str) -> None:
    db.execute("INSERT OR REPLACE INTO reaction_rows VALUES (?, ?, ?)", (user_id, table_id, stage))


def fold(db: Db, table_id: int, user_id: int) -> None:
    db.execute("DELETE FROM reaction_rows WHERE user_id = ? AND table_id = ?", (user_id, table_id))


def is_unfolded(db: Db, table_id: int, user_id: int, stage: str) -> bool:
    query = "SELECT 1 FROM reaction_rows WHERE user_id = ? AND table_id = ? AND stage = ?"
    return db.execute(query, (user_id, table_id, stage)).fetchone() is not None


def forget(db: Db, user_id: int) -> None:
    db.execute("DELETE FROM reactions WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM reaction_rows WHERE user_id = ?", (user_id,))
