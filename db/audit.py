"""Finds the rows that can no longer be read."""

from collections.abc import Iterator

from pydantic import TypeAdapter, ValidationError

from db.customs import Custom
from db.dailies import Daily
from db.database import Db
from db.outbox import Alert
from db.people import Person
from db.series import Series
from db.servers import Server
from db.tournament_facts import Bulletin, Pairing, Tournament

_KINDS: dict[str, tuple[str, type]] = {
    "Person": ("id, facts FROM people", Person),
    "Server": ("id, facts FROM servers", Server),
    "A card or dog of server": ("guild_id, facts FROM customs", Custom),
    "Tournament": ("id, facts FROM tournaments", Tournament),
    "Series": ("id, facts FROM series", Series),
    "Daily deal": ("id, facts FROM dailies", Daily),
    "A pairing of tournament": ("tournament_id, facts FROM pairings", Pairing),
    "A bulletin of tournament": ("tournament_id, facts FROM bulletins", Bulletin),
}


_OTHER_CHECKS = {
    "Person": "SELECT id FROM people WHERE iif(json_valid(facts), json_extract(facts, '$.id') != id, 0)",
    "An owed screen of": f"SELECT subject FROM outbox WHERE alert NOT IN {tuple(alert.value for alert in Alert)}",
    "A ratings correction of server": "SELECT guild_id FROM corrections WHERE NOT json_valid(places)",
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
    for kind, query in _OTHER_CHECKS.items():
        for (number,) in db.execute(query):
            yield f"{kind} {number} cannot be read."
