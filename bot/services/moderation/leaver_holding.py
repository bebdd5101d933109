"""What is kept about who has left which server."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import leavers


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {"servers_left": [str(guild_id) for guild_id in leavers.servers_left_by(tx.db, user_id)]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    leavers.forget(tx.db, person.user_id)


LEAVERS = Holding(
    sql_tables=("leavers",),
    export=_export,
    forget=_forget,
    servers=leavers.servers,
    delete_server=leavers.delete_server,
)
