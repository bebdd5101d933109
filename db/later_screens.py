"""The messages that a replaced database knew of, handed to the backup so that the next start can put them right."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from db import notes
from db.database import DAMAGED_FILE, Db
from db.screen_kinds import ScreenKind, Subject

_STILL_POSTED = "invitations still posted"
_ANNOUNCEMENTS = (ScreenKind.BULLETIN, ScreenKind.CLOSING)
_NONCE = "lower(hex(randomblob(10)))"


class ScreenPlace(NamedTuple):
    channel_id: int
    message_id: int
    posted_at: float
    screen: str
    subject: int
    user_id: int
    lane: int


class LaterScreens(NamedTuple):
    places: Collection[ScreenPlace] = ()
    invitations_posted: Collection[int] = ()  # By table.
    bulletins: Collection[tuple[int, int]] = ()  # Each one's number, and its tournament's.
    seasons: Collection[tuple[int, int]] = ()  # Each one's number, and its series'.


def read(db: Db) -> LaterScreens:
    columns = ", ".join(ScreenPlace._fields)
    places = [ScreenPlace(*row) for row in _readable(db, f"SELECT {columns} FROM outbox WHERE message_id")]
    invitations = [one.subject for one in places if one.screen == ScreenKind.INVITATION]
    # If it was itself restored and never started, its rows are a backup's, and only the note is up to date.
    # json() makes a garbled note an error of SQLite's, which is passed over like any other damage.
    for (noted,) in _readable(db, "SELECT json(value) FROM notes WHERE name = ?", _STILL_POSTED):
        invitations = json.loads(noted)
    bulletins = list(_readable(db, "SELECT id, tournament_id FROM bulletins"))
    seasons = list(_readable(db, "SELECT id, series_id FROM seasons"))
    return LaterScreens(places, invitations, bulletins, seasons)


def _readable(db: Db, query: str, *parameters: str) -> Iterator[Any]:
    """A database is often replaced because it is damaged, and the rows before a bad page are still worth having."""
    with suppress(*DAMAGED_FILE):
        yield from db.execute(query, parameters)


def hand_over(db: Db, later: LaterScreens, open_tables: Collection[int], open_tournaments: Collection[int]) -> None:
    _spend_alerts(db, later.places)  # First, while the backup's own message ids are there to compare.
    _move_screens(db, later.places)
    _add_new_screens(db, later.places, set(open_tables), set(open_tournaments))
    notes.put(db, _STILL_POSTED, json.dumps(later.invitations_posted))
    # A call that was owed may have gone since. Discord would answer its nonce with that message, and ring nobody.
    db.execute(f"UPDATE outbox SET nonce = {_NONCE} WHERE screen = ?", (ScreenKind.PING,))


def _spend_alerts(db: Db, places: Collection[ScreenPlace]) -> None:
    """An announcement that the backup still owes, and that has gone out since, needs only an edit."""
    db.executemany(
        "UPDATE outbox SET alert = '' WHERE screen = ? AND subject = ? AND message_id IS NOT ?",
        [(one.screen, one.subject, one.message_id) for one in places if one.screen in _ANNOUNCEMENTS],
    )


def _move_screens(db: Db, places: Collection[ScreenPlace]) -> None:
    """So that redrawing a screen replaces the message that people have now, with its buttons for undone turns."""
    db.executemany(
        "UPDATE outbox SET channel_id = ?, message_id = ?, posted_at = ?"
        " WHERE screen = ? AND subject = ? AND user_id = ? AND lane = ?",
        places,
    )


def _add_new_screens(db: Db, places: Collection[ScreenPlace], open_tables: set[int], open_cups: set[int]) -> None:
    """What an open table or cup first showed after the backup, such as the hands of what is now a lobby again."""
    # An older backup has Notify me under another name, and its migration would collide with a second row.
    of_tables = {kind for kind in ScreenKind if kind.subject is Subject.TABLE} - {ScreenKind.NOTIFY_ME}
    subjects: dict[str, set[int]] = {**dict.fromkeys(of_tables, open_tables), ScreenKind.ENTRANT: open_cups}
    db.executemany(
        f"INSERT OR IGNORE INTO outbox ({', '.join(ScreenPlace._fields)}, alert, nonce)"
        f" VALUES (?, ?, ?, ?, ?, ?, ?, '', {_NONCE})",
        [one for one in places if one.subject in subjects.get(one.screen, ())],
    )


def take_down_undone_news(
    db: Db, later: LaterScreens, open_tournaments: Collection[int], last_series: int, now: float
) -> None:
    """What a cup or a season that is going on again has announced since the backup, such as its winner."""
    revived = set(open_tournaments)
    subjects: dict[str, set[int]] = {
        ScreenKind.BULLETIN: {number for number, tournament_id in later.bulletins if tournament_id in revived},
        ScreenKind.CHAMPION: {number for number, series_id in later.seasons if series_id <= last_series},
    }
    in_backup = "SELECT 1 FROM outbox WHERE screen = ? AND subject = ?"
    for one in later.places:
        if (
            one.subject in subjects.get(one.screen, ())
            and not db.execute(in_backup, (one.screen, one.subject)).fetchone()
        ):
            db.execute(
                "INSERT OR IGNORE INTO outbox (screen, subject, user_id, lane, due, alert, nonce)"
                f" VALUES (?, ?, 0, ?, ?, '', {_NONCE})",
                (ScreenKind.TAKE_DOWN, one.message_id, one.channel_id, now),
            )


def take_invitations_still_posted(db: Db) -> set[int]:
    """The tables whose invitation the replaced database knew to be on show."""
    rows = db.execute("DELETE FROM notes WHERE name = ? RETURNING value", (_STILL_POSTED,)).fetchall()
    return {table_id for (value,) in rows for table_id in json.loads(value)}
