"""Deleting messages that nothing keeps true any more: a forgotten person's, and those replaced during a rush."""

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import outbox, take_downs
from db.outbox import Key, Posted
from db.screen_kinds import ScreenKind, Subject

SPREAD = 181  # Seconds. A prime, so that every part of a message's id counts.


def owe(tx: Transaction, channel_id: int, message_id: int) -> None:
    """The row names the message and its channel, and not the person."""
    tx.owe(Key(ScreenKind.TAKE_DOWN, message_id), channel_id)


def owe_after_the_rush(tx: Transaction, channel_id: int, message_id: int) -> None:
    """Other people's turns need the request more. These are spread out, or they would come back as a second rush."""
    tx.owe(Key(ScreenKind.TAKE_DOWN, message_id), channel_id, delay=message_id % SPREAD)


def done(tx: Transaction, key: Key, _: Posted | None) -> None:
    outbox.delete_about(tx.db, Subject.MESSAGE, key.subject)


def _forget(tx: Transaction, person: Forgotten) -> None:
    for channel_id, message_id in take_downs.on_show_for(tx.db, person.user_id):
        owe(tx, channel_id, message_id)


MESSAGES_ON_SHOW = Holding(sql_tables=(), forget=_forget)
