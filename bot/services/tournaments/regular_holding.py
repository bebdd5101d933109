"""What standing entries, and the asking back of players, keep about a person."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import regulars


def _count(tx: Transaction, user_id: int) -> dict[str, int]:
    return {"series": len(regulars.of_person(tx.db, user_id))}


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {
        "series_choices": [
            {
                "series": one.series_id,
                "name": one.name,
                "entry": one.wish,
                "since": one.since,
                "no_shows": one.no_shows,
                "may_be_asked": one.may_be_asked,
            }
            for one in regulars.of_person(tx.db, user_id)
        ],
        "series_replies": [
            {"tournament": cup_id, "reply": reply} for cup_id, reply in regulars.replies_of(tx.db, user_id).items()
        ],
    }


def _forget(tx: Transaction, person: Forgotten) -> None:
    regulars.remove(tx.db, person.user_id)


# A server's rows go with its series.
REGULARS = Holding(
    sql_tables=("regulars", "replies"),
    count=_count,
    export=_export,
    forget=_forget,
    needs_settings_of=regulars.has_any,
)
