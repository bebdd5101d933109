"""Each table's log: its moves, and who held each seat when."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from db.database import Db, decoding
from engine.contract import Event, Move, Seat, Viewer, visible_to

MadeBy = Literal["person", "plan", "timeout", "computer"]


class Entry(NamedTuple):
    number: int
    seat: Seat
    made_by: MadeBy
    move: Move
    events: tuple[Event, ...]

    def seen_by(self, viewer: Viewer) -> "Entry":
        return Entry(*self[:-1], visible_to(viewer, self.events))


class Sitting(NamedTuple):
    seat: Seat
    user_id: int | None
    from_move: int


_EVENTS = TypeAdapter(tuple[Event, ...])
_ENTRIES = TypeAdapter(tuple[Entry, ...])


def add(db: Db, table_id: int, entry: Entry, at: float) -> None:
    """The primary key refuses a second move with the same number."""
    row = (table_id, entry.number, entry.seat, entry.made_by, str(entry.move), to_json(entry.events).decode(), at)
    db.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def since(db: Db, table_id: int, first: int = 0) -> list[Entry]:
    query = "SELECT number, seat, made_by, move, events FROM moves WHERE table_id = ? AND number >= ? ORDER BY number"
    with decoding("table", table_id):
        return [_entry(*row) for row in db.execute(query, (table_id, first)).fetchall()]


@lru_cache(maxsize=4096)  # Each move is read again for every screen that tells of it.
def _entry(number: int, seat: Seat, made_by: MadeBy, move: str, events: str) -> Entry:
    return Entry(number, seat, made_by, Move.parse(move), _EVENTS.validate_json(events))


def packed(entries: tuple[Entry, ...]) -> str:
    return _ENTRIES.dump_json(entries).decode()


@lru_cache(maxsize=64)
def unpacked(text: str) -> tuple[Entry, ...]:
    return _ENTRIES.validate_json(text)


def add_sitting(db: Db, table_id: int, sitting: Sitting, at: float) -> None:
    db.execute("INSERT INTO sittings VALUES (?, ?, ?, ?, ?)", (table_id, *sitting, at))


def sittings(db: Db, table_id: int) -> list[Sitting]:
    query = "SELECT seat, user_id, from_move FROM sittings WHERE table_id = ? ORDER BY rowid"
    return [Sitting(*row) for row in db.execute(query, (table_id,))]


def sitters(db: Db, table_id: int) -> list[int]:
    """Everyone who has held a seat since the deal, apart from those who have been forgotten."""
    return [one.user_id for one in sittings(db, table_id) if one.user_id and one.user_id > 0]
