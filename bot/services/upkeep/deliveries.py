"""What follows when a screen has been delivered, or could not be."""

from collections.abc import Callable
from functools import partial

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import channels
from bot.services.community import showcase
from bot.services.privacy import take_downs
from bot.services.tables import attention, clocks, deadlines, notices, ringing, telling
from bot.services.tables.match import load
from bot.services.tables.ringing import HandOnScreen, Way
from bot.services.tournaments import calls
from bot.services.upkeep import chat_deliveries
from db import outbox, people, tables, tournaments
from db.outbox import Alert, Key, OutboxRow, Owed, Posted
from db.screen_kinds import ScreenKind, Subject
from engine.clock import Pace

Afterwards = Callable[[Transaction, Key, Posted | None], None]


def still_owed(tx: Transaction) -> list[Owed]:
    return outbox.all_owed(tx.db)


def message_of(tx: Transaction, key: Key) -> int | None:
    row = outbox.get(tx.db, key)
    return row.message_id if row else None


def delivered(tx: Transaction, row: OutboxRow, posted: Posted | None, afterwards: Afterwards | None = None) -> None:
    """The screen is no longer owed. Without `posted` it was not sent, and will not be."""
    was_forgotten = row.key.user_id and outbox.get(tx.db, row.key) is None  # While it was on its way.
    if posted and was_forgotten and not (row.key.screen is ScreenKind.PING and chat_deliveries.chat_table(tx, row.key)):
        take_downs.owe(tx, posted.channel_id, posted.message_id)
    tx.owed[row.key] = outbox.settle(tx.db, row, posted, tx.now)
    told_of_a_turn = row.key.screen is ScreenKind.HAND and row.alert is Alert.TURN
    if told_of_a_turn and tables.waits_for(tx.db, row.key.subject, row.key.user_id):
        tx.changed_tables.add(row.key.subject)  # An open hand shows the deadline too.
        if posted and (chat := chat_deliveries.chat_table(tx, row.key)):
            deadlines.start_clock(tx, chat, row.key.user_id)
        clocks.note_lag(tx, row)
    is_new_sheet = row.key.screen is ScreenKind.TOURNAMENT and posted and posted.message_id != row.message_id
    if is_new_sheet and (guild_id := tournaments.server_of(tx.db, row.key.subject)):  # Its event links to it.
        showcase.review(tx, guild_id)
    if row.key.screen in calls.WAITING_FOR and not posted and tx.owed[row.key] is None:
        calls.not_told(tx, row.key)
    if afterwards:
        afterwards(tx, row.key, posted)


def each(*steps: Afterwards | None) -> Afterwards:
    def take_them(tx: Transaction, key: Key, posted: Posted | None) -> None:
        for step in filter(None, steps):
            step(tx, key, posted)

    return take_them


def noting_a_ring(way: Way, pace: Pace, *mentioned: int) -> Afterwards | None:
    """For those mentioned, or else the key's user. A live game rings every time, so its rings need no noting."""
    return partial(attention.rang, mentioned=mentioned) if way is Way.RING and pace.is_slow else None


def explained_closed_dms(tx: Transaction, key: Key, posted: Posted | None) -> None:
    if posted:
        person = people.get(tx.db, key.user_id)
        person.told_how_to_open_dms = True
        people.amend(tx.db, person)


def removed(tx: Transaction, key: Key, _: Posted | None) -> None:
    outbox.forget_message(tx.db, key)


def leave_to_open_hand(tx: Transaction, key: Key, message_id: int, *, dm_offers_moves: bool) -> bool:
    """Settle, hold or quieten an owed DM whose hand is current in that message. False if it must go as it is."""
    row, found = outbox.get(tx.db, key), tables.get(tx.db, key.subject)
    if row is None or row.due is None or found is None or key.user_id not in found[0].people:
        return False
    if telling.trusts_an_open_hand(found[0]):
        deadlines.start_clock(tx, found[0], key.user_id)
    hand = HandOnScreen(message_id == row.message_id, row.message_id is not None, dm_offers_moves)
    decision = ringing.decide(people.get(tx.db, key.user_id), found[0], row.alert, tx.now, hand)
    if decision.way is Way.HOLD:
        hold(tx, row, decision.until)
    elif decision.way is Way.SKIP:
        delivered(tx, row, None)
    elif decision.way is Way.EDIT and row.alert in (Alert.NEWS, Alert.SILENT):
        delivered(tx, row, None)  # That spends the alert.
        hurry(tx, row)
    else:
        return False
    return True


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
    if not _is_only_about_chats(tx, row.key):
        person.dms_closed = True
    elif not telling.was_lately_unreached(person, tx.now):
        person.unreached_at = tx.now
    people.amend(tx.db, person)
    undeliverable(tx, row)


def _is_only_about_chats(tx: Transaction, key: Key) -> bool:
    if key.screen is ScreenKind.REMINDER:
        return all(table.kind.is_reached_by_tokens for table, _ in deadlines.waiting_for(tx, key.user_id))
    return chat_deliveries.chat_table(tx, key) is not None


def _deserves_a_call(row: OutboxRow) -> bool:
    """Silent news is of a plan, which a call in the channel would give away."""
    return row.key.screen is ScreenKind.HAND and row.alert in (Alert.NEWS, Alert.TURN)


def undeliverable(tx: Transaction, row: OutboxRow, afterwards: Afterwards | None = None) -> None:
    """Give up on a screen. If it was a hand with news, call its player instead."""
    stored = outbox.get(tx.db, row.key)
    delivered(tx, row, None, afterwards)
    if _deserves_a_call(row) and stored and stored.nonce == row.nonce:
        clocks.call_instead(tx, load(tx, row.key.subject)[0], row.key.user_id, row.alert)


def undrawable(tx: Transaction, key: Key) -> None:
    """A screen cannot be drawn just now. It stays owed, but nobody's turn waits for it."""
    row = outbox.get(tx.db, key)
    if row and row.alert and key.screen in (ScreenKind.HAND, ScreenKind.PING):
        undeliverable(tx, row)
        hurry(tx, row)


def dm_must_wait(tx: Transaction, row: OutboxRow, until: float) -> None:
    """The DM cannot be opened before then. A player is called in the channel meanwhile, and gets their hand later."""
    if _deserves_a_call(row):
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
