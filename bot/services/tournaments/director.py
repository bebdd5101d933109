"""Runs the rounds. Each step looks at what is stored and does the next thing, so a restart needs no special care."""

from bot.runtime import heartbeat
from bot.runtime.refusal import RefusalError
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.runtime.workers import WorkerPool
from bot.services.tournaments import board, changes, draws, entry, lookup, rounds
from db import timers
from db.timers import Timer, TimerKind
from db.tournaments import Tournament


async def direct(workers: WorkerPool, store: Store, timer: Timer) -> None:
    """Take one step. Seating a round is a search, so it runs in a worker between two transactions."""
    if not await store.write(_step, timer.subject):
        return
    if draw := await store.read_long(draws.next_draw, timer.subject):
        await store.write(rounds.open_round, timer.subject, draw, await workers.run(draw.seat))


def _step(tx: Transaction, tournament_id: int) -> bool:
    """True if the next round is to be seated. The timer then stays due until that is done."""
    timers.take(tx.db, TimerKind.TOURNAMENT, tournament_id)
    tournament = lookup.load(tx, tournament_id)
    heartbeat.beat(tx)
    if tournament.status == "sign-up":
        _await_start(tx, tournament)
    if tournament.status != "playing" or tournament.paused_at:
        return False
    if not rounds.play(tx, tournament):
        return False
    if tournament.closed_round < tournament.round:
        rounds.close(tx, tournament)
    if draws.is_decided(tx, tournament):
        _finish(tx, tournament)
        return False
    if tournament.terms.manual and not tournament.next_round_approved:
        return False
    changes.wake_director(tx, tournament_id)
    return True


def _finish(tx: Transaction, tournament: Tournament) -> None:
    played = tournament.active or any(row.points for row in board.of(tx, tournament).standings)
    tournament.status, tournament.ended_at = "finished" if played else "cancelled", tx.now
    changes.save(tx, tournament)
    changes.announce(tx, tournament, "podium" if played else "nobody-played")


def _await_start(tx: Transaction, tournament: Tournament) -> None:
    terms = tournament.terms
    if terms.starts_at is None:
        return
    opens = terms.starts_at - entry.CHECK_IN_LEAD
    if terms.check_in and not tournament.checking_in and tx.now >= opens:
        entry.open_check_in(tx, tournament)
    if tx.now < terms.starts_at:
        check_in_is_next = terms.check_in and tx.now < opens
        tx.set_timer(TimerKind.TOURNAMENT, tournament.id, opens if check_in_is_next else terms.starts_at)
        return
    try:
        entry.begin(tx, tournament)
    except RefusalError as refusal:
        terms.starts_at = None
        changes.announce(tx, tournament, f"held-{refusal.reason}")
        changes.save(tx, tournament)
