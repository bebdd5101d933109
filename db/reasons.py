"""The reasons that organisers have given for their rulings, which are free text and may name people."""

import re
from collections.abc import Iterable

from db.database import Db
from db.tournament_facts import Tournament


def concerning(db: Db, tournament: Tournament, user_id: int) -> dict[int, str]:
    """By bulletin: those that the person gave, those of a ruling that names them, and those with their name in."""
    query = """
        SELECT id, json_extract(facts, '$.reason'), json_extract(facts, '$.by') = ?2,
            EXISTS (SELECT 1 FROM json_each(facts, '$.players') WHERE value = ?3)
        FROM bulletins
        WHERE tournament_id = ?1 AND iif(json_valid(facts), json_extract(facts, '$.reason') != '', 0) ORDER BY id
    """
    player = tournament.player_of(user_id)
    name = "" if player is None else tournament.entrants[player].name

    def has_their_name(reason: str) -> bool:
        return bool(name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", reason, re.IGNORECASE))

    rows = db.execute(query, (tournament.id, user_id, player))
    return {
        number: reason for number, reason, gave_it, is_named in rows if gave_it or is_named or has_their_name(reason)
    }


def erase(db: Db, bulletin_ids: Iterable[int]) -> None:
    query = "UPDATE bulletins SET facts = json_set(facts, '$.reason', '') WHERE id = ?"
    db.executemany(query, [(number,) for number in bulletin_ids])
