"""`/settings`."""

from dataclasses import replace
from typing import Any

from bot.services import absence, clocks, deadlines, notices
from bot.services.work import Caller, RefusalError, Work
from db import outbox, people, servers, tables
from db.outbox import TURN
from db.people import Person
from db.servers import Server
from engine.clock import DAY, LONGEST_NIGHT, waking


def tastes(work: Work, caller: Caller) -> tuple[Person, Server]:
    return people.get(work.db, caller.id), servers.get(work.db, caller.guild_id)


def change(work: Work, caller: Caller, /, away_days: int | None = None, **changes: Any) -> Person:
    """Settings given as None stay as they are."""
    old = people.get(work.db, caller.id)
    person = replace(
        old,
        offered_settings=True,
        locale=caller.locale,
        **{name: value for name, value in changes.items() if value is not None},
    )
    if person.quiet is None and person.quiet_hours != (0, 0):
        raise RefusalError("zone-first")
    if person.quiet and person.quiet.length > LONGEST_NIGHT:
        raise RefusalError("night-too-long")
    people.save(work.db, person)
    if person.quiet != old.quiet:
        _apply_quiet_hours(work, person)
    if away_days is not None:
        absence.set_days_away(work, caller.id, work.now + away_days * DAY if away_days else 0)
    return people.get(work.db, caller.id)


def _apply_quiet_hours(work: Work, person: Person) -> None:
    for table in tables.open_for(work.db, person.id):
        if table.waiting_for == person.id and (turn := table.turn):
            turn.quiet = clocks.quiet_at(work, table, person.id)
            slip = outbox.slip(work.db, notices.hand_key(table, person.id))
            if slip and slip.alert == TURN:  # The notice is being held until morning, and morning has moved.
                turn.notice_due = waking(turn.quiet, work.now)
                notices.owe_hand(work, table, person.id)
            deadlines.review(work, table, turn)


def should_offer(work: Work, caller: Caller) -> bool:
    """True once in a person's life."""
    person = people.get(work.db, caller.id)
    first_time, person.offered_settings = not person.offered_settings, True
    if first_time:
        people.save(work.db, person)
    return first_time
