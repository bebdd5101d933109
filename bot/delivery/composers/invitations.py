"""A lobby's invitation: one message in its channel, and a silent copy in the DMs of each invitee who takes them."""

from dataclasses import replace
from functools import partial

from bot.delivery.letter import REPLACING, Letter, Mode, Outgoing, Place, composes, removal
from bot.runtime.transaction import Transaction
from bot.screens.languages import with_language_offer
from bot.screens.lobbies.closed import missed_invitation_screen
from bot.screens.lobbies.invitations import has_invitations, invitation_dm_screen, invitation_screen
from bot.screens.lobbies.seat import seat_screen
from bot.screens.words import words_in
from bot.services.lobbies import invitation_pings, links
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import scenes
from bot.services.tables.match import load
from bot.services.tables.ringing import Way
from bot.services.upkeep import deliveries
from db import locales, people
from db.outbox import OutboxRow
from db.screen_kinds import ScreenKind


@composes(ScreenKind.INVITATION)
def in_channel(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    """It shows at once, whoever is asleep. An edit pings nobody, so it is posted again for each morning."""
    table, _ = load(tx, row.key.subject)
    if not has_invitations(table) or table.channel_id is None:
        return removal(row)
    pings = invitation_pings.due(tx, Lobby.of(table))
    words, invited = words_in(scenes.table_display(tx, table).language), Lobby.of(table).invited
    readers = locales.of_people(tx.db, [*table.people, *invited])
    screen = with_language_offer(invitation_screen(words, table), words, readers, "invitation", table.id)
    if pings.ringing:
        screen, way = replace(screen, pings=pings.ringing), Way.RING
    elif pings.silent:
        screen, way = replace(screen, pings=pings.silent), Way.SILENT
    else:
        way = Way.EDIT
    rang = deliveries.noting_a_ring(way, table.pace, *pings.ringing)
    afterwards = deliveries.each(partial(invitation_pings.made, pings), rang)
    return Letter(screen, table.channel_id, REPLACING[way], afterwards=afterwards)


@composes(ScreenKind.INVITATION_DM)
def by_dm(tx: Transaction, row: OutboxRow) -> Outgoing | None:
    """It is sent once. Then it becomes word of their seat, or of what they missed, or it goes."""
    table, _ = load(tx, row.key.subject)
    person = people.get(tx.db, row.key.user_id)
    words, found = words_in(person.speaks), links.locate(tx, person.id, table)
    is_invited = table.lobby is not None and person.id in Lobby.of(table).invited
    if table.guild_id is None or not (row.message_id or (is_invited and row.alert)):
        return None
    if is_invited:
        screen = invitation_dm_screen(words, found)
    elif table.lobby and person.id in table.people:
        screen = seat_screen(words, found, person.id)
    elif person.id in table.unanswered and table.people:
        screen = missed_invitation_screen(words, table)
    else:
        return removal(row)
    place = Place(table.guild_id, table.kind.parent_id or table.channel_id, is_routine=row.message_id is not None)
    return Letter(screen, person, Mode.EDIT, only_if_in=place)
