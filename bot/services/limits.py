"""Limits that keep one person or one server from crowding out the rest. docs/hosting.md states them."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import people, regulars, tables, tournaments
from db.table_facts import Table
from engine.clock import HOUR, MINUTE

LOBBIES_PER_PERSON, TABLES_PER_PERSON = 10, 50
LOBBIES_PER_CHANNEL = 3  # Of one person, apart from dormant ones.
DORMANT_AFTER = 6 * HOUR
IDLE_OPENINGS, IDLE_WINDOW = 5, 10 * MINUTE  # Tables that one person opens in a channel and nobody else plays at.
BLOCKS_PER_PERSON, NOTIFY_ME_CHOICES_PER_PERSON, BANS_PER_SERVER, INVITATIONS_PER_TABLE = 100, 60, 5000, 14
LOBBIES_PER_SERVER, TABLES_PER_SERVER, TOURNAMENTS_PER_SERVER = 200, 2000, 10
SERIES_PER_SERVER = 5
REGULARS_PER_SERIES, SERIES_PER_REGULAR = 512, 25  # Standing entries, and sign-ups that wait for a sheet.
REVIEWS_AT_ONCE = 8  # Everyone's, being worked out or waiting to be.
REVIEWS_PER_PERSON, REVIEW_WINDOW = 10, 10 * MINUTE
BURST, PER_SECOND = 60.0, 2.0
COMMAND, CLICK = 1.0, 0.1


def require_room_to_sit(tx: Transaction, caller: Caller) -> None:
    if len(tables.open_for(tx.db, caller.id)) >= TABLES_PER_PERSON:
        raise RefusalError("too-many-tables", most=TABLES_PER_PERSON)


def require_room_to_open(tx: Transaction, caller: Caller, table: Table) -> None:
    """For a lobby."""
    require_room_to_sit(tx, caller)
    hosted = [one for one in tables.open_for(tx.db, caller.id) if one.host_id == caller.id]
    lobbies = [one for one in hosted if one.lobby]
    if len(lobbies) >= LOBBIES_PER_PERSON:
        raise RefusalError("too-many-lobbies", most=LOBBIES_PER_PERSON)
    if sum(one.channel_id == table.channel_id and not is_dormant(tx, one) for one in lobbies) >= LOBBIES_PER_CHANNEL:
        raise RefusalError("too-many-lobbies-here", most=LOBBIES_PER_CHANNEL)
    closed = tables.closed_lately(tx.db, table.guild_id, table.channel_id, tx.now - IDLE_WINDOW)
    opened_lately = [
        one
        for one in (*hosted, *closed)
        if one.host_id == caller.id and one.channel_id == table.channel_id and tx.is_recent(one.opened_at, IDLE_WINDOW)
    ]
    if sum(map(_is_idle, opened_lately)) >= IDLE_OPENINGS:
        raise RefusalError("opening-too-fast", minutes=IDLE_WINDOW // MINUTE)
    if is_server_full(tx, table.guild_id):
        raise RefusalError("server-full", tables=TABLES_PER_SERVER, lobbies=LOBBIES_PER_SERVER)


def is_server_full(tx: Transaction, guild_id: int | None) -> bool:
    open_tables, open_lobbies = tables.count_open(tx.db, guild_id)
    return open_tables >= TABLES_PER_SERVER or open_lobbies >= LOBBIES_PER_SERVER


def is_dormant(tx: Transaction, table: Table) -> bool:
    """A lobby where nobody has done anything for hours. It may wait for days yet, so it must lock nobody out."""
    return table.lobby is not None and tx.now - table.lobby.last_seen_at >= DORMANT_AFTER


def _is_idle(table: Table) -> bool:
    """It called for other people, and none has played there."""
    if table.ended_at is None:
        return table.seats is not None and len(table.people) == 1
    return not table.was_dealt or sum(not player.robot for player in table.players) == 1


def require_room_for_tournament(tx: Transaction, caller: Caller) -> None:
    if len(tournaments.open_ids(tx.db, caller.guild_id)) >= TOURNAMENTS_PER_SERVER:
        raise RefusalError("too-many-tournaments", most=TOURNAMENTS_PER_SERVER)


def require_room_for_a_regular(tx: Transaction, caller: Caller, series_id: int) -> None:
    if sum(one.wish.wants_a_place for one in regulars.of_person(tx.db, caller.id)) >= SERIES_PER_REGULAR:
        raise RefusalError("too-many-standing-entries", most=SERIES_PER_REGULAR)
    if len(regulars.wanting_a_place(tx.db, series_id)) >= REGULARS_PER_SERIES:
        raise RefusalError("too-many-regulars", most=REGULARS_PER_SERIES)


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


BETWEEN_SHARES = MINUTE


def note_share(tx: Transaction, caller: Caller, kind: str) -> None:
    """Refuses a second of the same kind within a minute."""
    person = people.get(tx.db, caller.id)
    if tx.is_recent(person.shared_at.get(kind, 0), BETWEEN_SHARES):
        raise RefusalError("just-shared")
    person.shared_at[kind] = tx.now
    people.save(tx.db, person)
