"""Finds the rows that can no longer be read."""

from collections.abc import Iterator

from pydantic import TypeAdapter, ValidationError

from db.customs import Custom
from db.database import Db
from db.people import Person
from db.servers import Server
from db.tournaments import Bulletin, Pairing, Tournament

_KINDS: dict[str, tuple[str, type]] = {
    "Person": ("id, facts FROM people", Person),
    "Server": ("id, facts FROM servers", Server),
    "A card or dog of server": ("guild_id, facts FROM customs", Custom),
    "Tournament": ("id, facts FROM tournaments", Tournament),
    "A pairing of tournament": ("tournament_id, facts FROM pairings", Pairing),
    "A bulletin of tournament": ("tournament_id, facts FROM bulletins", Bulletin),
}


def unreadable_rows(db: Db) -> Iterator[str]:
    """A sentence for each, apart from tables, which are replayed."""
    for kind, (source, model) in _KINDS.items():
        adapter: TypeAdapter[object] = TypeAdapter(model)
        for number, facts in db.execute(f"SELECT {source}"):
            try:
                adapter.validate_json(facts)
            except ValidationError:
                yield f"{kind} {number} cannot be read."
