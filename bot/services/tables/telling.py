"""Who can be told of a chat's game, and whether they have been. Nobody loses a turn that they could not be told about.

A mention in a chat may ring nobody, so it does not count. A DM that arrives does, and so does their own hand.
"""

from dataclasses import replace

from db.people import Person
from db.table_facts import Table, Turn
from engine.clock import DAY, MINUTE

BETWEEN_DM_TRIES = 7 * DAY  # Most of a chat's players share no server with the bot, and Discord refuses every DM.
SHORTEST_FAIR_WAIT, LONGEST_FAIR_WAIT = 5 * MINUTE, DAY


def is_untold(table: Table) -> bool:
    """The turn under way has no clock yet."""
    return table.kind.is_reached_by_tokens and table.turn is not None and table.turn.seen_at is None


def fair_wait(turn: Turn) -> float:
    """How long the others wait for someone who has not been told, before they may go on without them."""
    return min(max(turn.allowed, SHORTEST_FAIR_WAIT), LONGEST_FAIR_WAIT)


def trusts_an_open_hand(table: Table) -> bool:
    """One that was opened before the turn came. In a slow game its player has put the phone away by then."""
    return not table.pace.is_slow


def was_lately_unreached(person: Person, now: float) -> bool:
    return 0 <= now - person.unreached_at < BETWEEN_DM_TRIES


def may_dm(person: Person, table: Table, now: float) -> bool:
    return not person.dms_closed and not (table.kind.is_reached_by_tokens and was_lately_unreached(person, now))


def as_addressee(person: Person, table: Table, now: float) -> Person:
    """For a letter about this table, which is given up on unsent if their DMs are closed."""
    return replace(person, dms_closed=not may_dm(person, table, now))
