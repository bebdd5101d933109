"""What the ladder of computers keeps about a person. None of it is a server's."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import ladder_records


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {"against_computers": [record._asdict() for record in ladder_records.of(tx.db, user_id)]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    ladder_records.forget(tx.db, person.user_id)


LADDER_RECORDS = Holding(sql_tables=("ladder_records",), export=_export, forget=_forget)
