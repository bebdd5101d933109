"""Which screens are out of date, and where each was last posted. It holds no payloads, so bursts merge."""

from secrets import token_hex
from typing import NamedTuple

from db.database import Db

TURN = "turn"  # The alert that calls a player to move.
_KEY = "screen = ? AND subject = ? AND user_id = ?"


class Key(NamedTuple):
    screen: str
    subject: int
    user_id: int = 0


class Owed(NamedTuple):
    """Screens in one lane (a channel or a person) go out one at a time."""

    key: Key
    lane: int
    due: float


class Slip(NamedTuple):
    """A screen's row at the moment it was drawn. An alert asks for a new message, since an edit notifies nobody."""

    key: Key
    lane: int
    version: int
    due: float | None
    alert: str
    nonce: str
    channel_id: int | None
    message_id: int | None
    posted_at: float | None
    digest: str
    told_at: float | None


class Posted(NamedTuple):
    channel_id: int
    message_id: int
    posted_at: float
    digest: str


_SLIP = f"SELECT {', '.join(Slip._fields[1:])} FROM outbox WHERE {_KEY}"


def owe(db: Db, owed: Owed, alert: str = "") -> None:
    db.execute(
        "INSERT INTO outbox (screen, subject, user_id, lane, due, alert, nonce) VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET version = version + 1, lane = excluded.lane,"
        " due = min(coalesce(due, excluded.due), excluded.due),"
        " nonce = CASE excluded.alert WHEN '' THEN nonce ELSE excluded.nonce END,"
        " alert = CASE excluded.alert WHEN '' THEN alert ELSE excluded.alert END",
        (*owed.key, owed.lane, owed.due, alert, token_hex(10)),
    )


def slip(db: Db, key: Key) -> Slip | None:
    row = db.execute(_SLIP, key).fetchone()
    return None if row is None else Slip(key, *row)


def settle(db: Db, drawn: Slip, posted: Posted | None, now: float) -> Owed | None:
    """Record a delivery. If the screen changed while it was on its way, it stays owed and is returned.

    A late delivery may have overwritten a newer one, so it also spoils any other slip that is still out.
    """
    row = db.execute(
        "UPDATE outbox SET due = CASE version WHEN ?1 THEN NULL ELSE coalesce(due, ?3) END,"
        " alert = CASE nonce WHEN ?2 THEN '' ELSE alert END, nonce = CASE nonce WHEN ?2 THEN ?4 ELSE nonce END,"
        " channel_id = coalesce(?5, channel_id), message_id = coalesce(?6, message_id),"
        " posted_at = coalesce(?7, posted_at), digest = CASE version WHEN ?1 THEN coalesce(?8, '') ELSE '' END,"
        f" version = version + (version != ?1), told_at = iif(nonce = ?2 AND alert = '{TURN}', ?3, told_at)"
        " WHERE screen = ?9 AND subject = ?10 AND user_id = ?11 RETURNING lane, due",
        (drawn.version, drawn.nonce, now, token_hex(10), *(posted or (None,) * 4), *drawn.key),
    ).fetchone()
    return Owed(drawn.key, *row) if row and row[1] is not None else None


def adopt(db: Db, key: Key, posted: Posted) -> None:
    """Record where a screen is, unless that is known."""
    query = "UPDATE outbox SET channel_id = ?, message_id = ?, posted_at = ?, digest = ? WHERE message_id IS NULL"
    db.execute(f"{query} AND {_KEY}", (*posted, *key))


def renew_nonce(db: Db, key: Key, now: float) -> Owed | None:
    row = db.execute(f"UPDATE outbox SET nonce = ?, due = ? WHERE {_KEY} RETURNING lane", (token_hex(10), now, *key))
    return next((Owed(key, lane, now) for (lane,) in row.fetchall()), None)


def postpone(db: Db, drawn: Slip, until: float) -> Owed | None:
    """Unless the screen has changed since it was drawn."""
    query = f"UPDATE outbox SET due = iif(version = ?, ?, due) WHERE due IS NOT NULL AND {_KEY} RETURNING due"
    return next(
        (
            Owed(drawn.key, drawn.lane, due)
            for (due,) in db.execute(query, (drawn.version, until, *drawn.key)).fetchall()
        ),
        None,
    )


def all_owed(db: Db) -> list[Owed]:
    rows = db.execute("SELECT screen, subject, user_id, lane, due FROM outbox WHERE due IS NOT NULL")
    return [Owed(Key(screen, subject, user_id), lane, due) for screen, subject, user_id, lane, due in rows]
