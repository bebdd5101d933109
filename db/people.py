"""What the bot remembers about a person, apart from their games."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from db.database import Db
from engine.clock import QuietHours


@dataclass(slots=True)
class Person:
    id: int
    dm_channel_id: int | None = None
    dms_closed: bool = False
    told_how_to_open_dms: bool = False
    offered_settings: bool = False
    zone: str | None = None
    quiet_hours: tuple[int, int] = (0, 0)
    reminders: bool = True
    away_until: float = 0
    nudged_at: float = 0
    locale: str = ""  # Of their Discord, as last seen. Empty until they first sit down.
    language: str = ""  # Their own choice, which wins.
    pictures: bool = True
    has_played: list[str] = field(default_factory=list)

    @property
    def speaks(self) -> str:
        return self.language or self.locale

    @property
    def quiet(self) -> QuietHours | None:
        start, end = self.quiet_hours
        return QuietHours(self.zone, start, end) if self.zone and start != end else None


_PERSON = TypeAdapter(Person)


def get(db: Db, user_id: int) -> Person:
    row = db.execute("SELECT facts FROM people WHERE id = ?", (user_id,)).fetchone()
    return _PERSON.validate_json(row[0]) if row else Person(user_id)


def save(db: Db, person: Person) -> None:
    db.execute("INSERT OR REPLACE INTO people VALUES (?, ?)", (person.id, _PERSON.dump_json(person).decode()))
