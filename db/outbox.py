"""Which screens are out of date, and where each was last posted. It holds no payloads, so bursts merge."""

from enum import StrEnum
from secrets import token_hex
from typing import NamedTuple

from db.database import Db
from db.screen_kinds import ScreenKind, Subject

_KEY = "screen = ? AND subject = ? AND user_id = ?"


class Alert(StrEnum):
    """Whether a screen needs a new message, since an edit notifies nobody."""

    NONE = ""
    SILENT = "silent"  # Worth seeing at their next look, but not worth a ring.
    NEWS = "news"
    TURN = "turn"  # It calls a player to move.


class Key(NamedTuple):
    screen: ScreenKind
    subject: int
    user_id: int = 0


class Owed(NamedTuple):
    """Screens in one lane (a channel or a person) go out one at a time."""

    key: Key
    lane: int
    due: float


class OutboxRow(NamedTuple):
    """A screen's row at the moment it was drawn."""

    key: Key
    lane: int
    version: int
    due: float | None
    alert: Alert
    nonce: str
    channel_id: int | None
    message_id: int | None
    posted_at: float | None
    digest: str
    told_at: float | None
    is_optional: bool = False  # It is owed only for something that is worth an edit, and never a new message.


class Posted(NamedTuple):
    channel_id: int
    message_id: int
    posted_at: float
    digest: str


_COLUMNS = OutboxRow._fields[1:]
_ROW = f"SELECT {', '.join(_COLUMNS)} FROM outbox WHERE {_KEY}"
_SAVE = f"UPDATE outbox SET {', '.join(f'{column} = ?' for column in _COLUMNS)} WHERE {_KEY}"


def owe(db: Db, owed: Owed, alert: Alert = Alert.NONE) -> None:
    db.execute(
        "INSERT INTO outbox (screen, subject, user_id, lane, due, alert, nonce) VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET version = version + 1, lane = excluded.lane, is_optional = 0,"
        " due = min(coalesce(due, excluded.due), excluded.due),"
        " nonce = CASE excluded.alert WHEN '' THEN nonce ELSE excluded.nonce END,"
        " alert = CASE excluded.alert WHEN '' THEN alert ELSE excluded.alert END",
        (*owed.key, owed.lane, owed.due, alert, token_hex(10)),
    )


def touch_up(db: Db, key: Key, now: float) -> Owed | None:
    """Owe an optional edit of a screen that is on show. One that is owed already keeps its time and its alert."""
    row = get(db, key)
    if row and row.due is not None:
        db.execute(f"UPDATE outbox SET version = version + 1 WHERE {_KEY}", key)
    elif row and row.message_id:
        db.execute(f"UPDATE outbox SET version = version + 1, due = ?, is_optional = 1 WHERE {_KEY}", (now, *key))
        return Owed(key, row.lane, now)
    return None


def get(db: Db, key: Key) -> OutboxRow | None:
    row = db.execute(_ROW, key).fetchone()
    if row is None:
        return None
    lane, version, due, alert, *rest = row
    return OutboxRow(key, lane, version, due, Alert(alert), *rest)


def settle(db: Db, drawn: OutboxRow, posted: Posted | None, now: float) -> Owed | None:
    """Record a delivery. If the screen changed while it was on its way, it stays owed and is returned."""
    row = get(db, drawn.key)
    if row is None:
        return None
    row = row._replace(**posted._asdict()) if posted else row._replace(digest="")
    if row.version == drawn.version:
        row = row._replace(due=None, is_optional=False)
    else:
        # This late delivery may have overwritten a newer one, so nothing is known about what is on screen,
        # and any other delivery that is still on its way is out of date too.
        row = row._replace(due=row.due or now, digest="", version=row.version + 1)
    if row.nonce == drawn.nonce:  # No newer alert has come, so this one is spent.
        # A hand that was given up on ends the wait for it. A call that was given up on must not.
        has_told = row.alert is Alert.TURN and (posted or row.key.screen is not ScreenKind.PING)
        row = row._replace(alert=Alert.NONE, nonce=token_hex(10), told_at=now if has_told else row.told_at)
    db.execute(_SAVE, (*row[1:], *row.key))
    return None if row.due is None else Owed(row.key, row.lane, row.due)


