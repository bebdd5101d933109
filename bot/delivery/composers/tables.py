"""A table's owed screens."""

from dataclasses import replace

from bot.delivery.letter import Letter, Mode, Outgoing, Place, Request, composes, kept_current, removal
from bot.runtime.transaction import Transaction
from bot.screens.hand import hand_screen, left_screen
from bot.screens.lists import reminder_screen
from bot.screens.lobbies.calls import lobby_news_screen
from bot.screens.table import closing_screen, ping_screen, table_screen
from bot.screens.words import words_in
from bot.services.lobbies import links
from bot.services.tables import deadlines, scenes
from bot.services.tables.match import load
from bot.services.upkeep import deliveries
from db import people
from db.outbox import Alert, OutboxRow
from db.people import Person
from db.screen_kinds import ScreenKind
from db.table_facts import Table
from engine.clock import waking


def _morning(tx: Transaction, table: Table, person: Person) -> float:
    """When the person may next be notified about this table."""
    return waking(person.quiet if table.pace.is_slow else None, tx.now)


def _news(tx: Transaction, table: Table, person: Person) -> Mode:
    return Mode.REPOST if _morning(tx, table, person) > tx.now else Mode.REPLACE


def _in_server(table: Table, *, is_routine: bool = False) -> Place | None:
    away = tuple(player.user_id for player in table.players if player.user_id and player.away)
    return Place(table.guild_id, None, is_routine, away) if table.guild_id else None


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
    return Letter(
        closing_screen(words_in(language), scene).pictured(pictures),
        scene.table.channel_id,
        Mode.NOTIFY if row.alert else Mode.EDIT,
    )


@composes(ScreenKind.HAND)
def hand(tx: Transaction, row: OutboxRow) -> Letter | None:
    table, match = load(tx, row.key.subject)
    person = people.get(tx.db, row.key.user_id)
    words, seat = words_in(person.speaks), table.seat_of(person.id)
    if seat is None and match is None and row.alert:
        return Letter(left_screen(words, table), person, _news(tx, table, person))
    if seat is None:
        return Letter(left_screen(words, table), person, Mode.EDIT) if row.message_id else None
    if match is None:
        screen = lobby_news_screen(words, links.locate(tx, person.id, table), person.id)
        if row.alert:
            is_awaited = not table.pace.is_slow and not table.ended_at
            mode = Mode.REPLACE if is_awaited or waking(person.quiet, tx.now) == tx.now else Mode.REPOST
            return Letter(screen, person, mode, only_if_in=None if table.ended_at else _in_server(table))
        return Letter(screen, person, Mode.EDIT) if row.message_id else None
    screen = hand_screen(words, scenes.of_seat(tx, match, seat)).pictured(person.pictures)
    if row.alert is Alert.TURN and table.waiting_for == person.id:
        has_missed = table.players[seat].misses > 0
        place = _in_server(table, is_routine=not has_missed) if table.pace.is_slow or has_missed else None
        return Letter(screen, person, Mode.REPLACE, _morning(tx, table, person), only_if_in=place)
    if row.alert is Alert.NEWS:
        return Letter(screen, person, _news(tx, table, person))
    return Letter(screen, person, Mode.EDIT)  # A turn alert is overtaken if they have played from another screen.


@composes(ScreenKind.REMINDER)
def reminder(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    person = people.get(tx.db, row.key.user_id)
    waiting = [pair for pair in deadlines.waiting_for(tx, person.id) if _morning(tx, pair[0], person) <= tx.now]
    if not waiting or not (row.alert or row.message_id):
        return removal(row)
    return Letter(reminder_screen(words_in(person.speaks), waiting), person, Mode.REPLACE if row.alert else Mode.EDIT)


@composes(ScreenKind.PING)
def ping(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    table, match = load(tx, row.key.subject)
    person, seat = people.get(tx.db, row.key.user_id), table.seat_of(row.key.user_id)
    if match is None and seat is not None and row.alert and table.channel_id:
        news = lobby_news_screen(words_in(person.speaks), links.locate(tx, person.id, table), person.id)
        call = replace(news.remarked(f"<@{person.id}>"), pings=[person.id])
        return Letter(call, table.channel_id, _news(tx, table, person), only_if_in=_in_server(table))
    if table.ended_at or seat is None or match is None:
        return removal(row)
    explain = person.dms_closed and not person.told_how_to_open_dms
    has_no_cards_yet = not person.dms_closed and not table.players[seat].last_move and not row.message_id
    if not (explain or has_no_cards_yet or table.waiting_for == person.id):
        return removal(row)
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
        table.kind.fallback_channel_id,
        _in_server(table),
    )


@composes(ScreenKind.DM_CHANNEL)
def dm_channel(tx: Transaction, row: OutboxRow) -> Request | None:
    person = people.get(tx.db, row.key.user_id)
    return None if person.dm_channel_id else Request(person, lambda sender: sender.open_dm(person.id))
