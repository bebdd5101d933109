"""Each server's settings."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from db import outbox
from db.database import Db, numbers, readable
from db.screen_kinds import Subject
from engine.clock import Pace, day_at

NO_SERVER = 0
USUAL_ZONE = "UTC"


@dataclass(slots=True)
class Server:
    id: int
    rules: str = "standard"
    pace: Pace = Pace.DAY
    channels: list[int] = field(default_factory=list)  # Where games may start; empty means anywhere.
    own_dogs: bool = True
    organiser_role: int | None = None
    language: str = ""  # Empty: each table follows its host.
    pictures: bool = True
    log_channel: int | None = None
    locale: str = ""  # Its own Discord setting, when the bot arrived.
    welcomed_at: float = 0
    zone: str = USUAL_ZONE  # Where its days and months begin.
    excused_days: tuple[int, int] | None = None  # The first and last that its latest change of zone excuses.
    champion_role: int = 0

    def day_at(self, at: float) -> int:
        return day_at(at, self.zone)


_SERVER = TypeAdapter(Server)


def get(db: Db, guild_id: int | None) -> Server:
    """The defaults, for a DM, a server that has set nothing, or one whose row is damaged."""
    rows = db.execute("SELECT id, facts FROM servers WHERE id = ?", (guild_id,)).fetchall()
    return next(iter(readable(_SERVER, "server", rows)), None) or Server(guild_id or NO_SERVER)


def save(db: Db, server: Server) -> None:
    db.execute("INSERT OR REPLACE INTO servers VALUES (?, ?)", (server.id, _SERVER.dump_json(server).decode()))


def departed(db: Db) -> dict[int, float]:
    return dict(db.execute("SELECT guild_id, since FROM departed_servers"))


def is_departed(db: Db, guild_id: int) -> bool:
    return db.execute("SELECT 1 FROM departed_servers WHERE guild_id = ?", (guild_id,)).fetchone() is not None


def mark_departed(db: Db, guild_id: int, since: float) -> None:
    db.execute("INSERT OR IGNORE INTO departed_servers VALUES (?, ?)", (guild_id, since))


def mark_present(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM departed_servers WHERE guild_id = ?", (guild_id,))


def with_settings(db: Db) -> list[int]:
    return numbers(db, "SELECT id FROM servers")


def delete(db: Db, guild_id: int) -> None:
    db.execute("DELETE FROM servers WHERE id = ?", (guild_id,))
    db.execute("DELETE FROM departed_servers WHERE guild_id = ?", (guild_id,))
    outbox.delete_about(db, Subject.SERVER, guild_id)
