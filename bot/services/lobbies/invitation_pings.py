"""Whom a lobby's invitation pings, and when. Its mention in the channel is the one ring: the DM is always silent."""

from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import notices, ringing
from bot.services.tables.ringing import Way
from db import people, tables
from db.outbox import Alert, Key, Posted
from db.people import Person
from db.table_facts import Table

# Seconds into the morning. Held turns go first, since their ring says how many wait, and tables in different channels
# go at different moments, so that each knows whether the phone has rung.
AFTER_TURNS, SPREAD = 20, 20


class Pings(NamedTuple):
    """Those who are invited and have yet to be pinged."""

    ringing: list[int]
    silent: list[int]
    next_morning: float | None  # The first, among those who are asleep.


def due(tx: Transaction, lobby: Lobby) -> Pings:
    table = lobby.table
    unpinged = [people.get(tx.db, user_id) for user_id in lobby.invited if not lobby.guest(user_id).was_mentioned]
    to_ring, silent, mornings = [], [], []
    for person in unpinged:
        wakes_at = ringing.earliest_ring(person, table, tx.now)
        if wakes_at > tx.now:
            mornings.append(wakes_at)
        elif _may_ring(person, table, tx.now):
            to_ring.append(person.id)
        else:
            silent.append(person.id)
    return Pings(to_ring, silent, min(mornings, default=None))


def _may_ring(person: Person, table: Table, now: float) -> bool:
    is_away = table.pace.is_slow and person.away_until > now
    return not is_away and ringing.for_a_call(person, table, Alert.NEWS, now) is Way.RING


def made(pings: Pings, tx: Transaction, key: Key, posted: Posted | None) -> None:
    """For the letter's `afterwards`: nobody is pinged twice, and it is owed again when the next sleeper wakes."""
    table, _ = tables.get(tx.db, key.subject) or (None, None)
    if table is None or table.lobby is None:
        return
    if pinged := [*pings.ringing, *pings.silent]:
        for user_id in pinged:
            Lobby.of(table).guest(user_id).was_mentioned = True
        tables.save(tx.db, table)
    if pings.next_morning is not None:
        notices.owe_invitation(tx, table, delay=pings.next_morning - tx.now + AFTER_TURNS + table.id % SPREAD)
