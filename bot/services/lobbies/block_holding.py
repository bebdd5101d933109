"""What blocks keep about a person. They belong to no server."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import blocks


def _count(tx: Transaction, user_id: int) -> dict[str, int]:
    return {"blocks": len(blocks.made_by(tx.db, user_id))}


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    """Never who has blocked them."""
    return {"blocked": [str(blocked_id) for blocked_id in blocks.made_by(tx.db, user_id)]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    blocks.forget(tx.db, person.user_id)


BLOCKS = Holding(sql_tables=("blocks",), count=_count, export=_export, forget=_forget)
