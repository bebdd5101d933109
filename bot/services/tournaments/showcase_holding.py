"""What cups' Events and the champion's role keep about a person or a server."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from bot.services.community import showcase
from db import cup_events, role_holders, timers
from db.database import Db
from db.timers import TimerKind


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    held = role_holders.held_by(tx.db, user_id)
    return {"champion_roles": [{"server": str(one.guild_id), "role": str(one.role_id)} for one in held]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    """Their id stays for one try at taking the role back."""
    role_holders.mark_forgotten(tx.db, person.user_id)
    for held in role_holders.held_by(tx.db, person.user_id):
        showcase.review(tx, held.guild_id)


def _servers(db: Db) -> set[int]:
    return {*cup_events.servers(db), *role_holders.servers(db)}


def _delete_server(db: Db, guild_id: int) -> None:
    cup_events.delete_server(db, guild_id)
    role_holders.delete_server(db, guild_id)
    timers.take(db, TimerKind.SHOWCASE, guild_id)


SHOWCASE = Holding(
    sql_tables=("cup_events", "role_holders"),
    export=_export,
    forget=_forget,
    servers=_servers,
    delete_server=_delete_server,
)
