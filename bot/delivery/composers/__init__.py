"""The composers: each draws one kind of owed screen from the latest state, and says where and how it should go."""

from bot.delivery.composers import (  # noqa: F401 (this registers them)
    calls,
    community,
    invitations,
    returning,
    tables,
    tournaments,
)
from bot.delivery.letter import COMPOSERS, Outgoing
from bot.runtime.transaction import Transaction
from db import outbox
from db.outbox import Key, OutboxRow


def draw(tx: Transaction, key: Key) -> tuple[OutboxRow | None, Outgoing | None]:
    """No row if the screen is no longer owed; nothing outgoing if there is nothing to say after all."""
    row = outbox.get(tx.db, key)
    if row is None or row.due is None:
        return None, None
    return row, COMPOSERS[key.screen](tx, row)
