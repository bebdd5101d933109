"""Notify me: a DM when a public table opens, for those who ask."""

from collections.abc import Iterable

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import arrivals, notices, ringing
from db import notify_me_choices, outbox, people, tables
from db.notify_me_choices import Choice
from db.outbox import Alert, Key, Posted
from db.people import Person
from db.screen_kinds import ScreenKind
from db.table_facts import Table
from engine.clock import DAY, HOUR

MOST_TOLD, MOST_CONSIDERED = 20, 100
BETWEEN_NOTICES, LAPSES_AFTER = HOUR, 90 * DAY


def chosen(tx: Transaction, caller: Caller) -> list[Choice]:
    guild_id = caller.require_server()
    return [choice for choice in notify_me_choices.of(tx.db, caller.id) if choice.guild_id == guild_id]


def choose(tx: Transaction, caller: Caller, wanted: Iterable[tuple[str, str]]) -> list[Choice]:
    """Each is a game and a pace, in the caller's server."""
    guild_id = caller.require_server()
    choices = [Choice(guild_id, game, pace) for game, pace in wanted]
    notify_me_choices.remove(tx.db, caller.id, guild_id)
    if choices:
        admission.require_welcome(tx, guild_id, caller.id)
        arrivals.remember(tx, caller)
        notify_me_choices.add(tx.db, caller.id, choices, tx.now)
    if len(notify_me_choices.of(tx.db, caller.id)) > limits.NOTIFY_ME_CHOICES_PER_PERSON:
        raise RefusalError("too-many-notify-me", most=limits.NOTIFY_ME_CHOICES_PER_PERSON)
    return choices


def stop(tx: Transaction, caller: Caller) -> None:
    """In every server. If they pressed Stop on a notice, its message now says so, and is no notice any more."""
    for table_id in outbox.tables_notified_of(tx.db, caller.id):
        row = outbox.get(tx.db, Key(ScreenKind.NOTIFY_ME, table_id, caller.id))
        if row and row.message_id == caller.message_id:
            outbox.forget_message(tx.db, row.key)
    notify_me_choices.remove(tx.db, caller.id)


def announce(tx: Transaction, lobby: Lobby) -> None:
    """Those who were told least lately go first."""
    table = lobby.table
    if table.guild_id is None or not table.kind.is_open_to_all or not lobby.free_seats:
        return
    choice = Choice(table.guild_id, table.game, table.pace)
    considered: list[int] = []
    told = 0
    for user_id in notify_me_choices.longest_waiting(tx.db, choice, MOST_CONSIDERED):
        considered.append(user_id)
        if may_be_told(tx, people.get(tx.db, user_id)) and is_true_for(tx, lobby, user_id):
            tx.owe(Key(ScreenKind.NOTIFY_ME, table.id, user_id), user_id, alert=Alert.NEWS)
            told += 1
        if told == MOST_TOLD:
            break
    notify_me_choices.send_to_back(tx.db, choice, considered, tx.now)


def may_be_told(tx: Transaction, person: Person) -> bool:
    is_about = ringing.is_awake(person, tx.now) and person.away_until <= tx.now
    return is_about and not person.dms_closed and not tx.is_recent(person.alerted_at, BETWEEN_NOTICES)


def is_true_for(tx: Transaction, lobby: Lobby, user_id: int) -> bool:
    """Whether they want to hear of such a table, and its Join would seat them."""
    table = lobby.table
    is_wanted = (table.guild_id, table.game, table.pace) in notify_me_choices.of(tx.db, user_id)
    return is_wanted and table.kind.is_open_to_all and lobby.admits(tx, user_id)


def told(tx: Transaction, key: Key, posted: Posted | None) -> None:
    """Only a notice that has reached them uses up their hour."""
    if posted:
        person = people.get(tx.db, key.user_id)
        person.alerted_at = tx.now
        people.amend(tx.db, person)


def lobbies_with_notices(tx: Transaction, guild_id: int) -> list[Table]:
    lobbies = (table for table in tables.with_open_seats(tx.db, guild_id) if table.lobby)
    return [table for table in lobbies if outbox.shown_to(tx.db, ScreenKind.NOTIFY_ME, table.id)]


def review_server(tx: Transaction, guild_id: int) -> None:
    """Its permissions have changed, which may have hidden a table from someone who was told of it."""
    for table in lobbies_with_notices(tx, guild_id):
        notices.review_calls_to_lobby(tx, table)


def review_notices(tx: Transaction, user_id: int) -> None:
    """Something about the person has changed, which may have shut them out of a table that they were told of."""
    for table_id in outbox.tables_notified_of(tx.db, user_id):
        tx.owe(Key(ScreenKind.NOTIFY_ME, table_id, user_id), user_id)
