"""`/settings`."""

from dataclasses import replace
from typing import Any

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import absence, clocks, deadlines, notices, reactions
from db import locales, outbox, people, servers, tables
from db.outbox import Alert
from db.people import Person, UnreadablePerson
from db.servers import Server
from engine.clock import DAY, LONGEST_NIGHT, USUAL_NIGHT, waking

MOST_DAYS_AWAY = 6  # A table with everyone away closes after seven.
ON_HANDS = {"pictures", "voice", "reactions"}  # These have controls outside the settings.


def of_caller(tx: Transaction, caller: Caller) -> tuple[Person, Server]:
    return people.get(tx.db, caller.id), servers.get(tx.db, caller.guild_id)


def change(tx: Transaction, caller: Caller, /, away_days: int | None = None, **changes: Any) -> Person:
    """Settings given as None stay as they are. An empty `zone` clears it, and the quiet hours that depend on it."""
    if away_days is not None and not 0 <= away_days <= MOST_DAYS_AWAY:
        raise RefusalError("old-control")
    old = people.get(tx.db, caller.id)
    chosen = {name: value for name, value in changes.items() if value is not None}
    base = Person(old.id) if isinstance(old, UnreadablePerson) and chosen else old
    is_offered = base.offered_settings or not chosen or not chosen.keys() <= ON_HANDS
    person = replace(base, offered_settings=is_offered, locale=caller.locale, **chosen)
    person.zone = person.zone or None
    if "quiet_hours" in chosen:
        person.declined_quiet_hours = person.quiet is None
    elif person.zone is None:
        person.quiet_hours = (0, 0)
    if person.quiet is None and person.quiet_hours != (0, 0):
        raise RefusalError("zone-first")
    if person.quiet and person.quiet.length > LONGEST_NIGHT:
        raise RefusalError("night-too-long")
    people.save(tx.db, person)
    if person.quiet != old.quiet:
        _apply_quiet_hours(tx, person)
    if person.reminders != old.reminders:
        deadlines.review_turns_of(tx, person.id)
    if (person.pictures, person.language) != (old.pictures, old.language):
        for table in tables.open_for(tx.db, person.id):
            if table.status == "playing":
                tx.changed_tables.add(table.id)
                notices.owe_hand(tx, table, person.id)
    if person.reactions != old.reactions:
        reactions.review_for(tx, person.id)
    if away_days is not None:
        absence.set_days_away(tx, caller.id, tx.now + away_days * DAY if away_days else 0)
    return people.get(tx.db, caller.id)


def choose_place(tx: Transaction, caller: Caller, zone: str) -> Person:
    """For someone setting quiet hours, a place is enough: it comes with the usual night."""
    has_a_night = people.get(tx.db, caller.id).quiet is not None
    return change(tx, caller, zone=zone, quiet_hours=None if has_a_night else USUAL_NIGHT)


def _apply_quiet_hours(tx: Transaction, person: Person) -> None:
    for table in tables.open_for(tx.db, person.id):
        if table.waiting_for == person.id and (turn := table.turn):
            turn.quiet = clocks.quiet_at(tx, table, person.id)
            row = outbox.get(tx.db, notices.hand_key(table, person.id))
            if row and row.alert == Alert.TURN:  # The notice is being held until morning, and morning has moved.
                turn.notice_due = waking(turn.quiet, tx.now)
                notices.owe_hand(tx, table, person.id)
            deadlines.review(tx, table, turn)
    for table in tables.lobbies_inviting(tx.db, person.id):  # Its ping may be waiting for the old morning.
        notices.review_calls_to_lobby(tx, table)


def should_offer(tx: Transaction, caller: Caller) -> bool:
    """True once in a person's life."""
    person = people.get(tx.db, caller.id)
    first_time, person.offered_settings = not person.offered_settings, True
    if first_time:
        people.save(tx.db, person)
    return first_time


def locales_in_server(tx: Transaction, caller: Caller) -> frozenset[str]:
    return locales.in_server(tx.db, caller.guild_id)
