"""The screens that a table can owe."""

from bot.services.work import Caller, Work
from db import outbox
from db.outbox import Key, Posted, Slip
from db.tables import Table

NEWS = "news"  # The alert for a new message that calls nobody to move.


def owe_table(work: Work, table: Table, *, repost: bool = False, delay: float = 0) -> None:
    if table.channel_id:
        work.owe(Key("table", table.id), table.channel_id, alert=NEWS if repost else "", delay=delay)


def promise_table(work: Work, table: Table) -> Slip | None:
    return work.promise(Key("table", table.id), table.channel_id) if table.channel_id else None


def adopt_clicked_message(work: Work, caller: Caller, key: Key) -> None:
    """A click tells us where a screen is, in case the answer that posted it has not yet."""
    if caller.channel_id and caller.message_id:
        outbox.adopt(work.db, key, Posted(caller.channel_id, caller.message_id, work.now, ""))


def owe_closing(work: Work, table: Table) -> None:
    if table.channel_id:
        work.owe(Key("closing", table.id), table.channel_id, alert=NEWS)


def hand_key(table: Table, user_id: int) -> Key:
    return Key("hand", table.id, user_id)


def owe_hand(work: Work, table: Table, user_id: int, alert: str = "", delay: float = 0) -> None:
    work.owe(hand_key(table, user_id), user_id, alert=alert, delay=delay)


def owe_ping(work: Work, table: Table, user_id: int, alert: str) -> None:
    """Call a player in the channel, because a DM could not reach them."""
    if table.channel_id:
        work.owe(Key("ping", table.id, user_id), table.channel_id, alert=alert)
