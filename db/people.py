"""What the bot remembers about a person, apart from their games."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from db.database import Db


@dataclass(slots=True)
class Person:
    id: int
    dm_channel_id: int | None = None
    dms_closed: bool = False
    told_how_to_open_dms: bool = False


_PERSON = TypeAdapter(Person)


def get(db: Db, user_id: int) -> Person:
    row = db.execute("SELECT facts FROM people WHERE id = ?", (user_id,)).fetchone()
    return _PERSON.validate_json(row[0]) if row else Person(user_id)


def save(db: Db, person: Person) -> None:
    db.execute("INSERT OR REPLACE INTO people VALUES (?, ?)", (person.id, _PERSON.dump_json(person).decode()))
