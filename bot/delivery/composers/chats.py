"""Calling a player in a chat, where a message can be deleted only for a quarter of an hour after a tap.

A slow game's call would outlast that, so it is made by posting the table afresh with a mention.
"""

from dataclasses import replace

from bot.delivery.letter import REPLACING, Errands, Letter, Mode, Outgoing, Request, removal
from bot.runtime.transaction import Transaction
from bot.screens.table import ping_screen
from bot.screens.words import Words, words_in
from bot.services.tables import ringing, telling
from bot.services.tables.ringing import Way
from bot.services.upkeep import chat_deliveries, deliveries
from db import people
from db.outbox import Alert, OutboxRow
from db.people import Person
from db.table_facts import Table


def _way(tx: Transaction, table: Table, person: Person, alert: Alert) -> Way:
    """A call that waited for the morning would find no token, so in quiet hours it goes at once, silently."""
    is_asleep = ringing.earliest_ring(person, table, tx.now) > tx.now
    return Way.SILENT if is_asleep else ringing.for_a_call(person, table, alert, tx.now)


async def _no_request(_: Errands) -> None:
    """The table's own delivery makes it."""


def call(tx: Transaction, row: OutboxRow, table: Table, person: Person) -> Outgoing | None:
    """Only for whoever is to move. Once they have been told, only a nudge or a reminder calls them."""
    is_untold = telling.is_untold(table)
    if table.waiting_for != person.id or table.channel_id is None or (row.alert is Alert.TURN and not is_untold):
        return removal(row)
    if not row.alert:
        return None
    if table.pace.is_slow and is_untold:
        tidying = removal(row) or Request(table.channel_id, _no_request)  # The lobby may have called them.
        return replace(tidying, afterwards=deliveries.each(tidying.afterwards, chat_deliveries.call_with_the_table))
    screen, way = ping_screen(words_in(person.speaks), table, person, explain=False), _way(tx, table, person, row.alert)
    return Letter(screen, table.channel_id, REPLACING[way], afterwards=deliveries.noting_a_ring(way, table.pace))


def with_any_call(tx: Transaction, row: OutboxRow, table: Table, words: Words, letter: Letter) -> Letter:
    """The mention stays through later edits, until its player opens their hand."""
    is_owed = row.alert is Alert.TURN
    was_made = table.turn is not None and (row.told_at or 0) >= table.turn.began
    if not (table.waiting_for and telling.is_untold(table) and (is_owed or was_made)):
        return replace(letter, mode=Mode.EDIT) if is_owed else letter
    person = people.get(tx.db, table.waiting_for)
    mention = words("ping-turn", mention=f"<@{person.id}>", table=str(table.id))
    letter = replace(letter, screen=replace(letter.screen.remarked(mention), pings=[person.id]))
    if not is_owed:
        return letter
    way = _way(tx, table, person, Alert.NEWS if was_made else Alert.TURN)
    return replace(letter, mode=REPLACING[way], afterwards=deliveries.noting_a_ring(way, table.pace, person.id))
