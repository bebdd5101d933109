"""What picks for a final keep about a person. They are deleted with their tournament, so with its server too."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import picks


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    """`entrant` is an index into the tournament's own export."""
    return {
        "picks": [
            {"tournament": one.tournament_id, "name": one.name, "entrant": one.player, "at": one.at}
            for one in picks.made_by(tx.db, user_id)
        ]
    }


def _forget(tx: Transaction, person: Forgotten) -> None:
    picks.forget(tx.db, person.user_id)


PICKS = Holding(sql_tables=("picks",), export=_export, forget=_forget)
