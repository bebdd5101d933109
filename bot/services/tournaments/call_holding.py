"""What calls to an organiser keep about a person. They are deleted with their table, so with its server too."""

from typing import Any

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from bot.services.tournaments import calls
from db import organiser_calls, outbox, tournament_erasure
from db.outbox import Key
from db.screen_kinds import ScreenKind


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    made = organiser_calls.made_by(tx.db, user_id)
    return {"organiser_calls": [{"table": one.table_id, "at": one.at, "progress": one.progress.value} for one in made]}


def _forget(tx: Transaction, person: Forgotten) -> None:
    organiser_calls.forget(tx.db, person.user_id)
    for tournament_id in tournament_erasure.naming(tx.db, person.user_id):
        if outbox.get(tx.db, Key(ScreenKind.ORGANISER_DM, tournament_id, person.user_id)):
            calls.turn_to_the_channel(tx, tournament_id)  # Others' calls must not be lost with them.


ORGANISER_CALLS = Holding(sql_tables=("organiser_calls",), export=_export, forget=_forget)
