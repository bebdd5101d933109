"""People's own settings, and servers'."""

from dataclasses import asdict
from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import people, servers


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {"settings": {**asdict(people.get(tx.db, user_id)), "id": str(user_id)}}


def _forget(tx: Transaction, person: Forgotten) -> None:
    people.delete(tx.db, person.user_id)


SETTINGS = Holding(
    sql_tables=("people", "servers", "departed_servers"),
    export=_export,
    forget=_forget,
    servers=servers.with_settings,
    delete_server=servers.delete,
)
