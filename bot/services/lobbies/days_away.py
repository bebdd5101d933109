"""What becomes of each of a person's games during their days away."""

from enum import StrEnum
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.lobbies.links import Listed, locate
from bot.services.tables import clocks
from db import people, tables
from db.people import Person
from db.table_facts import Player, Table


class Fate(StrEnum):
    """Each has an `away-` message. Those that can still cost something come first."""

    TOURNAMENT = "tournament"
    LIVE = "live"
    DAILY = "daily"
    UNCOVERED = "uncovered"  # Such as one that they have joined since.
    CLOSES = "closes"  # Everyone is away, and its pause runs out first.
    BEHIND = "behind"  # Kept, but the turns that they had missed before still count.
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
            if player := table.player(person.id):
                games.setdefault(_fate(tx, table, player), []).append(locate(tx, person.id, table))
    return Outlook(person, games)


def _fate(tx: Transaction, table: Table, player: Player) -> Fate:
    """Read from the seat itself, as the referee reads it, so that nothing is promised that it will not do."""
    if not player.has_days_away(tx.now):
        return _why_not_kept(table)
    if table.paused_at is not None:
        returns = min(one.away_until for one in table.players if one.has_days_away(tx.now))
        return Fate.CLOSES if clocks.pause_ends(tx, table.paused_at) <= returns else Fate.WAITS
    return Fate.BEHIND if player.misses or player.away else Fate.KEPT


def _why_not_kept(table: Table) -> Fate:
    if not table.kind.players_decide:
        return Fate.TOURNAMENT
    if not table.kind.has_clock:
        return Fate.DAILY
    return Fate.UNCOVERED if table.pace.is_slow else Fate.LIVE
