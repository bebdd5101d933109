"""What bans and the moderators' log keep about a person or a server."""

from typing import Any

from bot.runtime.holding import Holding
from bot.runtime.transaction import Transaction
from db import moderation


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {"banned_in": [str(guild_id) for guild_id in moderation.servers_banning(tx.db, user_id)]}


# It forgets nobody. Deleting one's data must not lift a ban, nor keep an act out of the log channel.
# An act is deleted anyway, as soon as it has been posted or given up on.
MODERATION = Holding(
    sql_tables=("bans", "mod_acts"),
    export=_export,
    servers=moderation.servers,
    delete_server=moderation.delete_server,
)
