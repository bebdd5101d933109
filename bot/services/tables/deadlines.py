"""What happens when a table's clock strikes: a reminder, a missed turn, or the end of a pause."""

from bot.runtime.transaction import Transaction
from bot.services.tables import clocks, notices, patience, referee, reserves, telling
from bot.services.tables.match import Match, load
from db import people, tables
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Ending, Player, Table, Turn
from engine.clock import waking

MISSES_BEFORE_AWAY = 2
WORTH_REDRAWING = 30.0


def on_timer(tx: Transaction, table_id: int) -> None:
    """The turn timer has fired: work out afresh what is due, and do it."""
    table, match = load(tx, table_id)
    if match is None or table.ended_at:
        return
    if table.paused_at is not None:
        table.paused_at = min(table.paused_at, tx.now)
        if tx.now >= clocks.pause_ends(tx, table.paused_at):
            referee.cancel(tx, table, Ending.ABANDONED)
        else:
            referee.resume(tx, match)
    elif turn := table.turn:
        if turn.began > tx.now:  # The system clock has been set back, so the turn starts again.
            turn.began, turn.notice_due = tx.now, waking(turn.quiet, tx.now)
            turn.seen_at = turn.seen_at and tx.now
        if telling.is_untold(table):
            _keep_waiting(tx, table, turn)
            return
        if tx.now >= clocks.when_it_reads(tx, table, turn, turn.allowed):
            _miss(tx, match)
            return
        if tx.now >= clocks.notice_check_due(tx, turn):
            _check_notice(tx, table, turn)
        if not turn.reminded and tx.now >= clocks.when_it_reads(tx, table, turn, clocks.next_mark(turn)):
            _remind(tx, table, turn)
        review(tx, table, turn)


def _keep_waiting(tx: Transaction, table: Table, turn: Turn) -> None:
    if tx.now >= clocks.pause_ends(tx, turn.began):
        referee.cancel(tx, table, Ending.UNHEARD)
        return
    if tx.now >= clocks.notice_check_due(tx, turn):
        _check_notice(tx, table, turn)
    review(tx, table, turn)


def start_clock(tx: Transaction, table: Table, user_id: int) -> None:
    """The person has surely been shown their hand as it is now. In a chat, a turn of theirs was waiting for that."""
    if (turn := table.turn) and table.waiting_for == user_id and telling.is_untold(table):
        turn.seen_at, turn.cover_votes = tx.now, []
        turn.deadline = clocks.when_it_reads(tx, table, turn, turn.allowed)
        notices.owe_table(tx, table)
        notices.review_hand(tx, table, user_id)
        review(tx, table, turn)


def take_back_telling(tx: Transaction, table: Table) -> None:
    """In a chat, the turn waits again as if its player had never been told of it."""
    if (turn := table.turn) and turn.seen_at is not None:
        turn.seen_at, turn.reminded = None, False
        review(tx, table, turn)


def hand_was_shown(tx: Transaction, table_id: int, user_id: int, moves: int) -> None:
    """As it was after that many moves."""
    table, _ = load(tx, table_id)
    if table.moves == moves:
        start_clock(tx, table, user_id)


def _check_notice(tx: Transaction, table: Table, turn: Turn) -> None:
    """Whatever is holding up the DM, call the player in the channel."""
    turn.notice_checked = True
    if clocks.told_at(tx, table, turn) is None:
        clocks.call_instead(tx, table, table.waiting_for or 0, Alert.TURN)


def review(tx: Transaction, table: Table, turn: Turn) -> None:
    """Set the timer afresh and save the table. If the deadline has moved or the buttons have changed, show it."""
    deadline = clocks.when_it_reads(tx, table, turn, turn.allowed)
    has_moved = abs(deadline - turn.deadline) > min(WORTH_REDRAWING, turn.allowed / 4)
    if has_moved and table.waiting_for and not telling.is_untold(table):
        turn.deadline = deadline
        notices.owe_table(tx, table)
        notices.owe_hand(tx, table, table.waiting_for)
    patience.show(tx, table, turn)
    next_mark = clocks.when_it_reads(tx, table, turn, clocks.next_mark(turn))
    if telling.is_untold(table):
        next_mark = clocks.pause_ends(tx, turn.began)
    clocks.set_timer(tx, table, turn, min(next_mark, patience.next_change(tx, table, turn)))
    tables.save(tx.db, table)


def review_turns_of(tx: Transaction, user_id: int) -> None:
    for table, turn in _turns_of(tx, user_id):
        review(tx, table, turn)


def _turns_of(tx: Transaction, user_id: int) -> list[tuple[Table, Turn]]:
    """Those that wait for them, apart from daily attempts."""
    their_tables = tables.open_for(tx.db, user_id)
    return [(table, table.turn) for table in their_tables if table.waiting_for == user_id and table.turn]


def _miss(tx: Transaction, match: Match) -> None:
    run, seat, player = referee.Run(tx, match), match.turn, match.player
    clocks.stop(tx, match.table)
    if match.table.reserve and player.user_id:
        reserves.take_away(match.table, player)
        person = people.get(tx.db, player.user_id)
        person.has_missed_a_turn = True
        people.amend(tx.db, person)
    player.misses += 1
    player.away = player.misses >= MISSES_BEFORE_AWAY
    match.plan(seat).news = "missed"
    run.alerts[seat] = Alert.NEWS if player.away else Alert.NONE
    run.make_quickly("timeout")
    run.carry_on()
    if player.is_out_of_time:
        match.plan(seat).news, run.alerts[seat] = "out-of-time", Alert.NEWS
    run.commit()


def give_back_reserve(tx: Transaction, table: Table, player: Player) -> None:
    """They are back after a miss. A turn of theirs that is under way gets it too."""
    reserves.give_back(player)
    turn, allowed = table.turn, reserves.time_for_a_turn(table, player)
    if turn and table.waiting_for == player.user_id and allowed > turn.allowed:
        if turn.reminded:
            notices.retract(tx, Key(ScreenKind.REMINDER, 0, player.user_id or 0))
        turn.allowed, turn.reminded = allowed, False
        review(tx, table, turn)
    else:
        tables.save(tx.db, table)


def _remind(tx: Transaction, table: Table, turn: Turn) -> None:
    """One message serves for every game of theirs that is getting close."""
    turn.reminded = True
    for other, its in _turns_of(tx, table.waiting_for or 0):
        if other.id != table.id and not telling.is_untold(other):
            lead = clocks.reminder_lead(its)
            if not its.reminded and its.allowed - clocks.reading(tx, other, its) <= 2 * lead:
                its.reminded = True
                tables.save(tx.db, other)
    if people.get(tx.db, table.waiting_for or 0).reminders:
        owe_reminder(tx, table)


def owe_reminder(tx: Transaction, table: Table) -> None:
    person = people.get(tx.db, table.waiting_for or 0)
    if telling.is_untold(table) or not telling.may_dm(person, table, tx.now):
        notices.owe_ping(tx, table, person.id, Alert.NEWS)
    else:
        tx.owe(Key(ScreenKind.REMINDER, 0, person.id), person.id, alert=Alert.NEWS)


def waiting_for(tx: Transaction, user_id: int) -> list[tuple[Table, float | None]]:
    """The tables that wait for a person, each with its deadline if it has one yet, the nearest first."""
    found = [(table, clocks.deadline(tx, table)) for table, _ in _turns_of(tx, user_id)]
    return sorted(found, key=lambda pair: pair[1] or float("inf"))
