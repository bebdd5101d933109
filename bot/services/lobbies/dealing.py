"""From a lobby to the deal: Start, a full table, the roll call, and a host who has gone quiet."""

from collections.abc import Awaitable, Callable, Collection

from bot.runtime import uptime
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.store import Store
from bot.runtime.timekeeper import in_one_transaction
from bot.runtime.transaction import Transaction
from bot.services.community import customs
from bot.services.lobbies import hosting, seating
from bot.services.tables import notices, referee
from bot.services.tables.match import game_of, load
from db import outages, tables
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Player, Table
from db.timers import Timer, TimerKind
from engine.chance import shuffled
from engine.clock import MINUTE, runs_out
from engine.games import GAMES

STILL_HERE, ROLL_CALL = 5 * MINUTE, 2 * MINUTE
QUIET_IF_LIVE, QUIET_IF_SLOW = 5 * MINUTE, 30 * MINUTE

# Asks Discord whether these people are still in that server, and acts on what it says.
MemberCheck = Callable[[int, Collection[int]], Awaitable[object]]


def start(tx: Transaction, caller: Caller, table_id: int) -> Table:
    """A host who picks the moment knows who is about. Anyone else's Start may need a roll call first."""
    table = seating.load_lobby(tx, table_id)
    if caller.id != table.host_id and not (table.anyone_may_start and caller.id in table.people):
        raise hosting.host_only(table)
    seating.seen(tx, table, caller)
    if caller.guild_id:
        notices.adopt_clicked_message(tx, caller, Key(ScreenKind.TABLE, table_id))
    least = GAMES[table.game].seats[0]
    if len(table.players) < least:
        raise RefusalError("too-few", least=least)
    if (caller.id == table.host_id and not table.seats) or not _unsure(tx, table):
        return deal(tx, table)
    if table.seats_before_start is None:
        table.seats_before_start = table.seats or 0
    table.seats = len(table.players)
    return seating.changed(tx, table)


def fill(tx: Transaction, caller: Caller, table_id: int) -> Table:
    """Anyone who is waiting for a table to fill may give its empty seats to computers."""
    table = seating.load_lobby(tx, table_id)
    seating.seen(tx, table, caller)
    if not table.seats:
        raise RefusalError("old-control")
    if table.invited and caller.id != table.host_id:
        raise RefusalError("seats-are-held")
    for _ in range(seating.room(table)):
        seating.seat_computer(table, "easy")
    return seating.changed(tx, table)


def answer_roll_call(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = seating.load_lobby(tx, table_id)
    seating.seen(tx, table, caller)
    return seating.changed(tx, table)


def deal(tx: Transaction, table: Table) -> Table:
    """Shuffle the seats and deal."""
    table.customs, seed = customs.for_table(tx, table), referee.new_seed()
    table.players = list(shuffled(table.players, seed, "seats"))
    if table.starter_id and (first := table.seat_of(table.starter_id)):
        table.players = table.players[first:] + table.players[:first]
    return referee.deal(tx, table, game_of(table), seed).table


async def on_timer(check_members: MemberCheck, store: Store, timer: Timer) -> None:
    table, _ = await store.write(load, timer.subject)
    if table.guild_id and table.status == "lobby" and _is_full(table):
        await check_members(table.guild_id, table.people)

    def review_if_unchanged(tx: Transaction, table_id: int) -> None:
        if load(tx, table_id)[0].players == table.players:
            _review(tx, table_id)
        else:  # Whoever has filled it meanwhile has not been checked.
            tx.set_timer(TimerKind.DEAL, table_id, tx.now)

    await in_one_transaction(review_if_unchanged)(store, timer)


def _review(tx: Transaction, table_id: int) -> None:
    table, _ = load(tx, table_id)
    if table.status != "lobby":
        return
    if not _is_full(table):
        _call_off_roll_call(tx, table)
        _watch_host(tx, table)
    elif table.roll_call_at is None and (unsure := _unsure(tx, table)):
        _call_roll(tx, table, unsure)
    elif not (silent := [player.user_id for player in table.players if player.is_asked and player.user_id]):
        deal(tx, table)
    elif not _is_yet_to_come(tx, table, table.roll_call_at or 0, ROLL_CALL):
        _end_roll_call(table)
        seating.unseat(tx, table, *silent)


def _is_full(table: Table) -> bool:
    return bool(table.seats) and not seating.room(table)


def _unsure(tx: Transaction, table: Table) -> list[Player]:
    """Those who sat down to a live game so long ago that they may have wandered off."""
    people = [] if table.pace.is_slow else [player for player in table.players if player.user_id]
    return [player for player in people if tx.now - player.seen_at > STILL_HERE]


def _call_roll(tx: Transaction, table: Table, unsure: list[Player]) -> None:
    table.roll_call_at = tx.now
    for player in unsure:
        player.is_asked = True
        notices.owe_hand(tx, table, player.user_id or 0, Alert.NEWS)
    seating.changed(tx, table)


def _end_roll_call(table: Table) -> None:
    """Without a deal, so the table goes back to waiting as it was."""
    if table.seats_before_start is not None:
        table.seats = table.seats_before_start or None
    table.roll_call_at = table.seats_before_start = None


def _call_off_roll_call(tx: Transaction, table: Table) -> None:
    if table.roll_call_at is not None or table.seats_before_start is not None:
        _end_roll_call(table)
        for player in table.players:
            if player.is_asked and player.user_id:
                player.is_asked = False
                notices.owe_hand(tx, table, player.user_id)
                notices.retract(tx, Key(ScreenKind.PING, table.id, player.user_id))
        seating.changed(tx, table)


def _watch_host(tx: Transaction, table: Table) -> None:
    patience = QUIET_IF_SLOW if table.pace.is_slow else QUIET_IF_LIVE
    if table.host_quiet_since is None or _is_yet_to_come(tx, table, table.host_quiet_since, patience):
        return
    table.anyone_may_start, table.host_quiet_since = True, None
    tables.save(tx.db, table)
    notices.owe_table(tx, table)
    for user_id in set(table.people) - {table.host_id}:
        notices.owe_hand(tx, table, user_id, Alert.NEWS)


def _is_yet_to_come(tx: Transaction, table: Table, since: float, seconds: float) -> bool:
    """If so, the timer is set for then. Our own outages do not count, nor does a moment that is still to come."""
    due = runs_out(since, seconds, None, outages.since(tx.db, since))
    if due <= tx.now or since > tx.now + uptime.LONGEST_STEP_BACK:
        return False
    tx.set_timer(TimerKind.DEAL, table.id, due)
    return True
