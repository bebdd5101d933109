"""What daily deals keep about a person or a server. Each attempt's table is held with the other tables."""

from contextlib import suppress
from datetime import date
from typing import Any

from bot.runtime.caller import mark
from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from bot.services.daily import deals
from db import dailies
from db.dailies import Tried
from db.database import UnreadableError


def _export(tx: Transaction, user_id: int) -> dict[str, Any]:
    return {
        "daily_deals": [_export_attempt(tried) for tried in dailies.tried_by(tx.db, user_id)],
        "daily_streaks": [
            {"server": str(guild_id), "days": streak.days, "best": streak.best}
            for guild_id, streak in dailies.streaks_of(tx.db, user_id).items()
        ],
    }


def _export_attempt(tried: Tried) -> dict[str, Any]:
    attempt = tried.attempt
    return {
        "server": str(tried.guild_id),
        "game": tried.game,
        "date": date.fromordinal(tried.day).isoformat(),
        "table": attempt.table_id,
        "name": attempt.name,
        "result": None if attempt.result is None else attempt.result.name.lower(),
        "turns": attempt.turns,
    }


def _forget(tx: Transaction, person: Forgotten) -> None:
    """Deleting your data gives no second attempt."""
    for tried in dailies.tried_by(tx.db, person.user_id):
        with suppress(UnreadableError):
            daily = deals.load_deal(tx, tried.daily_id)
            if not daily.is_closed:
                daily.barred.append(mark(person.user_id, daily.id))
                dailies.save(tx.db, daily)
    dailies.forget(tx.db, person.user_id)


DAILY_DEALS = Holding(
    sql_tables=("dailies", "attempts", "streaks"),
    export=_export,
    forget=_forget,
    servers=dailies.servers,
    delete_server=dailies.delete_server,
)
