"""What happens when a table's clock strikes: a reminder, a missed turn, or the end of a pause."""

from bot.services import clocks, heartbeat, notices, referee
from bot.services.match import Match, load
from bot.services.notices import NEWS
from bot.services.work import Work
from db import people, tables
from db.outbox import Key
from db.tables import Table, Turn

MISSES_BEFORE_AWAY = 2
WORTH_REDRAWING = 30.0


def strike(work: Work, table_id: int) -> None:
    table, match = load(work, table_id)
    if match is None or table.ended_at:
        return
    heartbeat.beat(work)  # If the process was frozen, that outage must count before the deadline does.
    if table.paused_at is not None:
        if work.now >= table.paused_at + referee.LONGEST_PAUSE:
            referee.cancel(work, table, "abandoned")
        else:
            referee.resume(work, match)
    elif turn := table.turn:
        if work.now >= clocks.when_it_reads(work, table, turn, turn.allowed):
            _miss(work, match)
            return
        if not turn.reminded and work.now >= clocks.when_it_reads(work, table, turn, clocks.next_mark(turn)):
            _remind(work, table, turn)
        review(work, table, turn)


def review(work: Work, table: Table, turn: Turn) -> None:
    """Set the timer afresh and save the table. If the deadline has moved, show the new one."""
    deadline = clocks.when_it_reads(work, table, turn, turn.allowed)
    if abs(deadline - turn.deadline) > min(WORTH_REDRAWING, turn.allowed / 4) and table.waiting_for:
        turn.deadline = deadline
        notices.owe_table(work, table)
        notices.owe_hand(work, table, table.waiting_for)
    work.set_timer("turn", table.id, clocks.when_it_reads(work, table, turn, clocks.next_mark(turn)))
    tables.save(work.db, table)


def _miss(work: Work, match: Match) -> None:
    run, seat, player = referee.Run(work, match), match.turn, match.player
    player.misses += 1
    player.away = player.misses >= MISSES_BEFORE_AWAY
    match.plan(seat).news = "missed"
    run.alerts[seat] = NEWS if player.away else ""
    run.make_easy("timeout")
    run.carry_on()
    if player.is_out_of_time:
        match.plan(seat).news, run.alerts[seat] = "out-of-time", NEWS
    run.commit()


def _remind(work: Work, table: Table, turn: Turn) -> None:
    """One message serves for every game of theirs that is getting close."""
    turn.reminded = True
    for other in tables.open_for(work.db, table.waiting_for or 0):
        if other.id != table.id and other.waiting_for == table.waiting_for and (its := other.turn):
            lead = clocks.reminder_lead(its)
            if not its.reminded and its.allowed - clocks.reading(work, other, its) <= 2 * lead:
                its.reminded = True
                tables.save(work.db, other)
    if people.get(work.db, table.waiting_for or 0).reminders:
        owe_reminder(work, table)


def owe_reminder(work: Work, table: Table) -> None:
    person = people.get(work.db, table.waiting_for or 0)
    if person.dms_closed:
        notices.owe_ping(work, table, person.id, NEWS)
    else:
        work.owe(Key("reminder", 0, person.id), person.id, alert=NEWS)


def waiting_for(work: Work, user_id: int) -> list[tuple[Table, float]]:
    """The tables that wait for a person, each with its deadline, the nearest first."""
    found = [table for table in tables.open_for(work.db, user_id) if table.waiting_for == user_id]
    return sorted(((table, clocks.deadline(work, table) or 0) for table in found), key=lambda pair: pair[1])
