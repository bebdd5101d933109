"""What each kind of timer does."""

from collections.abc import Awaitable, Callable, Collection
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
from bot.services.lobbies.invitations import Invitee
from bot.services.moderation import membership
from bot.services.tables import deadlines, reactions, thinking
from bot.services.tables.match import load
from bot.services.tournaments import director, recruiting, repeating, rerating
from bot.services.upkeep import chores
from bot.settings import Settings
from db.timers import Timer, TimerKind
from engine.clock import HOUR

LookUp = Callable[[int, int | None, list[Invitee]], Awaitable[list[Invitee]]]  # In a server, and a channel of it.


def _on_turn_timer(tx: Transaction, table_id: int) -> None:
    """A slow game's clock stops for its player's night, so it cannot run while the time of day is unknown."""
    if clock_doubt.is_in_doubt(tx) and load(tx, table_id)[0].pace.is_slow:
        tx.set_timer(TimerKind.TURN, table_id, tx.now + HOUR)
    else:
        deadlines.on_timer(tx, table_id)


async def _step_series(store: Store, timer: Timer) -> None:
    async with waiting_out_damage(store, timer):
        await in_one_transaction(repeating.step, is_long=True)(store, timer)


async def _recruit(look_up: LookUp, store: Store, timer: Timer) -> None:
    """Nobody is entered in a cup whose server they have left, or whose channel they cannot see."""
    async with waiting_out_damage(store, timer):
        if wishers := await store.read_long(recruiting.wishers, timer.subject):
            wishers = wishers._replace(
                waiting=await look_up(wishers.cup.guild_id, wishers.cup.channel_id, wishers.waiting)
            )
            if gone := [one.id for one in wishers.waiting if not one.is_member]:
                await store.write_long(membership.note, wishers.cup.guild_id, gone, ())
        await store.write_long(recruiting.step, timer.subject, wishers)


def timer_handlers(
    workers: WorkerPool,
    settings: Settings,
    present: Callable[[], Collection[int]],
    check_members: MemberCheck,
    review_showcase: TimerHandler,
    look_up: LookUp,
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
        TimerKind.REGULARS: partial(_recruit, look_up),
        TimerKind.DAILY: partial(deals.close, workers),
        TimerKind.SHOWCASE: review_showcase,
        TimerKind.CHORES: partial(chores.do_chores, settings, present),
    }
