"""When the bot could not take moves."""

from db.database import Db
from engine.clock import Span


def add(db: Db, span: Span) -> None:
    db.execute("INSERT INTO outages VALUES (?, ?)", span)


def since(db: Db, at: float) -> list[Span]:
    return db.execute("SELECT began, ended FROM outages WHERE ended > ?", (at,)).fetchall()
