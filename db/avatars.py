"""Which Discord avatar each person has. Only its hash is stored, with their settings."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from db.database import Db

EVERYWHERE = 0  # In place of a server's id, for the avatar that they have wherever they have set no other.


class Avatar(NamedTuple):
    user_id: int
    guild_id: int
    hash: str


def seen_in(db: Db, guild_id: int | None, user_ids: Iterable[int]) -> dict[int, Avatar]:
    """By person, as that server sees them. It reads no whole rows, since a tournament asks about hundreds."""
    rows = db.execute(
        """SELECT id, json_extract(facts, ?), json_extract(facts, ?) FROM people
        WHERE id IN (SELECT value FROM json_each(?)) AND json_valid(facts)""",
        (f'$.avatars."{guild_id or EVERYWHERE}"', f'$.avatars."{EVERYWHERE}"', json.dumps(list(user_ids))),
    )
    return {
        user_id: Avatar(user_id, guild_id if here and guild_id else EVERYWHERE, str(here or everywhere))
        for user_id, here, everywhere in rows
        if here or everywhere
    }
