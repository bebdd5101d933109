"""What ratings keep about a person or a server."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from bot.services.results import repeats
from db import rating_erasure


def _count(tx: Transaction, user_id: int) -> dict[str, int]:
    return {"ratings": len(rating_erasure.of(tx.db, user_id))}


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {
        "ratings": [
            {"server": str(guild_id), "game": game, "name": name, "score": score, "games": games, "wins": wins}
            for guild_id, game, name, score, games, wins in rating_erasure.of(tx.db, user_id)
        ]
    }


def _forget(tx: Transaction, person: Forgotten) -> None:
    repeats.remember(tx, person)
    rating_erasure.forget(tx.db, person.user_id, person.stand_in)


RATINGS = Holding(
    sql_tables=("ratings", "placings", "corrections", "carried_ratings"),
    count=_count,
    export=_export,
    forget=_forget,
    servers=rating_erasure.servers,
    delete_server=rating_erasure.delete_server,
)
