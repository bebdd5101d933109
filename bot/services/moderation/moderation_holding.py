"""What bans and the moderators' log keep about a person or a server."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import moderation


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {"banned_in": [str(guild_id) for guild_id in moderation.servers_banning(tx.db, user_id)]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    moderation.forget_name(tx.db, person.user_id)


# It forgets only names. Deleting one's data must not lift a ban, nor keep an act out of the log channel.
# An act is deleted anyway, as soon as it has been posted or given up on.
MODERATION = Holding(
    sql_tables=("bans", "mod_acts"),
    export=_export,
    forget=_forget,
    servers=moderation.servers,
    delete_server=moderation.delete_server,
)
