"""What people have added to the boxes: blank cards filled in, and their own dogs."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter

from db.database import Db, numbers, readable

SERVER = 0  # The owner of what belongs to the whole server.


@dataclass(frozen=True, slots=True)
class Custom:
    game: str
    slot: str
    name: str
    owner_id: int = SERVER
    emoji: str = ""
    effects: tuple[str, ...] = ()
    photo_id: int | None = None


@dataclass(frozen=True, slots=True)
class Photo:
    id: int
    jpeg: bytes = field(repr=False, compare=False)


_CUSTOM = TypeAdapter(Custom)


def add(db: Db, guild_id: int, custom: Custom) -> None:
    key = (guild_id, custom.owner_id, custom.game, custom.slot)
    db.execute(
        "INSERT INTO customs VALUES (?, ?, ?, ?, ?, ?)", (*key, custom.photo_id, _CUSTOM.dump_json(custom).decode())
    )


def remove(db: Db, guild_id: int, owner_id: int, slot: str | None = None) -> bool:
    query = "DELETE FROM customs WHERE guild_id = ? AND owner_id = ? AND slot = coalesce(?, slot)"
    return db.execute(query, (guild_id, owner_id, slot)).rowcount > 0


def owned_by(db: Db, guild_id: int | None, owner_id: int | None) -> list[Custom]:
    rows = db.execute(
        "SELECT guild_id, facts FROM customs WHERE guild_id = ? AND owner_id = ? ORDER BY slot", (guild_id, owner_id)
    )
    return readable(_CUSTOM, "a custom of server", rows)


def of_members(db: Db, guild_id: int | None) -> list[Custom]:
    rows = db.execute("SELECT guild_id, facts FROM customs WHERE guild_id = ? AND owner_id != ?", (guild_id, SERVER))
    return readable(_CUSTOM, "a custom of server", rows)


def add_photo(db: Db, jpeg: bytes) -> int | None:
    return db.execute("INSERT INTO photos (jpeg) VALUES (?)", (jpeg,)).lastrowid


def photo(db: Db, photo_id: int | None) -> Photo | None:
    row = db.execute("SELECT id, jpeg FROM photos WHERE id = ?", (photo_id,)).fetchone()
    return Photo(*row) if row else None


def servers_with_dog_of(db: Db, user_id: int) -> list[int]:
    return numbers(db, "SELECT guild_id FROM customs WHERE owner_id = ?", user_id)


def servers(db: Db) -> list[int]:
    return numbers(db, "SELECT DISTINCT guild_id FROM customs")


def delete_server(db: Db, guild_id: int) -> None:
    """A trigger deletes the photos."""
    db.execute("DELETE FROM customs WHERE guild_id = ?", (guild_id,))
