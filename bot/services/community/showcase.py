"""A server's showcase is its cups' Events and its champion's role. Whatever may change either asks for a review."""

from bot.runtime.transaction import Transaction
from db import cup_events, role_holders, servers, timers, tournaments
from db.timers import Timer, TimerKind

GATHERING = 5.0  # So that a burst of changes makes one review.


def review(tx: Transaction, guild_id: int) -> None:
    timers.ensure(tx.db, Timer(TimerKind.SHOWCASE, guild_id, tx.now + GATHERING))
    tx.next_timer = min(tx.next_timer, tx.now + GATHERING)


def is_in_use(tx: Transaction, guild_id: int) -> bool:
    """Whether a review could find anything to do."""
    return bool(
        servers.get(tx.db, guild_id).champion_role
        or tournaments.open_ids(tx.db, guild_id)
        or cup_events.in_server(tx.db, guild_id)
        or role_holders.in_server(tx.db, guild_id)
    )


def review_if_in_use(tx: Transaction, guild_id: int) -> None:
    if is_in_use(tx, guild_id):
        review(tx, guild_id)
