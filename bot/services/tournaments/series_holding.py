"""What series, their seasons and trophies keep about a person or a server."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import series, series_erasure, trophies
from db.database import Db


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {
        "series_organised": [one.model.terms.name for one in series.organised_by(tx.db, user_id)],
        "season_places": [
            {"tournament": one.cup, "name": one.name, "place": one.place, "field": one.field}
            for one in series.finishes_of(tx.db, user_id)
        ],
        "trophies": [
            {"server": str(one.guild_id), "kind": one.kind, "title": one.title, "name": one.name, "at": one.at}
            for one in trophies.won_by(tx.db, user_id)
        ],
    }


def _forget(tx: Transaction, person: Forgotten) -> None:
    series_erasure.forget(tx.db, person.user_id, person.stand_in)
    trophies.forget(tx.db, person.user_id, person.stand_in)


def _servers(db: Db) -> set[int]:
    return {*series_erasure.servers(db), *trophies.servers(db)}


def _delete_server(db: Db, guild_id: int) -> None:
    series_erasure.delete_server(db, guild_id)
    trophies.delete_server(db, guild_id)


SERIES = Holding(
    sql_tables=("series", "seasons", "finishes", "trophies"),
    export=_export,
    forget=_forget,
    servers=_servers,
    delete_server=_delete_server,
)
