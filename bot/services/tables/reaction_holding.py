"""What reactions keep about a person. They are deleted with their table, so with its server too."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from bot.services.tables.reactions import review_for
from db import reactions


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    sent = reactions.sent_by(tx.db, user_id)
    return {"reactions": [{"table": one.table_id, "reaction": one.kind.value, "at": one.at} for one in sent]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    review_for(tx, person.user_id)
    reactions.forget(tx.db, person.user_id)


REACTIONS = Holding(sql_tables=("reactions", "reaction_rows"), export=_export, forget=_forget)
