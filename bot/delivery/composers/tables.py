"""A table's owed screens."""

from bot.delivery.letter import Letter, Mode, Outgoing, Request, composes, kept_current
from bot.runtime.transaction import Transaction
from bot.screens.hand import hand_screen, left_screen
from bot.screens.lists import reminder_screen
from bot.screens.table import closing_screen, ping_screen, table_screen
from bot.screens.words import words_in
from bot.services.tables import deadlines, scenes
from bot.services.tables.match import load
from bot.services.upkeep import deliveries
from db import people
from db.outbox import Alert, OutboxRow
from db.people import Person
from db.screen_kinds import ScreenKind
from db.tables import Table
from engine.clock import waking


def _morning(tx: Transaction, table: Table, person: Person) -> float:
    """When the person may next be notified about this table."""
    return waking(person.quiet if table.pace.is_slow else None, tx.now)


def _news(tx: Transaction, table: Table, person: Person) -> Mode:
    return Mode.REPOST if _morning(tx, table, person) > tx.now else Mode.REPLACE


def _removal(row: OutboxRow) -> Request | None:
    """For a message that has served its purpose."""
    channel_id, message_id = row.channel_id, row.message_id
    if channel_id is None or message_id is None:
        return None
    return Request(channel_id, lambda sender: sender.delete(channel_id, message_id), afterwards=deliveries.removed)


@composes(ScreenKind.TABLE)
def table(tx: Transaction, row: OutboxRow) -> Letter | None:
    scene = scenes.public(tx, row.key.subject)
    if scene.table.channel_id is None:
        return None
    language, pictures = scenes.table_display(tx, scene.table)
    return Letter(table_screen(words_in(language), scene).pictured(pictures), scene.table.channel_id, kept_current(row))


@composes(ScreenKind.CLOSING)
def closing(tx: Transaction, row: OutboxRow) -> Letter | None:
    scene = scenes.public(tx, row.key.subject)
    if scene.table.channel_id is None or scene.view is None:
        return None
    language, pictures = scenes.table_display(tx, scene.table)
    return Letter(closing_screen(words_in(language), scene).pictured(pictures), scene.table.channel_id, Mode.NOTIFY)


@composes(ScreenKind.HAND)
def hand(tx: Transaction, row: OutboxRow) -> Letter | None:
    table, match = load(tx, row.key.subject)
    person = people.get(tx.db, row.key.user_id)
    words, seat = words_in(person.speaks), table.seat_of(person.id)
    if match is None or seat is None:
        if seat is not None and row.alert:
            return Letter(left_screen(words, table), person, _news(tx, table, person))
        return Letter(left_screen(words, table), person, Mode.EDIT) if row.message_id else None
    screen = hand_screen(words, scenes.of_seat(tx, match, seat)).pictured(person.pictures)
    if row.alert is Alert.TURN and table.waiting_for == person.id:
        return Letter(screen, person, Mode.REPLACE, not_before=_morning(tx, table, person))
    if row.alert is Alert.NEWS:
        return Letter(screen, person, _news(tx, table, person))
    return Letter(screen, person, Mode.EDIT)  # A turn alert is overtaken if they have played from another screen.


@composes(ScreenKind.REMINDER)
def reminder(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    person = people.get(tx.db, row.key.user_id)
    waiting = [pair for pair in deadlines.waiting_for(tx, person.id) if _morning(tx, pair[0], person) <= tx.now]
    if not waiting or not (row.alert or row.message_id):
        return _removal(row)
    return Letter(reminder_screen(words_in(person.speaks), waiting), person, Mode.REPLACE if row.alert else Mode.EDIT)


@composes(ScreenKind.PING)
def ping(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    table, _ = load(tx, row.key.subject)
    person, seat = people.get(tx.db, row.key.user_id), table.seat_of(row.key.user_id)
    if table.ended_at or seat is None:
        return _removal(row)
    explain = person.dms_closed and not person.told_how_to_open_dms
    has_no_cards_yet = not person.dms_closed and not table.players[seat].last_move and not row.message_id
    if not (explain or has_no_cards_yet or table.waiting_for == person.id):
        return _removal(row)
    if row.message_id and not row.alert:  # The turn came straight back, so the call on show is still true.
        return None
    screen = ping_screen(words_in(person.speaks), table, person, explain=explain)
    afterwards = deliveries.explained_closed_dms if explain else None
    return Letter(
        screen,
        table.calling_channel_id or person,
        Mode.REPLACE,
        _morning(tx, table, person),
        afterwards,
        table.fallback_channel_id,
    )


@composes(ScreenKind.DM_CHANNEL)
def dm_channel(tx: Transaction, row: OutboxRow) -> Request | None:
    person = people.get(tx.db, row.key.user_id)
    return None if person.dm_channel_id else Request(person, lambda sender: sender.open_dm(person.id))
