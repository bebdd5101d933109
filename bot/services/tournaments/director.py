"""Runs the rounds. Each step looks at what is stored and does the next thing, so a restart needs no special care."""

from contextlib import suppress

from bot.runtime import uptime
from bot.runtime.damage_waits import waiting_out_damage
from bot.runtime.refusal import RefusalError
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.runtime.workers import WorkerError, WorkerPool
from bot.services.lobbies.dealing import MemberCheck
from bot.services.tournaments import board, changes, draws, entry, lookup, repeating, rounds, schedule, seasons
from db import leavers, moderation, timers
from db.database import UnreadableError
from db.timers import Timer, TimerKind
from db.tournament_facts import BulletinKind, Tournament
from engine.clock import MINUTE

# By the reason for which `entry.begin` refused.
HELD = {
    "too-few-entrants": BulletinKind.HELD_TOO_FEW_ENTRANTS,
    "needs-threads": BulletinKind.HELD_NEEDS_THREADS,
    "ends-too-soon": BulletinKind.HELD_ENDS_TOO_SOON,
}


async def direct(workers: WorkerPool, check_members: MemberCheck, store: Store, timer: Timer) -> None:
    async with waiting_out_damage(store, timer):
        await _direct(workers, check_members, store, timer)


async def _direct(workers: WorkerPool, check_members: MemberCheck, store: Store, timer: Timer) -> None:
    """Take one step. Seating a round is a search, so it runs in a worker between two transactions."""
    if not await store.write_long(_step, timer.subject):
        return
    tournament = await store.read_long(lookup.load, timer.subject)
    await check_members(tournament.guild_id, [tournament.entrants[player].user_id for player in tournament.active])
    if await store.write_long(_withdraw_leavers, timer.subject):
        return
    if draw := await store.read_long(draws.next_draw, timer.subject):
        try:
            seating = await workers.run(draw.seat)
        except WorkerError:  # Once more, on a new worker. After that the timekeeper tries again later.
            seating = await workers.run(draw.seat)
        await store.write_long(rounds.open_round, timer.subject, draw, seating)


def _step(tx: Transaction, tournament_id: int) -> bool:
    """True if the next round is to be seated. The timer then stays due until that is done."""
    uptime.beat(tx)
    timers.take(tx.db, TimerKind.TOURNAMENT, tournament_id)
    tournament = lookup.load(tx, tournament_id)
    _undo_future(tx, tournament)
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


def _withdraw_leavers(tx: Transaction, tournament_id: int) -> bool:
    """Only now, so that someone who is back in the server before the next round keeps their place."""
    tournament = lookup.load(tx, tournament_id)
    user_ids = {player: tournament.entrants[player].user_id for player in tournament.active}
    gone = [player for player, user_id in user_ids.items() if leavers.has_left(tx.db, tournament.guild_id, user_id)]
    for player in gone:
        entry.drop(tx, tournament, player, removed=False)
    return bool(gone)


def _finish(tx: Transaction, tournament: Tournament) -> None:
    banned = moderation.banned_in(tx.db, tournament.guild_id)
    for entrant in tournament.entrants:
        if entrant.user_id in banned:  # They get no place, so no medal.
            entrant.status = "removed"
    standing = board.of(tx, tournament)
    played = tournament.active or any(row.points for row in standing.standings)
    tournament.end("finished" if played else "cancelled", tx.now)
    if played:
        changes.post_podium(tx, tournament)
        with suppress(UnreadableError):  # A damaged series must not stop its cup.
            seasons.record(tx, standing)
            repeating.was_played(tx, tournament)
    else:
        changes.announce(tx, tournament, BulletinKind.NOBODY_PLAYED)
        with suppress(UnreadableError):
            repeating.was_empty(tx, tournament)
    changes.wake_series(tx, tournament)
    for player in {*tournament.active, *standing.placed}:
        changes.tell(tx, tournament, player)
    changes.save(tx, tournament)


def _await_start(tx: Transaction, tournament: Tournament) -> None:
    terms, start = tournament.terms, schedule.start(tx, tournament)
    if terms.starts_at is None or start is None:
        return
    if repeating.is_too_late(tx, tournament, start):
        repeating.pass_over(tx, tournament, BulletinKind.PASSED_LATE)
        return
    opens = terms.starts_at - schedule.CHECK_IN_LEAD
    if terms.check_in and not tournament.checking_in and tx.now >= opens:
        entry.open_check_in(tx, tournament)
    reminder = terms.starts_at - schedule.REMINDER_LEAD
    if not terms.check_in and not tournament.is_reminded and reminder <= tx.now < start:  # Check-in is one in itself.
        entry.remind(tx, tournament)
    if tx.now < start:
        first = opens if terms.check_in else reminder
        tx.set_timer(TimerKind.TOURNAMENT, tournament.id, first if tx.now < first else start)
        if start > terms.starts_at:
            changes.show(tx, tournament)
        return
    if terms.ends_by and tx.now < terms.ends_by and tx.now - terms.starts_at > MINUTE:
        terms.ends_by += tx.now - terms.starts_at  # We were away, which must not squeeze the rounds.
    _begin_or_say_why_not(tx, tournament)


def _begin_or_say_why_not(tx: Transaction, tournament: Tournament) -> None:
    try:
        entry.begin(tx, tournament)
    except RefusalError as refusal:
        if tournament.series_id:
            is_too_few = refusal.reason == "too-few-entrants"
            repeating.pass_over(tx, tournament, BulletinKind.PASSED_FEW if is_too_few else BulletinKind.PASSED_UNABLE)
            return
        tournament.terms.starts_at = None
        changes.announce(tx, tournament, HELD[refusal.reason])
        changes.save(tx, tournament)


def _undo_future(tx: Transaction, tournament: Tournament) -> None:
    """After the system clock has been set back, a round that seems not to have begun starts again."""
    latest = max(tournament.round_began, tournament.paused_at or 0, *(ended for _, ended in tournament.pauses))
    if latest > tx.now + uptime.LONGEST_STEP_BACK:
        tournament.round_began = min(tournament.round_began, tx.now)
        if tournament.paused_at:
            tournament.paused_at = min(tournament.paused_at, tx.now)
        tournament.pauses = [(began, min(ended, tx.now)) for began, ended in tournament.pauses if began < tx.now]
        changes.save(tx, tournament)
