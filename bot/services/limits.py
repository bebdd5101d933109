"""Limits that keep one person or one server from crowding out the rest. docs/hosting.md states them."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import tables, tournaments

LOBBIES_PER_PERSON, TABLES_PER_PERSON = 10, 50
LOBBIES_PER_SERVER, TABLES_PER_SERVER, TOURNAMENTS_PER_SERVER = 200, 2000, 10
BURST, PER_SECOND = 60.0, 2.0
COMMAND, CLICK = 1.0, 0.1


def require_room_to_sit(tx: Transaction, caller: Caller) -> None:
    if len(tables.open_for(tx.db, caller.id)) >= TABLES_PER_PERSON:
        raise RefusalError("too-many-tables", most=TABLES_PER_PERSON)


def require_room_to_open(tx: Transaction, caller: Caller, guild_id: int | None) -> None:
    require_room_to_sit(tx, caller)
    mine = tables.open_for(tx.db, caller.id)
    if guild_id and sum(table.status == "lobby" and table.host_id == caller.id for table in mine) >= LOBBIES_PER_PERSON:
        raise RefusalError("too-many-lobbies", most=LOBBIES_PER_PERSON)
    open_tables, lobbies = tables.count_open(tx.db, guild_id)
    if open_tables >= TABLES_PER_SERVER or lobbies >= LOBBIES_PER_SERVER:
        raise RefusalError("server-full", tables=TABLES_PER_SERVER, lobbies=LOBBIES_PER_SERVER)


def require_room_for_tournament(tx: Transaction, caller: Caller) -> None:
    if len(tournaments.open_ids(tx.db, caller.guild_id)) >= TOURNAMENTS_PER_SERVER:
        raise RefusalError("too-many-tournaments", most=TOURNAMENTS_PER_SERVER)


class Throttle:
    """Each person's allowance of commands and clicks, which refills steadily."""

    def __init__(self) -> None:
        self._full_at: dict[int, float] = {}

    def allows(self, user_id: int, cost: float, now: float) -> bool:
        full_at = max(self._full_at.get(user_id, now), now) + cost / PER_SECOND
        if full_at - now > BURST / PER_SECOND:
            return False
        self._full_at.pop(user_id, None)
        self._full_at[user_id] = full_at
        while (oldest := next(iter(self._full_at))) != user_id and self._full_at[oldest] <= now:
            del self._full_at[oldest]
        return True
