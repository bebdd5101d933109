"""Notify me: a DM when a public table opens, for those who ask."""

from collections.abc import Iterable

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.tables import arrivals
from db import notify_me_choices, people
from db.notify_me_choices import Choice
from db.outbox import Alert, Key
from db.people import Person
from db.screen_kinds import ScreenKind
from db.table_facts import Table
from engine.clock import DAY, HOUR, waking

MOST_TOLD, MOST_CONSIDERED = 20, 100
BETWEEN_ALERTS, LAPSES_AFTER = HOUR, 90 * DAY


def chosen(tx: Transaction, caller: Caller) -> list[Choice]:
    return [watch for watch in notify_me_choices.of(tx.db, caller.id) if watch.guild_id == caller.guild_id]


def choose(tx: Transaction, caller: Caller, wanted: Iterable[tuple[str, str]]) -> list[Choice]:
    """Each is a game and a pace, in the caller's server."""
    watches = [Choice(caller.require_server(), game, pace) for game, pace in wanted]
    notify_me_choices.remove(tx.db, caller.id, caller.guild_id)
    if watches:
        admission.require_welcome(tx, caller.guild_id, caller.id)
        arrivals.remember(tx, caller)
        notify_me_choices.add(tx.db, caller.id, watches, tx.now)
    if len(notify_me_choices.of(tx.db, caller.id)) > limits.NOTIFY_ME_CHOICES_PER_PERSON:
        raise RefusalError("too-many-alerts", most=limits.NOTIFY_ME_CHOICES_PER_PERSON)
    return watches


def stop(tx: Transaction, caller: Caller) -> None:
    """In every server."""
    notify_me_choices.remove(tx.db, caller.id)


def announce(tx: Transaction, table: Table) -> None:
    """Those who were told least lately go first."""
    if table.open_to is None or table.guild_id is None:
        return
    watch, considered, told = Choice(table.guild_id, table.game, table.pace), [], 0
    for user_id in notify_me_choices.longest_waiting(tx.db, watch, MOST_CONSIDERED):
        considered.append(user_id)
        person = people.get(tx.db, user_id)
        if not tx.is_recent(person.alerted_at, BETWEEN_ALERTS) and is_worth_telling(tx, table, person):
            person.alerted_at = tx.now
            people.save(tx.db, person)
            tx.owe(Key(ScreenKind.NOTIFY_ME, table.id, user_id), user_id, alert=Alert.NEWS)
            if (told := told + 1) == MOST_TOLD:
                break
    notify_me_choices.send_to_back(tx.db, watch, considered, tx.now)


def is_worth_telling(tx: Transaction, table: Table, person: Person) -> bool:
    can_hear = not person.dms_closed and waking(person.quiet, tx.now) == tx.now and person.away_until <= tx.now
    is_waiting = table.status == "lobby" and table.open_to is not None and person.id not in table.people
    is_wanted = (table.guild_id, table.game, table.pace) in notify_me_choices.of(tx.db, person.id)
    return can_hear and is_waiting and is_wanted and admission.may_sit(tx, table, person.id)
