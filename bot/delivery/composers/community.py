"""Notify me's notices, the welcome, the moderators' log, and messages to take down."""

from bot.delivery.letter import ADDING, Letter, Mode, Outgoing, Place, Request, composes, removal
from bot.runtime.transaction import Transaction
from bot.screens.lobbies.notify_me import notice_screen
from bot.screens.lobbies.seat import seat_screen
from bot.screens.moderation import act_screen
from bot.screens.panel import welcome_screen
from bot.screens.parts import Screen
from bot.screens.tournaments.bulletins import ruling_screen
from bot.screens.words import words_in
from bot.services.community import mod_log
from bot.services.lobbies import links, notify_me
from bot.services.lobbies.lobby import Lobby
from bot.services.privacy import take_downs
from bot.services.tables import ringing, scenes
from bot.services.tables.match import load
from bot.services.tournaments import lookup
from bot.services.upkeep import deliveries
from db import moderation, people, servers, tournaments
from db.outbox import Alert, OutboxRow
from db.screen_kinds import ScreenKind


@composes(ScreenKind.NOTIFY_ME)
def notice(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    """It stays only while it is true. Once they have joined, it says so instead."""
    table, _ = load(tx, row.key.subject)
    person = people.get(tx.db, row.key.user_id)
    if table.lobby is None or table.guild_id is None:
        return removal(row)
    words, found = words_in(person.speaks), links.locate(tx, person.id, table)
    if person.id in table.people and row.message_id:
        return Letter(seat_screen(words, found, person.id), person, Mode.EDIT)
    if not notify_me.is_true_for(tx, Lobby.of(table), person.id):
        return removal(row)
    screen = notice_screen(words, found)
    if row.message_id:
        return Letter(screen, person, Mode.EDIT, only_if_in=Place(table.guild_id, table.channel_id, is_routine=True))
    if not notify_me.may_be_told(tx, person):
        return None
    place = Place(table.guild_id, table.channel_id)
    way = ringing.for_a_call(person, table, Alert.NEWS, tx.now)
    afterwards = deliveries.each(notify_me.told, deliveries.noting_a_ring(way, table.pace))
    return Letter(screen, person, ADDING[way], afterwards=afterwards, only_if_in=place)


@composes(ScreenKind.WELCOME)
def welcome(tx: Transaction, row: OutboxRow) -> Letter:
    server = servers.get(tx.db, row.key.subject)
    return Letter(welcome_screen(words_in(server.language or server.locale)), row.lane, Mode.POST_QUIETLY)


@composes(ScreenKind.MOD_ACT)
def mod_act(tx: Transaction, row: OutboxRow) -> Letter:
    act = moderation.act(tx.db, row.key.subject)
    language, _ = scenes.channel_display(tx, act.guild_id, act.moderator_id)
    words = words_in(language)
    screen = act_screen(words, act)
    if act.bulletin_id and tournaments.has(tx.db, "bulletins", act.bulletin_id):
        ruling = tournaments.bulletin(tx.db, act.bulletin_id)
        told = ruling_screen(words, lookup.load(tx, ruling.tournament_id), ruling)
        screen = Screen(content=told.content).remarked(screen.content)
    return Letter(screen, row.lane, Mode.POST_QUIETLY, afterwards=mod_log.posted)


@composes(ScreenKind.TAKE_DOWN)
def take_down(tx: Transaction, row: OutboxRow) -> Request:
    return Request(row.lane, lambda sender: sender.take_down(row.lane, row.key.subject), afterwards=take_downs.done)
