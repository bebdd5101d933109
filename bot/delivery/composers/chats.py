"""Calling a player in a chat, where a message can be deleted only for a quarter of an hour after a tap.

A call may outlast that, and would repeat the table's My hand, so it is made by posting the table afresh with a mention.
"""

from dataclasses import replace

from bot.delivery.letter import REPLACING, Errands, Letter, Mode, Outgoing, Request, removal
from bot.runtime.transaction import Transaction
from bot.screens.table import ping_screen
from bot.screens.words import words_in
from bot.services.tables import ringing, telling
from bot.services.upkeep import chat_deliveries, deliveries
from db import people
from db.outbox import Alert, OutboxRow
from db.people import Person
from db.table_facts import Table


async def _no_request(_: Errands) -> None:
    """The table's own delivery makes it."""


def call(tx: Transaction, row: OutboxRow, table: Table, person: Person) -> Outgoing | None:
    """Only for whoever is to move. Once they have been told, only a nudge or a reminder calls them."""
    is_untold = telling.is_untold(table)
    if table.waiting_for != person.id or table.channel_id is None or (row.alert is Alert.TURN and not is_untold):
        return removal(row)
    if not row.alert:
        return None
    if is_untold:
        tidying = removal(row) or Request(table.channel_id, _no_request)  # The lobby may have called them.
        return replace(tidying, afterwards=deliveries.each(tidying.afterwards, chat_deliveries.call_with_the_table))
    screen = ping_screen(words_in(person.speaks), table, person, explain=False)
    way = ringing.for_a_call_in_a_chat(person, table, row.alert, tx.now)
    return Letter(screen, table.channel_id, REPLACING[way], afterwards=deliveries.noting_a_ring(way, table.pace))


def _was_called(row: OutboxRow, table: Table) -> bool:
    return table.turn is not None and (row.told_at or 0) >= table.turn.began


def to_mention(row: OutboxRow, table: Table) -> int | None:
    """The mention stays through later edits, until its player opens their hand."""
    is_called = telling.is_untold(table) and (row.alert is Alert.TURN or _was_called(row, table))
    return table.waiting_for if is_called else None


def with_any_call(tx: Transaction, row: OutboxRow, table: Table, letter: Letter) -> Letter:
    if row.alert is not Alert.TURN:
        return letter
    if (user_id := to_mention(row, table)) is None:
        return replace(letter, mode=Mode.EDIT)
    alert = Alert.NEWS if _was_called(row, table) else Alert.TURN
    way = ringing.for_a_call_in_a_chat(people.get(tx.db, user_id), table, alert, tx.now)
    return replace(letter, mode=REPLACING[way], afterwards=deliveries.noting_a_ring(way, table.pace, user_id))
