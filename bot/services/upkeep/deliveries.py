"""What follows when a screen has been delivered, or could not be."""

from collections.abc import Callable

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.lobbies import departures
from bot.services.tables import notices
from bot.services.tables.match import load
from bot.services.tournaments import changes, rulings
from db import outbox, people, servers, tables, tournaments
from db.outbox import Alert, Key, OutboxRow, Owed, Posted
from db.screen_kinds import ScreenKind, Subject

Afterwards = Callable[[Transaction, Key, Posted | None], None]


def still_owed(tx: Transaction) -> list[Owed]:
    return outbox.all_owed(tx.db)


def delivered(tx: Transaction, row: OutboxRow, posted: Posted | None, afterwards: Afterwards | None = None) -> None:
    """The screen is no longer owed. Without `posted` it was not sent, and will not be."""
    tx.owed[row.key] = outbox.settle(tx.db, row, posted, tx.now)
    if afterwards:
        afterwards(tx, row.key, posted)


def explained_closed_dms(tx: Transaction, key: Key, posted: Posted | None) -> None:
    if posted:
        person = people.get(tx.db, key.user_id)
        person.told_how_to_open_dms = True
        people.save(tx.db, person)


def shown_in_answer(tx: Transaction, row: OutboxRow, posted: Posted | None) -> None:
    """Without `posted`, the answer was not the screen's own message, which still needs its edit."""
    delivered(tx, row, posted)
    if posted is None and (row.message_id or not row.key.user_id):
        hurry(tx, row)


def hold(tx: Transaction, row: OutboxRow, until: float) -> None:
    """Keep the screen owed, and send it no sooner than `until`."""
    tx.owed[row.key] = outbox.postpone(tx.db, row, until)


def hurry(tx: Transaction, row: OutboxRow) -> None:
    """Owe the screen again, now."""
    tx.owe(row.key, row.lane)


def remember_dm(tx: Transaction, user_id: int, channel_id: int | None) -> None:
    person = people.get(tx.db, user_id)
    person.dm_channel_id = channel_id
    people.save(tx.db, person)


def dm_refused(tx: Transaction, row: OutboxRow) -> None:
    """Stop trying this person's DMs, and call them in the channel instead."""
    tx.owed[row.key] = outbox.settle(tx.db, row, None, tx.now)
    person = people.get(tx.db, row.key.user_id)
    person.dms_closed = True
    people.save(tx.db, person)
    if row.key.screen is ScreenKind.HAND and row.alert:
        table, _ = load(tx, row.key.subject)
        if row.alert == Alert.TURN or not person.told_how_to_open_dms:
            notices.owe_ping(tx, table, person.id, row.alert)


def try_dms_again(tx: Transaction, caller: Caller) -> None:
    person = people.get(tx.db, caller.id)
    if person.dms_closed:
        person.dms_closed = False
        people.save(tx.db, person)
        for table in tables.open_for(tx.db, caller.id):
            if table.status == "playing":
                notices.owe_hand(tx, table, caller.id)


def channel_gone(tx: Transaction, row: OutboxRow, afterwards: Afterwards | None) -> None:
    delivered(tx, row, None, afterwards)
    if row.key.screen.subject is Subject.TOURNAMENT:
        rulings.lose_channel(tx, row.key.subject)
    elif row.key.screen.subject is Subject.TABLE:
        departures.lose_channel(tx, row.key.subject)


def server_gone(tx: Transaction, guild_id: int) -> None:
    """The bot has been removed: close the server's games, and start the wait before its data goes."""
    servers.mark_departed(tx.db, guild_id, tx.now)
    departures.lose_server(tx, guild_id)
    rulings.lose_server(tx, guild_id)


def send_afresh(tx: Transaction, row: OutboxRow) -> None:
    """Try again under a new nonce."""
    tx.owed[row.key] = outbox.renew_nonce(tx.db, row.key, tx.now)


def is_in(tx: Transaction, guild_id: int, channel_id: int) -> bool:
    """Whether a table or a tournament lives in the channel."""
    return bool(tables.open_in(tx.db, guild_id, channel_id) or tournaments.latest_in(tx.db, guild_id, channel_id))


def channel_reopened(tx: Transaction, guild_id: int, channel_id: int) -> None:
    """Redraw whatever lives in a channel that had refused us."""
    for table in tables.open_in(tx.db, guild_id, channel_id):
        notices.owe_table(tx, table)
    for tournament in tournaments.latest_in(tx.db, guild_id, channel_id):
        changes.save(tx, tournament)
