"""The first start after a restore: Discord still shows what came after the backup."""

from contextlib import suppress

from bot.runtime.transaction import Transaction
from bot.services.lobbies import roll_calls
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import attention, deadlines, notices
from bot.services.tables.match import load
from bot.services.tournaments import changes, lookup
from db import later_screens, outbox, restoring
from db.database import UnreadableError
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Table

WAIT_FOR_SERVERS = 2.0  # A call asks whether its player is still a member, and servers arrive after the connection.


def redraw_if_restored(tx: Transaction) -> None:
    if not restoring.take_note(tx.db):
        return
    still_posted = later_screens.take_invitations_still_posted(tx.db)
    for table_id in restoring.open_tables(tx.db):
        with suppress(UnreadableError):  # Its own timer will see to it.
            table, _ = load(tx, table_id)
            _redraw_table(tx, table)
            if table.lobby:
                roll_calls.ask_again(tx, Lobby.of(table), WAIT_FOR_SERVERS)
            _redraw_calls_to_lobby(tx, table, is_invitation_posted=table_id in still_posted)
    for tournament_id in restoring.open_tournaments(tx.db):
        with suppress(UnreadableError):
            changes.redraw_afresh(tx, lookup.load(tx, tournament_id))


def _redraw_table(tx: Transaction, table: Table) -> None:
    """Whoever is to move is called again, since they believe that they have moved."""
    outbox.forget_digest(tx.db, Key(ScreenKind.TABLE, table.id))
    notices.owe_table(tx, table)
    deadlines.take_back_telling(tx, table)
    for kind in (ScreenKind.HAND, ScreenKind.PING, ScreenKind.CLOSING):
        for user_id in outbox.shown_to(tx.db, kind, table.id):  # Some of them sat down after the backup.
            outbox.forget_digest(tx.db, key := Key(kind, table.id, user_id))
            if kind is ScreenKind.PING and _is_called_in_a_lobby(table, user_id):
                _repeat_call(tx, table, key)
            elif user_id != table.waiting_for:
                notices.retract(tx, key)
    if (mover := table.waiting_for) is not None and mover in table.people:
        attention.acted(tx, mover)
        restoring.forget_call(tx.db, table.id, mover)
        notices.owe_hand(tx, table, mover, Alert.TURN, delay=WAIT_FOR_SERVERS)


def _is_called_in_a_lobby(table: Table, user_id: int) -> bool:
    """That call stands in for a DM, and may ask whether they are still there. In a chat, none could be replaced."""
    return table.lobby is not None and user_id in table.people and not table.kind.is_reached_by_tokens


def _repeat_call(tx: Transaction, table: Table, key: Key) -> None:
    """Silently, unless it had yet to go out."""
    row = outbox.get(tx.db, key)
    alert = row.alert if row and row.alert else Alert.SILENT
    notices.owe_ping(tx, table, key.user_id, alert, delay=WAIT_FOR_SERVERS)


def _redraw_calls_to_lobby(tx: Transaction, table: Table, *, is_invitation_posted: bool) -> None:
    """They were taken down if the game has begun since, and in a chat an invitation is the one way in."""
    for kind in notices.CALLS_TO_LOBBY:
        for user_id in outbox.shown_to(tx.db, kind, table.id):
            outbox.forget_digest(tx.db, Key(kind, table.id, user_id))
    notices.review_calls_to_lobby(tx, table)
    if table.kind.is_reached_by_tokens and not is_invitation_posted:  # No token can find out whether it is there.
        outbox.forget_message(tx.db, Key(ScreenKind.INVITATION, table.id))
