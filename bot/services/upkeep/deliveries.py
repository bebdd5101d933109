"""What follows when a screen has been delivered, or could not be."""

from collections.abc import Callable

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import channels
from bot.services.tables import clocks, notices
from bot.services.tables.match import load
from db import outbox, people, tables
from db.outbox import Alert, Key, OutboxRow, Owed, Posted
from db.screen_kinds import ScreenKind, Subject

Afterwards = Callable[[Transaction, Key, Posted | None], None]


def still_owed(tx: Transaction) -> list[Owed]:
    return outbox.all_owed(tx.db)


def delivered(tx: Transaction, row: OutboxRow, posted: Posted | None, afterwards: Afterwards | None = None) -> None:
    """The screen is no longer owed. Without `posted` it was not sent, and will not be."""
    tx.owed[row.key] = outbox.settle(tx.db, row, posted, tx.now)
    if row.key.screen is ScreenKind.HAND and row.alert is Alert.TURN:  # An open hand shows the deadline too.
        tx.changed_tables.add(row.key.subject)
    if afterwards:
        afterwards(tx, row.key, posted)


def explained_closed_dms(tx: Transaction, key: Key, posted: Posted | None) -> None:
    if posted:
        person = people.get(tx.db, key.user_id)
        person.told_how_to_open_dms = True
        people.amend(tx.db, person)


def removed(tx: Transaction, key: Key, _: Posted | None) -> None:
    outbox.forget_message(tx.db, key)


def hand_is_open(tx: Transaction, key: Key, message_id: int, *, dm_shows_turn: bool) -> bool:
    """A player's hand is current in that message, through their last click. True if no DM need be sent just now."""
    row, found = outbox.get(tx.db, key), tables.get(tx.db, key.subject)
    if row is None or row.due is None or found is None or (seat := found[0].seat_of(key.user_id)) is None:
        return False
    table, is_the_dm = found[0], message_id == row.message_id
    is_watching = not table.pace.is_slow and not table.players[seat].was_slow
    if row.alert is Alert.TURN and table.turn and table.waiting_for == key.user_id:
        if is_watching and tx.now < table.turn.began + clocks.NOTICE_DELAY:
            hold(tx, row, table.turn.began + clocks.NOTICE_DELAY)  # Their clock waits with it.
            return True
        return False
    if row.alert is Alert.NEWS:
        has_seen_the_end = is_watching and table.ended_at is not None
        is_enough = is_the_dm and has_seen_the_end
        if has_seen_the_end and not is_the_dm and row.message_id:  # The DM gets the result too, without a ring.
            delivered(tx, row, None)
            hurry(tx, row)
            return True
    else:  # In a live game, a DM that offers no move may lag behind a hand in the channel.
        is_enough = is_the_dm or not (table.pace.is_slow or dm_shows_turn or table.ended_at)
    if is_enough:
        delivered(tx, row, None)
    return is_enough


def hand_has_closed(tx: Transaction, key: Key) -> None:
    """Whatever was held back or left to it now goes by DM."""
    if row := outbox.get(tx.db, key):
        hurry(tx, row)


def shown_in_answer(tx: Transaction, row: OutboxRow, posted: Posted | None) -> None:
    """Without `posted`, the answer was not the screen's own message, which still needs its edit."""
    delivered(tx, row, posted)
    is_overtaken = row.key.screen is ScreenKind.TABLE and tx.owed[row.key] is not None
    if is_overtaken or (posted is None and (row.message_id or not row.key.user_id)):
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
    people.amend(tx.db, person)


def dm_refused(tx: Transaction, row: OutboxRow) -> None:
    """The person takes no DMs from us, so stop trying."""
    person = people.get(tx.db, row.key.user_id)
    person.dms_closed = True
    people.amend(tx.db, person)
    undeliverable(tx, row)


def undeliverable(tx: Transaction, row: OutboxRow, afterwards: Afterwards | None = None) -> None:
    """Give up on a screen. If it was a hand with news, call its player instead."""
    stored = outbox.get(tx.db, row.key)
    delivered(tx, row, None, afterwards)
    if row.key.screen is ScreenKind.HAND and row.alert and stored and stored.nonce == row.nonce:
        clocks.call_instead(tx, load(tx, row.key.subject)[0], row.key.user_id, row.alert)


def undrawable(tx: Transaction, key: Key) -> None:
    """A screen cannot be drawn just now. It stays owed, but nobody's turn waits for it."""
    row = outbox.get(tx.db, key)
    if row and row.alert and key.screen in (ScreenKind.HAND, ScreenKind.PING):
        undeliverable(tx, row)
        hurry(tx, row)


def dm_must_wait(tx: Transaction, row: OutboxRow, until: float) -> None:
    """The DM cannot be opened before then. A player is called in the channel meanwhile, and gets their hand later."""
    if row.key.screen is ScreenKind.HAND and row.alert:
        table, _ = load(tx, row.key.subject)
        if table.calling_channel_id and not table.ended_at and (row.alert is Alert.TURN or table.tournament_id is None):
            clocks.call_instead(tx, table, row.key.user_id, row.alert)
    hold(tx, row, until)


def channel_gone(tx: Transaction, row: OutboxRow, channel_id: int, afterwards: Afterwards | None) -> None:
    """Whatever lived there has moved or closed, so the screen is drawn again, for its new place if it has one."""
    channels.channel_gone(tx, channel_id)
    if row.key.screen.subject is Subject.TABLE:
        channels.table_loses_channel(tx, load(tx, row.key.subject)[0], channel_id)
        hurry(tx, row)
    else:
        delivered(tx, row, None, afterwards if row.key.screen.subject is Subject.MOD_ACT else None)


def try_dms_again(tx: Transaction, caller: Caller) -> None:
    person = people.get(tx.db, caller.id)
    if person.dms_closed:
        person.dms_closed = False
        people.amend(tx.db, person)
        for table in tables.open_for(tx.db, caller.id):
            if table.status == "playing":
                notices.owe_hand(tx, table, caller.id)


def send_afresh(tx: Transaction, row: OutboxRow, delay: float = 0) -> None:
    """Try again under a new nonce."""
    tx.owed[row.key] = outbox.renew_nonce(tx.db, row.key, tx.now + delay)
