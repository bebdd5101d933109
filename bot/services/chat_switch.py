"""Whether games may be started in chats that do not have the bot. The operator decides, by allowing user installs."""

from bot.runtime.transaction import Transaction
from db import notes

_NOTE = "chat-games"


def is_on(tx: Transaction) -> bool:
    """Ask only before starting something new: a game under way can be finished either way."""
    return notes.get(tx.db, _NOTE) == "on"


def turn(tx: Transaction, *, on: bool) -> None:
    if on != is_on(tx):
        notes.put(tx.db, _NOTE, "on" if on else "off")
