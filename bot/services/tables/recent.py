"""How far back the table and a hand retell the moves."""

from collections.abc import Sequence

from bot.runtime.transaction import Transaction
from db import log
from db.log import Entry
from db.table_facts import Table
from engine.contract import AnyGame, Seat

AT_TABLE, IN_HAND = 4, 12


def first_at_table(table: Table, game: AnyGame) -> int:
    """In a test of memory, it tells nobody of a move that their own hand has stopped telling."""
    earliest = table.moves - AT_TABLE + 1
    if not game.tests_memory:
        return earliest
    return max([earliest, *(player.last_move for player in table.players if player.user_id)])


def first_in_hand(tx: Transaction, table: Table, game: AnyGame, seat: Seat) -> int:
    """The seat's last move. In a test of memory, its last in person: nothing else sums up what it missed since."""
    earliest = table.moves - IN_HAND + 1
    if not game.tests_memory:
        return max(earliest, table.players[seat].last_move)
    latest = log.since(tx.db, table.id, earliest)
    return max((one.number for one in latest if one.seat == seat and one.made_by == "person"), default=earliest)


def as_a_hand_told(entries: Sequence[Entry], seat: Seat) -> tuple[Entry, ...]:
    """Of the moves before a turn that has passed: those from the seat's last."""
    latest = entries[-IN_HAND:]
    own_last = max((index for index, entry in enumerate(latest) if entry.seat == seat), default=0)
    return tuple(latest[own_last:])
