"""Which languages some people read, as far as the bot has seen. Each question is one statement."""

import json
from collections.abc import Iterable

from db.database import Db

RECENT_TABLES = 50

_READ_BY = """
    SELECT DISTINCT coalesce(nullif(json_extract(facts, '$.language'), ''), json_extract(facts, '$.locale'))
    FROM people WHERE json_valid(facts) AND id IN
"""
_LISTED = _READ_BY + "(SELECT value FROM json_each(?))"
_LATELY_SEATED = (
    _READ_BY
    + """(
        SELECT user_id FROM members WHERE table_id IN (
            SELECT id FROM tables WHERE guild_id = :guild AND ended_at IS NULL
        )
        UNION ALL
        SELECT user_id FROM sittings WHERE table_id IN (
            SELECT id FROM tables WHERE guild_id = :guild AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT :most
        )
    )"""
)


def _known(rows: Iterable[tuple[object]]) -> frozenset[str]:
    return frozenset(locale for (locale,) in rows if locale and isinstance(locale, str))


def of_people(db: Db, user_ids: Iterable[int]) -> frozenset[str]:
    return _known(db.execute(_LISTED, (json.dumps([*user_ids]),)))


def in_server(db: Db, guild_id: int | None) -> frozenset[str]:
    """Of those who have a seat there, or had one lately."""
    return _known(db.execute(_LATELY_SEATED, {"guild": guild_id, "most": RECENT_TABLES}))
