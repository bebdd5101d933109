"""When the others may do something about a slow turn. The buttons and what they do both ask here."""

from bot.runtime.refusal import Moment, RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import clocks, notices, telling
from db import people
from db.table_facts import Remedy, Table, Turn
from engine.clock import HOUR, MINUTE, waking

LONGEST_PATIENCE = 30 * MINUTE
BETWEEN_NUDGES = HOUR
STALLED = MINUTE  # A live turn that is over sooner costs no redraw.


def _before_a_nudge(turn: Turn) -> float:
    return min(turn.allowed / 4, LONGEST_PATIENCE)


def _fair_chance(table: Table) -> float:
    """How much of a turn the others must sit through. Without a reserve, all of it would leave nothing to skip."""
    if table.turn and telling.is_untold(table):
        return telling.fair_wait(table.turn)
    return table.turn_time if table.reserve else table.turn_time / 4


def _is_asleep(tx: Transaction, turn: Turn) -> bool:
    return waking(turn.quiet, tx.now) > tx.now


def why_not_nudge(tx: Transaction, table: Table, turn: Turn) -> RefusalError | None:
    """Once a turn at a table, and once an hour across all of a person's tables."""
    if _is_asleep(tx, turn):
        return RefusalError("asleep")
    if tx.now < clocks.when_it_reads(tx, table, turn, _before_a_nudge(turn)):
        return RefusalError("too-soon")
    person = people.get(tx.db, table.waiting_for or 0)
    if not person.reminders:
        return RefusalError("no-nudges")
    if turn.nudged or tx.is_recent(person.nudged_at, BETWEEN_NUDGES):
        return RefusalError("already-nudged")
    return None


def why_not_go_on(tx: Transaction, table: Table, turn: Turn) -> RefusalError | None:
    if not table.kind.players_decide:
        return RefusalError("not-in-tournaments")
    if _is_asleep(tx, turn):
        return RefusalError("asleep")
    allowed_at = clocks.when_it_reads(tx, table, turn, _fair_chance(table))
    return RefusalError("too-soon-to-go-on", at=Moment(allowed_at)) if tx.now < allowed_at else None


def remedies(tx: Transaction, table: Table) -> list[Remedy]:
    """What those who wait can do now, the gentlest first."""
    turn = table.turn
    if turn is None or len(table.people) < 2:
        return []
    if tx.now - turn.began < min(_before_a_nudge(turn), _fair_chance(table)):  # Most draws, without reading the clock.
        return []
    rules = {Remedy.NUDGE: why_not_nudge, Remedy.GO_ON: why_not_go_on}
    return [remedy for remedy, why_not in rules.items() if why_not(tx, table, turn) is None]


def _first_redraw(table: Table, turn: Turn) -> float:
    return turn.began + (0 if table.pace.is_slow else STALLED)


def show(tx: Transaction, table: Table, turn: Turn) -> None:
    """Have the buttons redrawn if they have changed. The caller saves the table."""
    if tx.now >= _first_redraw(table, turn) and (usable := remedies(tx, table)) != turn.remedies:
        turn.remedies = usable
        notices.owe_table(tx, table)
        notices.review_waiting_hands(tx, table)


def next_change(tx: Transaction, table: Table, turn: Turn) -> float:
    """When `show` may next have something to do."""
    if len(table.people) < 2:
        return float("inf")
    moments = [clocks.when_it_reads(tx, table, turn, mark) for mark in (_before_a_nudge(turn), _fair_chance(table))]
    moments.append(people.get(tx.db, table.waiting_for or 0).nudged_at + BETWEEN_NUDGES)
    if turn.quiet:
        moments += next(night for night in turn.quiet.nights(tx.now) if night[1] > tx.now)
    redraws = (max(moment, _first_redraw(table, turn)) for moment in moments)
    return min((moment for moment in redraws if moment > tx.now), default=float("inf"))
