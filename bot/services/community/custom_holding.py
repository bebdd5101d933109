"""What own dogs and blank cards keep about a person or a server."""

from base64 import b64encode
from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from bot.services.community.customs import restyle_tables
from db import customs
from db.customs import Custom


def _count(tx: Transaction, user_id: int) -> dict[str, int]:
    return {"dogs": len(customs.servers_with_dog_of(tx.db, user_id))}


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    dogs = []
    for guild_id in customs.servers_with_dog_of(tx.db, user_id):
        dogs += [_export_dog(tx, dog) for dog in customs.owned_by(tx.db, guild_id, user_id)]
    return {"dogs": dogs}


def _export_dog(tx: Transaction, dog: Custom) -> dict[str, Any]:
    photo = customs.photo(tx.db, dog.photo_id)
    return {"name": dog.name, "over": dog.slot, "photo_jpeg_base64": b64encode(photo.jpeg).decode() if photo else None}


def _forget(tx: Transaction, person: Forgotten) -> None:
    for guild_id in customs.servers_with_dog_of(tx.db, person.user_id):
        customs.remove(tx.db, guild_id, person.user_id)
        restyle_tables(tx, guild_id)


CUSTOMS = Holding(
    sql_tables=("customs", "photos"),
    count=_count,
    export=_export,
    forget=_forget,
    servers=customs.servers,
    delete_server=customs.delete_server,
)
