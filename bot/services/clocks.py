"""A table's turn clock: starting it, and working out what it says."""

from bot.services.work import Work
from db import outages, outbox, people, timers
from db.outbox import TURN, Key
from db.tables import Table, Turn
from engine import clock
from engine.clock import HOUR, LONGEST_NIGHT, MINUTE, QuietHours, Span

SHORTEST_WITH_REMINDER = MINUTE


def quiet_at(work: Work, table: Table, user_id: int) -> QuietHours | None:
    return people.get(work.db, user_id).quiet if table.is_slow else None


def start(work: Work, table: Table, user_id: int, bank: float | None) -> None:
    quiet, allowed = quiet_at(work, table, user_id), min(table.turn_time, bank or table.turn_time)
    table.waiting_for = user_id
    table.turn = turn = Turn(work.now, allowed, clock.waking(quiet, work.now), quiet, quiet)
    turn.deadline = clock.runs_out(work.now, allowed, quiet, [])
    work.set_timer("turn", table.id, clock.runs_out(work.now, next_mark(turn), quiet, []))


def stop(work: Work, table: Table) -> None:
    for player in table.players:
        if table.turn and player.bank is not None and player.user_id == table.waiting_for:
            player.bank -= min(reading(work, table, table.turn), table.turn.allowed)
    table.waiting_for = table.turn = None


def clear_timers(work: Work, table: Table) -> None:
    for kind in ("lobby", "turn", "think"):
        timers.take(work.db, kind, table.id)


def reminder_lead(turn: Turn) -> float:
    return min(turn.allowed / 4, HOUR) if turn.allowed >= SHORTEST_WITH_REMINDER else 0


def next_mark(turn: Turn) -> float:
    """The reading at which something next happens: the reminder, or else the deadline."""
    return turn.allowed - (0 if turn.reminded else reminder_lead(turn))


def when_it_reads(work: Work, table: Table, turn: Turn, seconds: float) -> float:
    """A change of quiet hours never shortens a turn under way, and lengthens it by one night at most."""
    pauses = _pauses(work, table, turn)
    promised = clock.runs_out(turn.began, seconds, turn.quiet_at_start, pauses)
    if turn.quiet == turn.quiet_at_start:
        return promised
    return min(max(clock.runs_out(turn.began, seconds, turn.quiet, pauses), promised), promised + LONGEST_NIGHT)


def deadline(work: Work, table: Table) -> float | None:
    return when_it_reads(work, table, table.turn, table.turn.allowed) if table.turn else None


def reading(work: Work, table: Table, turn: Turn) -> float:
    return clock.used(turn.began, work.now, turn.quiet, _pauses(work, table, turn))


def _pauses(work: Work, table: Table, turn: Turn) -> list[Span]:
    """Our outages, and the time that we took to tell the player."""
    slips = [outbox.slip(work.db, Key(screen, table.id, table.waiting_for or 0)) for screen in ("hand", "ping")]
    told = max((work.now if slip.alert == TURN else slip.told_at or 0 for slip in slips if slip), default=0)
    late = [(turn.notice_due, told)] if told > turn.notice_due else []
    return [*outages.since(work.db, turn.began), *late]
