"""Strangers can reach the bot from any chat, so those tables have their own limits. docs/hosting.md states them."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import chat_switch
from db import chat_tables, tables
from db.table_facts import Table
from engine.clock import DAY

TABLES_PER_PERSON, TABLES_PER_CHAT, TABLES_IN_ALL = 10, 5, 2000  # Open at once, lobbies included.
ENDED_PER_DAY = 50  # Of one person, beyond which they open no more. It bounds what they can make us store.
GAMES_KEPT, LOBBIES_KEPT = 180 * DAY, 30 * DAY  # After they end, unless the operator keeps games for less.


def require_room_to_sit(tx: Transaction, caller: Caller, table: Table) -> None:
    if not table.kind.is_reached_by_tokens:
        return
    if sum(one.kind.is_reached_by_tokens for one in tables.open_for(tx.db, caller.id)) >= TABLES_PER_PERSON:
        raise RefusalError("too-many-chat-tables", most=TABLES_PER_PERSON)


def require_room_to_open(tx: Transaction, caller: Caller, table: Table) -> None:
    if not table.kind.is_reached_by_tokens:
        return
    if not chat_switch.is_on(tx):
        raise RefusalError("chats-are-off")
    require_room_to_sit(tx, caller, table)
    if chat_tables.count_ended_for(tx.db, caller.id, tx.now - DAY) >= ENDED_PER_DAY:
        raise RefusalError("too-many-chat-tables-today", most=ENDED_PER_DAY)
    beside = open_beside(tx, table)
    # Anyone may have one, or a stranger could fill a server's channel and keep everyone else from playing there.
    if len(beside) >= TABLES_PER_CHAT and any(caller.id in one.people for one in beside):
        raise RefusalError("chat-full", most=TABLES_PER_CHAT)
    if chat_tables.count_open(tx.db) >= TABLES_IN_ALL:
        raise RefusalError("chats-full")


def open_beside(tx: Transaction, table: Table) -> list[Table]:
    """The tables of the chat that this one is for."""
    return tables.open_in(tx.db, None, table.channel_id) if table.kind.is_reached_by_tokens else []
