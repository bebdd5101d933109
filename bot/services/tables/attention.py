"""Whether someone has been heard from since their phone rang, or since they missed a turn."""

from bot.runtime.transaction import Transaction
from bot.services.tables import deadlines
from db import people, tables
from db.outbox import Key, Posted
from db.people import Person


def rang(tx: Transaction, key: Key, posted: Posted | None, mentioned: tuple[int, ...] = ()) -> None:
    """For a letter's `afterwards`, if it rings those mentioned, or else the key's user, about something slow."""
    if not posted:
        return
    for user_id in mentioned or (key.user_id,):
        person = people.get(tx.db, user_id)
        person.rung_at = tx.now
        people.amend(tx.db, person)


def is_awaited(person: Person) -> bool:
    """Whether `acted` has anything to do."""
    return person.rung_at > 0 or person.has_missed_a_turn


def acted(tx: Transaction, user_id: int) -> None:
    """Any command or tap will do. Their phone may ring again, and they have their reserves back."""
    person = people.get(tx.db, user_id)
    if not is_awaited(person):
        return
    if person.has_missed_a_turn:
        for table in tables.open_for(tx.db, user_id):
            if (player := table.player(user_id)) and player.misses:
                deadlines.give_back_reserve(tx, table, player)
    person.rung_at, person.has_missed_a_turn = 0, False
    people.amend(tx.db, person)
