"""What each kind of timer does."""

from collections.abc import Callable, Collection
from functools import partial

from bot.runtime import clock_doubt
from bot.runtime.damage_waits import waiting_out_damage
from bot.runtime.store import Store
from bot.runtime.timekeeper import TimerHandler, in_one_transaction
from bot.runtime.transaction import Transaction
from bot.runtime.workers import WorkerPool
from bot.services.daily import deals
from bot.services.lobbies import dealing, expiry
from bot.services.lobbies.dealing import MemberCheck
from bot.services.tables import deadlines, reactions, thinking
from bot.services.tables.match import load
from bot.services.tournaments import director, repeating, rerating
from bot.services.upkeep import chores
from bot.settings import Settings
from db.timers import Timer, TimerKind
from engine.clock import HOUR


def _on_turn_timer(tx: Transaction, table_id: int) -> None:
    """A slow game's clock stops for its player's night, so it cannot run while the time of day is unknown."""
    if clock_doubt.is_in_doubt(tx) and load(tx, table_id)[0].pace.is_slow:
        tx.set_timer(TimerKind.TURN, table_id, tx.now + HOUR)
    else:
        deadlines.on_timer(tx, table_id)


async def _step_series(store: Store, timer: Timer) -> None:
    async with waiting_out_damage(store, timer):
        await in_one_transaction(repeating.step, is_long=True)(store, timer)


def timer_handlers(
    workers: WorkerPool,
    settings: Settings,
    present: Callable[[], Collection[int]],
    check_members: MemberCheck,
    review_showcase: TimerHandler,
) -> dict[TimerKind, TimerHandler]:
    """`present` lists the servers that the bot is in."""
    return {
        TimerKind.LOBBY: in_one_transaction(expiry.on_timer),
        TimerKind.DEAL: partial(dealing.on_timer, check_members),
        TimerKind.TURN: in_one_transaction(_on_turn_timer),
        TimerKind.THINK: partial(thinking.think, workers),
        TimerKind.REACTIONS: in_one_transaction(reactions.on_timer),
        TimerKind.TOURNAMENT: partial(director.direct, workers, check_members),
        TimerKind.CORRECTIONS: in_one_transaction(rerating.step, is_long=True),
        TimerKind.SERIES: _step_series,
        TimerKind.DAILY: partial(deals.close, workers),
        TimerKind.SHOWCASE: review_showcase,
        TimerKind.CHORES: partial(chores.do_chores, settings, present),
    }
