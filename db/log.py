"""Each table's log: its moves, and who held each seat when."""

import json
from typing import Literal, NamedTuple

from db.database import Db, reading_table
from engine.contract import Event, Move, Seat

MadeBy = Literal["person", "plan", "timeout", "computer"]


class Entry(NamedTuple):
    number: int
    seat: Seat
    made_by: MadeBy
    move: Move
    events: tuple[Event, ...]


class Sitting(NamedTuple):
    seat: Seat
    user_id: int | None
    from_move: int


def add(db: Db, table_id: int, entry: Entry, at: float) -> None:
    """The primary key refuses a second move with the same number."""
    row = (table_id, entry.number, entry.seat, entry.made_by, str(entry.move), _compact(entry.events), at)
    db.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", row)


_compact = json.JSONEncoder(separators=(",", ":")).encode


def since(db: Db, table_id: int, first: int = 0) -> list[Entry]:
    query = "SELECT number, seat, made_by, move, events FROM moves WHERE table_id = ? AND number >= ? ORDER BY number"
    with reading_table(table_id):
        return [
            Entry(number, seat, made_by, Move.parse(move), _events(events))
            for number, seat, made_by, move, events in db.execute(query, (table_id, first)).fetchall()
        ]


def _events(text: str) -> tuple[Event, ...]:
    return tuple(Event(kind, seat, tuple(details), audience) for kind, seat, details, audience in json.loads(text))


def add_sitting(db: Db, table_id: int, sitting: Sitting, at: float) -> None:
    db.execute("INSERT INTO sittings VALUES (?, ?, ?, ?, ?)", (table_id, *sitting, at))


def sittings(db: Db, table_id: int) -> list[Sitting]:
    query = "SELECT seat, user_id, from_move FROM sittings WHERE table_id = ? ORDER BY rowid"
    return [Sitting(*row) for row in db.execute(query, (table_id,))]
