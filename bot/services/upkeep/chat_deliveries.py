"""What the outbox does differently in a chat, where a screen waits until someone's tap brings a token."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.tables import referee
from bot.services.tables.match import load
from db import chat_tables, outbox
from db.outbox import Alert, Key, OutboxRow, Posted
from db.screen_kinds import ScreenKind, Subject
from db.table_facts import Ending, Table
from engine.clock import DAY

SHARED = frozenset({ScreenKind.TABLE, ScreenKind.CLOSING, ScreenKind.PING, ScreenKind.INVITATION})
RESULT_KEEPS = 7 * DAY


def chat_table(tx: Transaction, key: Key) -> Table | None:
    """If this screen is about a chat's table, wherever it goes."""
    is_of_a_chat = key.screen.subject is Subject.TABLE and chat_tables.is_one(tx.db, key.subject)
    return load(tx, key.subject)[0] if is_of_a_chat else None


def table_of(tx: Transaction, key: Key) -> Table | None:
    """If this screen goes to a chat."""
    return chat_table(tx, key) if key.screen in SHARED else None


def needs_tokens(tx: Transaction, caller: Caller) -> bool:
    """Whether the caller's channel does. A table stays a chat's, as does its rematch, if its server adds the bot."""
    return caller.is_in_a_chat or (caller.guild_id is not None and chat_tables.any_in(tx.db, caller.channel_id))


def is_worth_posting(table: Table, row: OutboxRow, now: float) -> bool:
    """Of a table that has closed, only the result is still news, and only once."""
    if row.is_optional:
        return False
    if table.ended_at is None:
        return True
    return row.key.screen is ScreenKind.CLOSING and bool(row.alert) and now - table.ended_at < RESULT_KEEPS


def is_behind(tx: Transaction, table_id: int) -> bool:
    row = outbox.get(tx.db, Key(ScreenKind.TABLE, table_id))
    return row is not None and row.due is not None


def token_has_come(tx: Transaction, caller: Caller) -> None:
    """Whatever was waiting in the caller's chat is tried again."""
    for owed in outbox.waiting_in_lane(tx.db, caller.channel_id or 0):
        tx.owed[owed.key] = owed


def is_left_behind(tx: Transaction, caller: Caller, kind: ScreenKind, table_id: int, message_id: int) -> bool:
    """Whether a tapped message is a stale copy. One newer than the table on record was posted just before a kill."""
    if not chat_tables.is_one(tx.db, table_id):
        return False
    table, key = load(tx, table_id)[0], Key(kind, table_id)
    if not table.is_in_chat(caller.channel_id):
        return False
    if kind is ScreenKind.PING:
        calls = (outbox.get(tx.db, key._replace(user_id=user_id)) for user_id in table.people)
        return not any(call and call.message_id == message_id for call in calls)
    row = outbox.get(tx.db, key)
    if row is None or kind is ScreenKind.INVITATION:
        return row is None or row.message_id != message_id
    if message_id < (row.message_id or 0):
        return True
    if message_id != row.message_id:
        outbox.forget_message(tx.db, key)
        outbox.adopt(tx.db, key, Posted(row.lane, message_id, tx.now, ""))
    if message_id != row.message_id or table.ended_at:  # It may have closed when no token could show that.
        tx.touch_up(key)
    return False


def call_with_the_table(tx: Transaction, key: Key, _: Posted | None) -> None:
    table, _match = load(tx, key.subject)
    if table.channel_id and table.waiting_for == key.user_id:
        tx.owe(Key(ScreenKind.TABLE, table.id), table.channel_id, alert=Alert.TURN)


def close_unseen_lobby(tx: Transaction, key: Key) -> bool:
    """The server has hidden or blocked our message. False if the table has been seen, and so can wait."""
    table, row = table_of(tx, key), outbox.get(tx.db, Key(ScreenKind.TABLE, key.subject))
    if table is None or table.lobby is None or (row and row.message_id):
        return False
    referee.cancel(tx, table, Ending.CANCELLED, by=table.host_id)
    return True
