"""What the bot remembers about a person, apart from their games."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from db import outbox
from db.database import Db, readable
from db.screen_kinds import Subject
from engine.clock import QuietHours, zone_named


@dataclass(slots=True)
class Person:
    id: int
    dm_channel_id: int | None = None
    dms_closed: bool = False
    unreached_at: float = 0  # When a DM about a chat's game was refused, which says nothing of their settings.
    told_how_to_open_dms: bool = False
    offered_settings: bool = False
    zone: str | None = None
    quiet_hours: tuple[int, int] = (0, 0)
    declined_quiet_hours: bool = False
    reminders: bool = True
    away_until: float = 0
    nudged_at: float = 0
    shared_at: dict[str, float] = field(default_factory=dict)  # By kind of thing.
    alerted_at: float = 0  # Their last Notify me notice. Exports have it under this name.
    locale: str = ""  # Of their Discord, as last seen. Empty until they first sit down.
    language: str = ""  # Their own choice, which wins.
    pictures: bool = True
    voice: str = ""  # A `Voice`, if they have chosen one.
    reactions: bool = True  # Whether they see other people's.
    has_played: list[str] = field(default_factory=list)
    rung_at: float = 0  # For a slow game, unless they have done anything since.
    has_missed_a_turn: bool = False  # And done nothing since, so a reserve of theirs waits to be given back.
    avatars: dict[int, str] = field(default_factory=dict)  # Hashes, by server. See `db/avatars.py`.

    def __post_init__(self) -> None:
        try:
            if self.zone:
                zone_named(self.zone)
        except (LookupError, OSError):
            raise ValueError("no such time zone") from None

    @property
    def speaks(self) -> str:
        return self.language or self.locale

    @property
    def takes_dms(self) -> bool:
        """They have used the bot, and have refused no DM since."""
        return bool(self.locale) and not self.dms_closed

    @property
    def quiet(self) -> QuietHours | None:
        start, end = self.quiet_hours
        return QuietHours(self.zone, start, end) if self.zone and start != end else None


class UnreadablePerson(Person):
    """The defaults, standing in for a damaged row. Nothing but the person's own `/settings` replaces that row."""


_PERSON = TypeAdapter(Person)


def get(db: Db, user_id: int) -> Person:
    rows = db.execute("SELECT id, facts FROM people WHERE id = ?", (user_id,)).fetchall()
    if not rows:
        return Person(user_id)
    found = readable(_PERSON, "person", rows)
    return found[0] if found and found[0].id == user_id else UnreadablePerson(user_id)


def amend(db: Db, person: Person) -> None:
    """Like `save`, but it never brings back someone who has been forgotten."""
    if db.execute("SELECT 1 FROM people WHERE id = ?", (person.id,)).fetchone():
        save(db, person)


def save(db: Db, person: Person) -> None:
    if not isinstance(person, UnreadablePerson):
        db.execute("INSERT OR REPLACE INTO people VALUES (?, ?)", (person.id, _PERSON.dump_json(person).decode()))


def delete(db: Db, user_id: int) -> None:
    db.execute("DELETE FROM people WHERE id = ?", (user_id,))
    outbox.delete_about(db, Subject.PERSON, 0, user_id)
