"""A click on a move: whether it still counts, and how to answer it."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.transaction import ANSWER_GRACE, Transaction
from bot.services.tables import notices, referee, scenes
from bot.services.tables.match import load_seat
from bot.services.tables.scenes import Scene
from db import outbox
from db.outbox import Alert, OutboxRow
from db.table_facts import Table
from engine.contract import Move


class MoveResult(NamedTuple):
    scene: Scene
    promised: OutboxRow | None = None
    stale: bool = False  # The game had moved on, so nothing changed.


def play(tx: Transaction, caller: Caller, table_id: int, number: int, move: Move) -> MoveResult:
    """Apply a person's move, if `number` moves is still where the game stands."""
    match, seat = load_seat(tx, caller, table_id)
    table = match.table
    if table.status != "playing" or table.moves != number:
        return MoveResult(scenes.of_seat(tx, match, seat), stale=True)
    run = referee.take_turn(tx, match, seat, move)
    promised = _answer_in_place(tx, caller, table, run.alerts.pop(seat, Alert.NONE))
    run.commit()
    return MoveResult(scenes.of_seat(tx, match, seat), promised)


def _answer_in_place(tx: Transaction, caller: Caller, table: Table, alert: Alert) -> OutboxRow | None:
    """The answer to the click will show the hand, so owe only what a lost answer or another screen would miss."""
    key = notices.hand_key(table, caller.id)
    if alert and table.kind.sends_hands:
        return tx.promise(key, caller.id, alert=alert)
    latest = outbox.get(tx.db, key)
    if latest and (latest.alert or latest.message_id not in (None, caller.dm_message_id)):
        # In a live game the answer, once it is open, usually makes this edit needless.
        notices.owe_hand(tx, table, caller.id, delay=0 if table.pace.is_slow else ANSWER_GRACE)
    return None
