"""When the bot could not take moves."""

from db.database import Db
from engine.clock import Span


def add(db: Db, span: Span) -> None:
    db.execute("INSERT INTO outages VALUES (?, ?)", span)


def since(db: Db, at: float) -> list[Span]:
    return db.execute("SELECT began, ended FROM outages WHERE ended > ?", (at,)).fetchall()


def cut_off(db: Db, at: float) -> None:
    """Forget whatever is recorded as later than this."""
    db.execute("DELETE FROM outages WHERE began >= ?", (at,))
    db.execute("UPDATE outages SET ended = ?1 WHERE ended > ?1", (at,))


def delete_before(db: Db, before: float) -> None:
    db.execute("DELETE FROM outages WHERE ended < ?", (before,))
