"""Sitting down in a lobby, and getting up again."""

from collections.abc import Callable
from itertools import count

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.community import customs
from bot.services.tables import arrivals, notices, referee, scenes
from bot.services.tables.match import load, require_open
from bot.services.tables.scenes import TableReply
from db import outbox, tables
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Ending, Player, Table
from db.timers import TimerKind
from engine.clock import HOUR
from engine.games import GAMES

LOBBY_LIFE = 6 * HOUR
BETWEEN_NEWS = 30.0  # So that a rush of people rings the host's phone once or twice.


def press(
    tx: Transaction, caller: Caller, service: Callable[..., Table], table_id: int, *details: object
) -> TableReply:
    """Act on a lobby's own control, and answer with the lobby."""
    notices.adopt_clicked_message(tx, caller, Key(ScreenKind.TABLE, table_id))
    return answer_with(tx, service(tx, caller, table_id, *details))


def answer_with(tx: Transaction, table: Table) -> TableReply:
    """The answer to this interaction will show the lobby, so the courier holds back."""
    if table.status != "lobby":
        return TableReply(scenes.public(tx, table.id))
    return TableReply(
        scenes.of_table(tx, table, None), notices.promise_table(tx, table), scenes.table_display(tx, table)
    )


def load_lobby(tx: Transaction, table_id: int) -> Table:
    table, _ = load(tx, table_id)
    require_open(table)
    if table.status != "lobby":
        raise RefusalError("already-started", table=str(table_id))
    return table


def seen(tx: Transaction, table: Table, caller: Caller) -> Player:
    """The caller's place in the lobby, where they have just shown that they are about."""
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table.id))
    player = table.players[seat]
    if player.is_asked:
        notices.owe_hand(tx, table, caller.id)
        notices.retract(tx, Key(ScreenKind.PING, table.id, caller.id))
    player.seen_at, player.is_asked = tx.now, False
    if caller.id == table.host_id:
        table.host_quiet_since, table.anyone_may_start = None, False
    return player


def room(table: Table) -> int:
    return (table.seats or GAMES[table.game].seats[-1]) - len(table.players)


def changed(tx: Transaction, table: Table) -> Table:
    """Save and show a lobby, start its life afresh, and have it looked at in case it can now be dealt."""
    table.customs = customs.for_table(tx, table)
    table.anyone_may_start &= len(table.people) > 1
    is_kept_waiting = len(table.people) > 1 and not table.anyone_may_start
    table.host_quiet_since = (table.host_quiet_since or tx.now) if is_kept_waiting else None
    tables.save(tx.db, table)
    notices.owe_table(tx, table)
    tx.set_timer(TimerKind.LOBBY, table.id, tx.now + LOBBY_LIFE)
    if is_kept_waiting or table.roll_call_at or (table.seats and not room(table)):
        tx.set_timer(TimerKind.DEAL, table.id, tx.now)
    return table


def join(tx: Transaction, caller: Caller, table_id: int) -> Table:
    if caller.id in load(tx, table_id)[0].people:
        raise RefusalError("already-seated", table=str(table_id))
    table = load_lobby(tx, table_id)
    admission.require_may_sit(tx, table, caller)
    require_room(table)
    limits.require_room_to_sit(tx, caller)
    table.players.append(arrivals.welcome(tx, caller, table))
    notices.withdraw_invitations(tx, table, [caller.id])
    if room(table) or not table.seats:  # Otherwise the cards are the news.
        tell_host(tx, table)
    return changed(tx, table)


def tell_host(tx: Transaction, table: Table) -> None:
    if table.host_id and table.host_told_at <= tx.now:
        table.host_told_at = max(tx.now, table.host_told_at + BETWEEN_NEWS)
        notices.owe_hand(tx, table, table.host_id, Alert.NEWS, delay=table.host_told_at - tx.now)


def leave(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = load_lobby(tx, table_id)
    seen(tx, table, caller)
    return unseat(tx, table, caller.id)


def unseat(tx: Transaction, table: Table, *user_ids: int, tell: bool = False) -> Table:
    """The next person in hosts, if the host is among them."""
    table.players = [player for player in table.players if player.user_id not in user_ids]
    for user_id in user_ids:
        outbox.call_off_alert(tx.db, notices.hand_key(table, user_id))
        notices.owe_hand(tx, table, user_id, Alert.NEWS if tell else Alert.NONE)
    for user_id in (*user_ids, *table.people):  # Whatever they were told of the lobby is out of date.
        notices.retract(tx, notices.hand_key(table, user_id))
        if not table.roll_call_at or user_id in user_ids:
            notices.retract(tx, Key(ScreenKind.PING, table.id, user_id))
    if not table.people:
        referee.cancel(tx, table, Ending.EMPTY)
        return table
    if table.host_id in user_ids:
        table.host_id, table.host_quiet_since, table.host_told_at = table.people[0], None, 0
        tell_host(tx, table)
    return changed(tx, table)


def expire(tx: Transaction, table_id: int) -> None:
    referee.cancel(tx, load_lobby(tx, table_id), Ending.EXPIRED)


def require_room(table: Table) -> None:
    if room(table) <= 0:
        raise RefusalError("full", most=len(table.players))


def seat_computer(table: Table, level: str) -> None:
    taken = {player.robot for player in table.players}
    table.players.append(Player(level=level, robot=next(number for number in count(1) if number not in taken)))
