"""What becomes of each of a person's games during their days away."""

from enum import StrEnum
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.lobbies.links import Listed, locate
from bot.services.results import verdicts
from db import people, tables
from db.people import Person
from db.table_facts import Table


class Fate(StrEnum):
    """Each has an `away-` message. Those that can still cost something come first."""

    TOURNAMENT = "tournament"
    LIVE = "live"
    DAILY = "daily"
    UNCOVERED = "uncovered"  # Such as one that they have since begun by themselves.
    BEHIND = "behind"  # Kept, but they have missed most of its turns so far.
    KEPT = "kept"
    WAITS = "waits"  # Nobody is left to play it.


class Outlook(NamedTuple):
    """Someone's settings and, if they have days away, their open tables by fate."""

    person: Person
    games: dict[Fate, list[Listed]]


def outlook(tx: Transaction, caller: Caller) -> Outlook:
    person = people.get(tx.db, caller.id)
    games: dict[Fate, list[Listed]] = {}
    if person.away_until > tx.now:
        for table in tables.open_for(tx.db, person.id):
            if (seat := table.seat_of(person.id)) is not None:
                games.setdefault(_fate(tx, table, seat), []).append(locate(tx, person.id, table))
    return Outlook(person, games)


def _fate(tx: Transaction, table: Table, seat: int) -> Fate:
    """Read from the seat itself, as the referee reads it, so that nothing is promised that it will not do."""
    if table.lobby:
        return Fate.KEPT if table.allows_days_away else _why_not_kept(table)
    if not table.players[seat].has_days_away(tx.now):
        return _why_not_kept(table)
    if table.paused_at is not None:
        return Fate.WAITS
    return Fate.BEHIND if verdicts.has_missed_most(tx, table, seat) else Fate.KEPT


def _why_not_kept(table: Table) -> Fate:
    if not table.kind.players_decide:
        return Fate.TOURNAMENT
    if not table.kind.has_clock:
        return Fate.DAILY
    return Fate.UNCOVERED if table.pace.is_slow else Fate.LIVE