def adopt(db: Db, key: Key, posted: Posted) -> None:
    """Record where a screen is, unless that is known."""
    query = "UPDATE outbox SET channel_id = ?, message_id = ?, posted_at = ?, digest = ? WHERE message_id IS NULL"
    db.execute(f"{query} AND {_KEY}", (*posted, *key))


def renew_nonce(db: Db, key: Key, now: float) -> Owed | None:
    row = db.execute(f"UPDATE outbox SET nonce = ?, due = ? WHERE {_KEY} RETURNING lane", (token_hex(10), now, *key))
    return next((Owed(key, lane, now) for (lane,) in row.fetchall()), None)


def postpone(db: Db, drawn: OutboxRow, until: float) -> Owed | None:
    """Unless the screen has changed since it was drawn."""
    query = f"UPDATE outbox SET due = iif(version = ?, ?, due) WHERE due IS NOT NULL AND {_KEY} RETURNING due"
    rows = db.execute(query, (drawn.version, until, *drawn.key)).fetchall()
    return Owed(drawn.key, drawn.lane, rows[0][0]) if rows else None


def all_owed(db: Db) -> list[Owed]:
    rows = db.execute("SELECT screen, subject, user_id, lane, due FROM outbox WHERE due IS NOT NULL")
    kinds = {kind.value: kind for kind in ScreenKind}
    return [
        Owed(Key(kinds[kind], subject, user), lane, due) for kind, subject, user, lane, due in rows if kind in kinds
    ]


def waiting_in_lane(db: Db, lane: int) -> list[Owed]:
    rows = db.execute("SELECT screen, subject, user_id, due FROM outbox WHERE due IS NOT NULL AND lane = ?", (lane,))
    kinds = {kind.value: kind for kind in ScreenKind}
    return [Owed(Key(kinds[kind], subject, user), lane, due) for kind, subject, user, due in rows if kind in kinds]


def owed_in_lane(db: Db, lane: int) -> int:
    count: int = db.execute("SELECT count(*) FROM outbox WHERE due IS NOT NULL AND lane = ?", (lane,)).fetchone()[0]
    return count


def cut_off(db: Db, at: float) -> None:
    """Bring back whatever is recorded as later than this."""
    db.execute("UPDATE outbox SET due = min(due, ?1), told_at = min(told_at, ?1) WHERE due > ?1 OR told_at > ?1", (at,))


def forget_digest(db: Db, key: Key) -> None:
    """The next delivery will not assume that the screen is still there."""
    db.execute(f"UPDATE outbox SET digest = '' WHERE {_KEY}", key)


def delete_about(db: Db, subject: Subject, number: int, user_id: int | None = None) -> None:
    """Forget every screen about one table, tournament and so on, or only one person's."""
    query = "DELETE FROM outbox WHERE screen = ? AND subject = ? AND user_id = coalesce(?, user_id)"
    db.executemany(query, [(kind, number, user_id) for kind in ScreenKind if kind.subject is subject])


def delete_for(db: Db, user_id: int) -> None:
    """Forget every screen that is one person's own."""
    db.execute("DELETE FROM outbox WHERE user_id = ?", (user_id,))


def forget_message(db: Db, key: Key) -> None:
    db.execute(f"UPDATE outbox SET message_id = NULL, digest = '' WHERE {_KEY}", key)


def call_off_alert(db: Db, key: Key) -> None:
    db.execute(f"UPDATE outbox SET alert = '' WHERE {_KEY}", key)


def shown_to(db: Db, kind: ScreenKind, subject: int) -> list[int]:
    """Everyone who has a message of this kind about that subject, or may have one on its way."""
    query = "SELECT user_id FROM outbox WHERE screen = ? AND subject = ? AND coalesce(message_id, due) IS NOT NULL"
    return [user_id for (user_id,) in db.execute(query, (kind, subject))]


def tables_notified_of(db: Db, user_id: int) -> list[int]:
    """Those whose Notify me notice the person still has."""
    query = "SELECT subject FROM outbox INDEXED BY notify_me_on_show"
    rows = db.execute(f"{query} WHERE screen = 'notify-me' AND message_id IS NOT NULL AND user_id = ?", (user_id,))
    return [table_id for (table_id,) in rows]
