"""A table's turn clock: starting it, and working out what it says."""

from bot.runtime.transaction import Transaction
from bot.services.tables import notices, reserves, telling
from bot.services.tables.ringing import NOTICE_DELAY
from db import outages, outbox, people, tables, timers
from db.outbox import Alert, Key, OutboxRow
from db.screen_kinds import ScreenKind
from db.table_facts import Table, Turn
from db.timers import TimerKind
from engine import clock
from engine.clock import DAY, HOUR, LONGEST_NIGHT, MINUTE, QuietHours, Span

SHORTEST_WITH_REMINDER = MINUTE
LONGEST_PAUSE = 7 * DAY
NOTICE_PATIENCE = 30.0  # A turn notice that is still not out by then is given in the channel.
LEAST_LAG = 1.0  # A notice that is quicker than this is on time.
LONGEST_NOTICE_WAIT = 10 * MINUTE  # After that the clock runs, even if the player could not be told at all.


def quiet_at(tx: Transaction, table: Table, user_id: int) -> QuietHours | None:
    return people.get(tx.db, user_id).quiet if table.pace.is_slow else None


def start(tx: Transaction, table: Table, user_id: int, allowed: float) -> None:
    """Wait for a person."""
    quiet = quiet_at(tx, table, user_id)
    table.waiting_for = user_id
    table.turn = turn = Turn(tx.now, allowed, clock.waking(quiet, tx.now), quiet, quiet)
    turn.deadline = clock.runs_out(tx.now, allowed, quiet, [])
    set_timer(tx, table, turn, clock.runs_out(tx.now, next_mark(turn), quiet, []))


def set_timer(tx: Transaction, table: Table, turn: Turn, due: float) -> None:
    """Sooner than `due`, if we have yet to check that the notice went out."""
    tx.set_timer(TimerKind.TURN, table.id, min(due, notice_check_due(tx, turn)))


def notice_check_due(tx: Transaction, turn: Turn) -> float:
    if turn.notice_checked:
        return float("inf")
    return clock.runs_out(turn.notice_due, NOTICE_PATIENCE, None, outages.since(tx.db, turn.notice_due))


def pause_ends(tx: Transaction, paused_at: float) -> float:
    return clock.runs_out(paused_at, LONGEST_PAUSE, None, outages.since(tx.db, paused_at))


def stop(tx: Transaction, table: Table) -> None:
    """Stop waiting, and take the time used from the player's bank and reserve."""
    seat = table.seat_of(table.waiting_for) if table.waiting_for else None
    if (turn := table.turn) and seat is not None:
        player = table.players[seat]
        player.was_slow = tx.now - turn.began - turn.notice_lag > NOTICE_DELAY
        if player.bank is not None or table.reserve:
            taken = 0 if telling.is_untold(table) else min(reading(tx, table, turn), turn.allowed)
            reserves.settle(table, player, taken)
            player.bank = None if player.bank is None else player.bank - taken
    if turn and table.waiting_for:
        notices.retract(tx, Key(ScreenKind.PING, table.id, table.waiting_for))
        if turn.reminded or turn.nudged:
            notices.retract(tx, Key(ScreenKind.REMINDER, 0, table.waiting_for))
        if turn.remedies:
            notices.review_waiting_hands(tx, table)
    table.waiting_for = table.turn = None


def note_lag(tx: Transaction, notice: OutboxRow) -> None:
    """A turn's DM has gone. Were its wait held against the player, their next turn would join the same queue."""
    if notice.due is None or tx.now - notice.due < LEAST_LAG or not (found := tables.get(tx.db, notice.key.subject)):
        return
    table = found[0]
    if table.turn and table.waiting_for == notice.key.user_id and not table.pace.is_slow:
        table.turn.notice_lag = tx.now - max(notice.due, table.turn.began)
        tables.save(tx.db, table)


def clear_timers(tx: Transaction, table: Table) -> None:
    for kind in timers.OF_AN_OPEN_TABLE:
        timers.take(tx.db, kind, table.id)


def reminder_lead(turn: Turn) -> float:
    """How long before the deadline the reminder comes; 0 for none."""
    return min(turn.allowed / 4, HOUR) if turn.allowed >= SHORTEST_WITH_REMINDER else 0


def next_mark(turn: Turn) -> float:
    """The reading at which something next happens: the reminder, or else the deadline."""
    return turn.allowed - (0 if turn.reminded else reminder_lead(turn))


def when_it_reads(tx: Transaction, table: Table, turn: Turn, seconds: float) -> float:
    """A change of quiet hours never shortens a turn under way, and lengthens it by one night at most."""
    pauses = _pauses(tx, table, turn)
    promised = clock.runs_out(turn.began, seconds, turn.quiet_at_start, pauses)
    if turn.quiet == turn.quiet_at_start:
        return promised
    return min(max(clock.runs_out(turn.began, seconds, turn.quiet, pauses), promised), promised + LONGEST_NIGHT)


def deadline(tx: Transaction, table: Table) -> float | None:
    """The one to show: the end of the turn and of any reserve, or of a tournament's round if that is sooner."""
    if table.turn is None or telling.is_untold(table):
        return None
    round_ends = table.kind.round_ends_at or table.kind.round_deadline or float("inf")
    return min(when_it_reads(tx, table, table.turn, table.turn.allowed), round_ends)


def reading(tx: Transaction, table: Table, turn: Turn) -> float:
    """Seconds of the turn that the player has used. As with the deadline, a change of quiet hours costs them none."""
    pauses = _pauses(tx, table, turn)
    return min(clock.used(turn.began, tx.now, quiet, pauses) for quiet in (turn.quiet, turn.quiet_at_start))


def told_at(tx: Transaction, table: Table, turn: Turn) -> float | None:
    """When the player was called to this turn, or we gave up trying. None while a notice is on its way."""
    hand, ping = (
        outbox.get(tx.db, Key(kind, table.id, table.waiting_for or 0)) for kind in (ScreenKind.HAND, ScreenKind.PING)
    )
    if ping and ping.alert is not Alert.TURN and ping.told_at and ping.told_at > turn.began:
        return ping.told_at
    rows = [row for row in (hand, ping) if row]
    if any(row.alert is Alert.TURN for row in rows):
        return None
    return max((row.told_at or 0 for row in rows), default=0)


def call_instead(tx: Transaction, table: Table, user_id: int, alert: Alert) -> None:
    """Call a player whose DM is late or lost, unless they have been called to this turn."""
    ping = outbox.get(tx.db, Key(ScreenKind.PING, table.id, user_id))
    if ping and table.turn and table.waiting_for == user_id and _has_called(ping, table):
        return
    notices.owe_ping(tx, table, user_id, alert)


def _has_called(ping: OutboxRow, table: Table) -> bool:
    return ping.alert is Alert.TURN or (table.turn is not None and (ping.told_at or 0) > table.turn.began)


def _pauses(tx: Transaction, table: Table, turn: Turn) -> list[Span]:
    """Our outages, and the time that we took to tell the player."""
    if table.kind.is_reached_by_tokens:  # Until they are told, the clock only says how long the others have waited.
        return [*outages.since(tx.db, turn.began), *([(turn.began, turn.seen_at)] if turn.seen_at else [])]
    down, told = outages.since(tx.db, turn.began), told_at(tx, table, turn)
    latest = clock.runs_out(turn.notice_due, LONGEST_NOTICE_WAIT, None, down)
    waited_until = min(tx.now if told is None else told, latest)
    return [*down, (turn.notice_due, waited_until)] if waited_until > turn.notice_due else down
