"""The screens that a table can owe."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import ANSWER_GRACE, Transaction
from db import outbox
from db.outbox import Alert, Key, OutboxRow, Posted
from db.screen_kinds import ScreenKind
from db.table_facts import Table

CALLS_TO_LOBBY = (ScreenKind.INVITATION, ScreenKind.INVITATION_DM, ScreenKind.NOTIFY_ME)


def owe_table(tx: Transaction, table: Table, *, repost: bool = False, delay: float = 0) -> None:
    tx.changed_tables.add(table.id)
    if not table.channel_id:
        return
    key = Key(ScreenKind.TABLE, table.id)
    if tx.now - table.opened_at < ANSWER_GRACE and (row := outbox.get(tx.db, key)) and not row.message_id:
        delay = max(delay, (row.due or 0) - tx.now)  # The answer to `/play` is on its way, and we would post it twice.
    tx.owe(key, table.channel_id, alert=Alert.NEWS if repost else Alert.NONE, delay=delay)


def promise_table(tx: Transaction, table: Table) -> OutboxRow | None:
    """The answer to this interaction will show the table."""
    return tx.promise(Key(ScreenKind.TABLE, table.id), table.channel_id) if table.channel_id else None


def adopt_clicked_message(tx: Transaction, caller: Caller, key: Key) -> None:
    """A click tells us where a screen is, in case the answer that posted it has not yet."""
    if caller.channel_id and caller.message_id:
        outbox.adopt(tx.db, key, Posted(caller.channel_id, caller.message_id, tx.now, ""))


def owe_closing(tx: Transaction, table: Table) -> None:
    if table.channel_id:
        tx.owe(Key(ScreenKind.CLOSING, table.id), table.channel_id, alert=Alert.NEWS)


def show_result_again(tx: Transaction, table: Table) -> None:
    """Edit every message that tells of a finished game."""
    owe_table(tx, table)
    for key in (Key(ScreenKind.CLOSING, table.id), *(hand_key(table, user_id) for user_id in table.people)):
        retract(tx, key)


def owe_invitation(tx: Transaction, table: Table, delay: float = 0) -> None:
    """The one in the channel. It is posted afresh if by then it has someone to ping."""
    if table.channel_id:
        tx.owe(Key(ScreenKind.INVITATION, table.id), table.channel_id, delay=delay)


def owe_invitation_by_dm(tx: Transaction, table: Table, user_id: int) -> None:
    tx.owe(Key(ScreenKind.INVITATION_DM, table.id, user_id), user_id, alert=Alert.SILENT)


def review_calls_to_lobby(tx: Transaction, table: Table) -> None:
    """Have its invitations and its Notify me notices edited or taken down, if they are no longer true."""
    for kind in CALLS_TO_LOBBY:
        for user_id in outbox.shown_to(tx.db, kind, table.id):
            if lane := user_id or table.channel_id:
                tx.owe(Key(kind, table.id, user_id), lane)


def review_hand(tx: Transaction, table: Table, user_id: int) -> None:
    """Have the person's DM brought up to date, without hurrying news that is waiting its turn."""
    row = outbox.get(tx.db, hand_key(table, user_id))
    if row is None:
        return
    is_waiting = row.due is not None and row.due > tx.now
    is_on_its_way = row.due is not None and not is_waiting
    if is_on_its_way or (row.message_id and not is_waiting):
        owe_hand(tx, table, user_id)


def review_waiting_hands(tx: Transaction, table: Table) -> None:
    """Only in a slow game: a live one cannot spare the requests."""
    if table.pace.is_slow:
        for player in table.players:
            if player.user_id and player.user_id != table.waiting_for and not player.is_absent(tx.now):
                review_hand(tx, table, player.user_id)


def touch_up(tx: Transaction, table: Table, readers: list[int]) -> None:
    """Edit the table's messages and these people's hands where they are on show. Nothing is posted, rung or hurried."""
    tx.changed_tables.add(table.id)
    shared = Key(ScreenKind.TABLE, table.id), Key(ScreenKind.CLOSING, table.id)
    for key in (*shared, *(hand_key(table, user_id) for user_id in readers)):
        tx.touch_up(key)


def hand_key(table: Table, user_id: int) -> Key:
    return Key(ScreenKind.HAND, table.id, user_id)


def owe_hand(tx: Transaction, table: Table, user_id: int, alert: Alert = Alert.NONE, delay: float = 0) -> None:
    if table.kind.sends_hands:
        tx.owe(hand_key(table, user_id), user_id, alert=alert, delay=delay)


def is_being_called(tx: Transaction, table: Table, user_id: int) -> bool:
    row = outbox.get(tx.db, hand_key(table, user_id))
    return row is not None and row.alert is Alert.TURN


def owe_ping(tx: Transaction, table: Table, user_id: int, alert: Alert, delay: float = 0) -> None:
    """Call a player whose hand could not be delivered: in the channel, or without one by a plain DM."""
    tx.owe(Key(ScreenKind.PING, table.id, user_id), table.calling_channel_id or user_id, alert=alert, delay=delay)


def retract(tx: Transaction, key: Key) -> None:
    """If the screen is on show, have it looked at again: its composer edits or removes what is no longer true."""
    if (row := outbox.get(tx.db, key)) and row.message_id:
        tx.owe(key, row.lane)
