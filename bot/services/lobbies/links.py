"""Where to find a table, for a message that links to it."""

from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.services.tables import clocks, notices
from db import outbox
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.table_facts import Table


class Listed(NamedTuple):
    """A table, its deadline, and where to find it: its own message, or else the caller's hand by DM."""

    table: Table
    deadline: float | None
    guild_id: int | None = None
    channel_id: int | None = None
    message_id: int | None = None


def locate(tx: Transaction, user_id: int, table: Table) -> Listed:
    deadline = clocks.deadline(tx, table)
    row = outbox.get(tx.db, Key(ScreenKind.TABLE, table.id) if table.channel_id else notices.hand_key(table, user_id))
    if table.channel_id:
        message_id = row.message_id if row and row.channel_id == table.channel_id else None
        return Listed(table, deadline, table.channel_guild_id, table.channel_id, message_id)
    return Listed(table, deadline, None, row.channel_id, row.message_id) if row else Listed(table, deadline)
