"""A table's owed screens."""

from dataclasses import replace

from bot.delivery.composers import chats
from bot.delivery.letter import (
    ADDING,
    REPLACING,
    Letter,
    Mode,
    Outgoing,
    Place,
    Request,
    composes,
    kept_current,
    removal,
)
from bot.runtime.transaction import Transaction
from bot.screens.chats import host_call_screen, is_only_news_of_joiners
from bot.screens.hand import hand_screen
from bot.screens.lists import how_many_wait, reminder_screen
from bot.screens.lobbies.seat import left_screen, lobby_news_screen
from bot.screens.table import closing_screen, ping_screen, table_screen
from bot.screens.words import words_in
from bot.services.lobbies import links
from bot.services.tables import attention, deadlines, ringing, scenes, telling
from bot.services.tables.match import load
from bot.services.tables.ringing import Way
from bot.services.tournaments import finals
from bot.services.upkeep import deliveries
from db import people, tables
from db.outbox import Alert, OutboxRow
from db.screen_kinds import ScreenKind
from db.table_facts import Player, Table


def _in_server(table: Table, *, is_routine: bool = False) -> Place | None:
    away = tuple(player.user_id for player in table.players if player.user_id and player.away)
    return Place(table.guild_id, None, is_routine, away) if table.guild_id else None


@composes(ScreenKind.TABLE)
def table(tx: Transaction, row: OutboxRow) -> Letter | None:
    scene = scenes.public(tx, row.key.subject)
    if scene.table.channel_id is None:
        return None
    language, pictures = scenes.table_display(tx, scene.table)
    words = words_in(language)
    screen = table_screen(words, scene, mentioning=chats.to_mention(row, scene.table)).pictured(pictures)
    letter = Letter(screen, scene.table.channel_id, kept_current(row))
    return chats.with_any_call(tx, row, scene.table, letter) if scene.table.kind.is_reached_by_tokens else letter


@composes(ScreenKind.CLOSING)
def closing(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    scene = scenes.public(tx, row.key.subject)
    if scene.table.ended_at is None:  # A restore has revived it.
        return removal(row)
    if scene.table.channel_id is None or scene.view is None:
        return None
    language, pictures = scenes.table_display(tx, scene.table)
    screen = closing_screen(words_in(language), scene).pictured(pictures)
    as_news = ADDING[ringing.for_a_result(scene.table.pace)]
    afterwards = finals.end_told if scene.table.kind.is_final else None
    return Letter(screen, scene.table.channel_id, as_news if row.alert else Mode.EDIT, afterwards=afterwards)


@composes(ScreenKind.HAND)
def hand(tx: Transaction, row: OutboxRow) -> Letter | None:
    table, match = load(tx, row.key.subject)
    person = telling.as_addressee(people.get(tx.db, row.key.user_id), table, tx.now)
    words, seat = words_in(person.speaks), table.seat_of(person.id)
    way, until = ringing.decide(person, table, row.alert, tx.now)
    rang = deliveries.noting_a_ring(way, table.pace)
    if seat is not None and match is not None:
        screen = hand_screen(words, scenes.of_seat(tx, match, seat)).pictured(person.pictures)
        is_their_turn = row.alert is Alert.TURN and table.waiting_for == person.id
        place = _before_a_turn(table, table.players[seat]) if is_their_turn else None
        if rang and is_their_turn:  # The others will come silently, so this one speaks for them.
            screen = screen.remarked(how_many_wait(words, tables.count_waiting_for(tx.db, person.id)))
        return Letter(screen, person, REPLACING[way], until, rang, only_if_in=place)
    if seat is None and match is not None:  # They left the game themselves, or were told why.
        way = Way.EDIT
    if way is Way.EDIT and not row.message_id:
        return None
    if seat is None:
        return Letter(left_screen(words, table), person, REPLACING[way], afterwards=rang)
    screen = lobby_news_screen(words, links.locate(tx, person.id, table), person.id)
    place = _in_server(table) if row.alert and table.lobby else None
    return Letter(screen, person, REPLACING[way], afterwards=rang, only_if_in=place)


def _before_a_turn(table: Table, player: Player) -> Place | None:
    """Whoever keeps up with a live game is surely still there."""
    if player.misses:
        return _in_server(table)
    return _in_server(table, is_routine=True) if table.pace.is_slow else None


@composes(ScreenKind.REMINDER)
def reminder(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    person = people.get(tx.db, row.key.user_id)
    waiting = [
        (table, deadline)
        for table, deadline in deadlines.waiting_for(tx, person.id)
        if deadline and ringing.earliest_ring(person, table, tx.now) <= tx.now
    ]
    if not waiting or not (row.alert or row.message_id):
        return removal(row)
    screen = reminder_screen(words_in(person.speaks), waiting)
    if not row.alert:
        return Letter(screen, person, Mode.EDIT)
    is_slow = any(table.pace.is_slow for table, _ in waiting)
    return Letter(screen, person, Mode.REPLACE, afterwards=attention.rang if is_slow else None)


@composes(ScreenKind.PING)
def ping(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    table, match = load(tx, row.key.subject)
    person, seat = people.get(tx.db, row.key.user_id), table.seat_of(row.key.user_id)
    if match is None and seat is not None and row.alert and table.channel_id:
        words, found = words_in(person.speaks), links.locate(tx, person.id, table)
        call = replace(lobby_news_screen(words, found, person.id).remarked(f"<@{person.id}>"), pings=[person.id])
        if is_only_news_of_joiners(table, person.id):
            call = host_call_screen(words, found, person.id)
        way = ringing.for_a_call_to_a_lobby(person, table, row.alert, tx.now)
        rang = deliveries.noting_a_ring(way, table.pace)
        return Letter(call, table.channel_id, REPLACING[way], afterwards=rang, only_if_in=_in_server(table))
    if table.ended_at or seat is None or match is None:
        return removal(row)
    if table.kind.is_reached_by_tokens:
        return chats.call(tx, row, table, person)
    explain = person.dms_closed and not person.told_how_to_open_dms
    has_no_cards_yet = not person.dms_closed and not table.players[seat].last_move and not row.message_id
    if not (explain or has_no_cards_yet or table.waiting_for == person.id):
        return removal(row)
    if row.message_id and not row.alert:  # The turn came straight back, so the call on show is still true.
        return None
    screen = ping_screen(words_in(person.speaks), table, person, explain=explain)
    way = ringing.for_a_call(person, table, row.alert, tx.now)
    explained = deliveries.explained_closed_dms if explain else None
    afterwards = deliveries.each(explained, deliveries.noting_a_ring(way, table.pace))
    return Letter(
        screen,
        table.calling_channel_id or person,
        REPLACING[way],
        ringing.earliest_ring(person, table, tx.now),
        afterwards,
        table.kind.fallback_channel_id,
        _in_server(table),
    )


@composes(ScreenKind.DM_CHANNEL)
def dm_channel(tx: Transaction, row: OutboxRow) -> Request | None:
    person = people.get(tx.db, row.key.user_id)
    return None if person.dm_channel_id else Request(person, lambda sender: sender.open_dm(person.id))
