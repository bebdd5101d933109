"""The daily deal: one for each server, game and day, which everyone plays alone."""

import logging

from bot.runtime import clock_doubt, uptime
from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import Moment, RefusalError
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.runtime.workers import WorkerError, WorkerPool
from bot.services import admission, limits
from bot.services.lobbies.lobby import seat_computer
from bot.services.tables import referee
from bot.services.tables.match import load
from db import dailies, servers, tables, timers
from db.dailies import Attempt, Daily
from db.database import ending_games
from db.table_facts import Ending, Player, Table
from db.table_kinds import DailyAttempt
from db.timers import Timer, TimerKind
from engine import daily as search
from engine.clock import DAY, Pace, day_at, day_begins
from engine.daily import Deal, Line, Result
from engine.games import GAMES, load_game, save_rules

log = logging.getLogger(__name__)
LONGEST_DAY = 3 * DAY  # Even across a change of time zone. A deal that ends later was made under a wrong clock.
DAYS_KEPT, ATTEMPTS_PER_STEP = 30, 20


async def todays(workers: WorkerPool, store: Store, caller: Caller, game: str | None) -> int:
    """The id of the deal, which the day's first player waits a moment for. With no game, the one that they are in."""
    if game is None:
        unfinished = await store.read(under_way, caller.guild_id, caller.id)
        game = unfinished[-1].game if unfinished else next(iter(GAMES))
    if found := await store.read(_open_deal, caller, game):
        return found.id
    rules = save_rules(GAMES[game].from_box(GAMES[game].presets["standard"]))
    try:
        deal = await workers.run(search.choose_deal, game, rules, referee.new_seed())
    except WorkerError as error:
        log.warning("Could not choose a daily deal (%s)", error)
        raise RefusalError("daily-busy") from None
    return await store.write(_adopt, caller, game, rules, deal)


def _open_deal(tx: Transaction, caller: Caller, game: str) -> Daily | None:
    """None if a new one is to be made."""
    admission.require_welcome(tx, caller.guild_id, caller.id)
    daily = dailies.latest(tx.db, caller.guild_id, game)
    if daily and _is_on(tx, daily):
        return daily
    clock_doubt.require_the_date(tx)
    return None


def _is_on(tx: Transaction, daily: Daily) -> bool:
    return not daily.is_closed and tx.now < daily.ends_at <= tx.now + LONGEST_DAY


def _adopt(tx: Transaction, caller: Caller, game: str, rules: str, deal: Deal) -> int:
    """Unless someone else's search has finished first. After a change of time zone, no date is used twice."""
    if daily := _open_deal(tx, caller, game):
        return daily.id
    while (last := dailies.latest(tx.db, caller.guild_id, game)) and last.ends_at > tx.now + LONGEST_DAY:
        if not last.is_closed:  # Its timer is about to see to that.
            raise RefusalError("daily-busy")
        dailies.delete(tx.db, last.id)
    zone = servers.get(tx.db, caller.guild_id).zone
    today = day_at(tx.now, zone)
    day = max(today, last.day + 1) if last else today
    last_day = min(day, today + 1)  # However far ahead its date is, it ends by tomorrow night.
    daily = Daily(caller.require_server(), game, day, day_begins(last_day + 1, zone), rules, *deal)
    dailies.add(tx.db, daily)
    tx.set_timer(TimerKind.DAILY, daily.id, daily.ends_at)
    return daily.id


def sit_down(tx: Transaction, caller: Caller, daily_id: int) -> Attempt:
    """Their attempt: a new one, the one under way, or the one that they have finished."""
    daily = load_deal(tx, daily_id)
    if attempt := dailies.attempt(tx.db, daily_id, caller.id):
        return attempt
    if daily.is_closed or mark(caller.id, daily_id) in daily.barred:
        raise RefusalError("daily-had", at=Moment(daily.ends_at))
    clock_doubt.require_the_date(tx)
    limits.require_room_to_sit(tx, caller)
    table = table_for(daily, Player(caller.id, caller.name), tx.now)
    tables.add(tx.db, table)
    dailies.begin(tx.db, daily_id, caller.id, caller.name, table.id)
    referee.deal(tx, table, load_game(daily.game, daily.rules), daily.seed)
    return Attempt(caller.id, caller.name, table.id, None, 0)


def under_way(tx: Transaction, guild_id: int | None, user_id: int) -> list[Table]:
    """Their unfinished attempts at that server's deals."""
    attempts = (table for table in tables.open_for(tx.db, user_id) if isinstance(table.kind, DailyAttempt))
    return [table for table in attempts if table.guild_id == guild_id]


def table_for(daily: Daily, player: Player, now: float) -> Table:
    switches = list(GAMES[daily.game].presets["standard"])
    kind = DailyAttempt(daily.guild_id, daily.id)
    table = Table(daily.game, kind, None, player.user_id, switches, [player], now, pace=Pace.LIVE)
    for _ in range(search.seats_for(GAMES[daily.game]) - 1):
        seat_computer(table, "easy")
    return table


def load_deal(tx: Transaction, daily_id: int) -> Daily:
    daily = dailies.get(tx.db, daily_id)
    if daily is None:
        raise RefusalError("daily-gone", days=DAYS_KEPT)
    return daily


async def close(workers: WorkerPool, store: Store, timer: Timer) -> None:
    """End the attempts that are still going, open the deal to everyone, and let `hard` have its go."""
    daily = await store.write(_end_attempts, timer.subject)
    if daily is None:
        return
    try:
        line = await workers.run(search.hards_line, daily.game, daily.rules, daily.seed)
    except WorkerError as error:
        log.warning("The hard computer could not play a daily deal (%s)", error)
        line = None
    await store.write(_note_hards_line, daily.id, line)


def _end_attempts(tx: Transaction, daily_id: int) -> Daily | None:
    """A few at a time. None unless the day is now closed; the timer stays due until `hard` has played."""
    uptime.beat(tx)
    daily = dailies.get(tx.db, daily_id)
    if daily is None:
        timers.take(tx.db, TimerKind.DAILY, daily_id)
        return None
    if _is_on(tx, daily):  # The system clock has been set back.
        tx.set_timer(TimerKind.DAILY, daily_id, daily.ends_at)
        return None
    unfinished = dailies.unfinished(tx.db, daily_id)
    for attempt in unfinished[:ATTEMPTS_PER_STEP]:
        if tables.has_ended(tx.db, attempt.table_id):  # It was set aside as damaged.
            dailies.finish(tx.db, daily_id, attempt.user_id, Result.GAVE_UP, 0)
        else:
            with ending_games():
                referee.cancel(tx, load(tx, attempt.table_id)[0], Ending.DAY_OVER)
    if len(unfinished) > ATTEMPTS_PER_STEP:
        return None
    daily.is_closed, daily.barred = True, []
    dailies.save(tx.db, daily)
    return daily


def _note_hards_line(tx: Transaction, daily_id: int, line: Line | None) -> None:
    timers.take(tx.db, TimerKind.DAILY, daily_id)
    if daily := dailies.get(tx.db, daily_id):
        daily.hard = line
        dailies.save(tx.db, daily)
