"""Whether a person may have to do with a server, or with one of its tables."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import blocks, leavers, moderation
from db.table_facts import Table


def require_welcome(tx: Transaction, guild_id: int | None, user_id: int) -> None:
    if moderation.is_banned(tx.db, guild_id, user_id):
        raise RefusalError("banned")
    require_member(tx, guild_id, user_id)


def require_member(tx: Transaction, guild_id: int | None, user_id: int) -> None:
    if leavers.has_left(tx.db, guild_id, user_id):
        raise RefusalError("left-server")


def require_reach(caller: Caller, table: Table) -> None:
    """A table is in reach from its own server and from the bot's DMs, and for its players from anywhere."""
    if caller.id not in table.people:
        _require_right_place(caller, table)


def _require_right_place(caller: Caller, table: Table) -> None:
    if table.kind.is_solo:
        raise RefusalError("not-seated", table=str(table.id))
    if not (table.is_shown_in(caller.guild_id) or caller.is_alone_with_bot):
        raise RefusalError("table-elsewhere", table=str(table.id))


def require_entry(tx: Transaction, caller: Caller, table: Table) -> None:
    """What anyone needs in order to sit down where this table is: the server, a welcome there, and the channel."""
    _require_right_place(caller, table)
    require_welcome(tx, table.guild_id, caller.id)
    if is_hidden_from(caller, table):
        raise RefusalError("channel-hidden")


def is_hidden_from(caller: Caller, table: Table) -> bool:
    channel_id = table.kind.parent_id or table.channel_id
    return channel_id is not None and caller.cannot_see(channel_id)


def gets_on_with(tx: Transaction, guild_id: int | None, user_id: int, others: list[int]) -> bool:
    """They are welcome in the server, and no block stands between them and the others. Never say which it was."""
    return not (
        moderation.is_banned(tx.db, guild_id, user_id)
        or leavers.has_left(tx.db, guild_id, user_id)
        or blocks.any_between(tx.db, user_id, others)
    )
