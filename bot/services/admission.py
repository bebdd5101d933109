"""Who may sit where. A refusal never says that someone has blocked someone."""

from bot.runtime.caller import Caller, mark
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


def may_be_invited(tx: Transaction, table: Table, user_id: int) -> bool:
    return not (
        moderation.is_banned(tx.db, table.guild_id, user_id)
        or leavers.has_left(tx.db, table.guild_id, user_id)
        or blocks.any_between(tx.db, user_id, [*table.people, *table.invited])
    )


def may_sit(tx: Transaction, table: Table, user_id: int) -> bool:
    their_mark = mark(user_id, table.id)
    is_open = their_mark not in table.barred and (not table.kind.is_private or their_mark in table.ever_invited)
    return is_open and may_be_invited(tx, table, user_id)


def require_may_sit(tx: Transaction, table: Table, caller: Caller) -> None:
    require_welcome(tx, table.guild_id, caller.id)
    if not may_sit(tx, table, caller.id):
        raise RefusalError("invite-only" if table.kind.is_private else "not-open-to-you")
