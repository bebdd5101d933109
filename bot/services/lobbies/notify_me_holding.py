"""What Notify me keeps about a person or a server."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding, Swept
from bot.runtime.transaction import Transaction
from db import notify_me_choices
from db.database import Db


def _count(tx: Transaction, user_id: int) -> dict[str, int]:
    return {"notify_me": len(notify_me_choices.of(tx.db, user_id))}


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    choices = notify_me_choices.of(tx.db, user_id)
    return {"notify_me": [{"server": str(one.guild_id), "game": one.game, "pace": one.pace} for one in choices]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    notify_me_choices.remove(tx.db, person.user_id)


def _delete_server(db: Db, guild_id: int) -> Swept:
    return Swept(notify_me_choices.delete_server(db, guild_id))


NOTIFY_ME = Holding(
    sql_tables=("notify_me_choices",),
    count=_count,
    export=_export,
    forget=_forget,
    needs_settings_of=notify_me_choices.has_any,
    servers=notify_me_choices.servers,
    delete_server=_delete_server,
)
