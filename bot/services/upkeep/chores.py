"""Once a day: a backup, and deleting what is too old to keep."""

import asyncio
import logging
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from bot.runtime import uptime
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.services import channels, chat_limits
from bot.services.daily import deals
from bot.services.lobbies import notify_me, table_holding
from bot.services.privacy import forgetting, server_data
from bot.services.tournaments import tournament_holding
from bot.settings import Settings
from db import (
    backup_folder,
    dailies,
    leavers,
    notify_me_choices,
    outages,
    rating_erasure,
    ratings,
    schema,
    series,
    servers,
    timers,
)
from db.database import AnyDatabaseError, StorageError, UnusableError
from db.ratings import Ladder
from db.timers import Timer, TimerKind
from engine.clock import DAY, HOUR, day_at

log = logging.getLogger(__name__)

DEPARTED_SERVERS_KEPT = LEAVERS_KEPT = 30 * DAY
PLACINGS_KEPT = 32 * DAY  # Even of a deleted game, for this month's leaderboard and for spotting repeats.
OUTAGES_OUTLAST_GAMES_BY = 366 * DAY
PLACINGS_PER_STEP = 2000


def schedule(tx: Transaction) -> None:
    timers.ensure(tx.db, Timer(TimerKind.CHORES, 0, tx.now + HOUR))


async def do_chores(settings: Settings, present: Callable[[], Collection[int]], store: Store, timer: Timer) -> None:
    if settings.backups_kept:
        try:
            await asyncio.to_thread(
                back_up, settings.database, settings.backup_folder, settings.backups_kept, store.clock()
            )
        except (OSError, AnyDatabaseError, UnusableError) as error:
            log.error("The daily backup to %s failed: %s", settings.backup_folder, error)
    known = await store.read_long(server_data.known)
    await store.write_long(_note_departures, known, set(present()))
    for guild_id in await store.write(_long_departed):
        await _in_steps(store, partial(_delete_server, guild_id=guild_id))
    if settings.keep_days:
        await _in_steps(store, partial(_delete_old_games, keep_days=settings.keep_days))
    await _in_steps(store, _delete_old_chat_games)
    for ladder in await store.read_long(lambda tx: ratings.ladders(tx.db)):
        await _in_steps(store, partial(_delete_spent_placings, ladder=ladder))
    await store.write_long(forgetting.finish_erasing)
    await store.write_long(lambda tx: rating_erasure.delete_stand_ins(tx.db))
    await store.write_long(_delete_lapsed)
    await store.empty_journal()
    await store.write(lambda tx: tx.set_timer(TimerKind.CHORES, 0, tx.now + DAY))


async def _in_steps(store: Store, step: Callable[[Transaction], bool]) -> None:
    """Repeat while there is more. Moves get their turn between steps, and a failure stops no other chore."""
    try:
        while await store.write_long(step):
            pass
    except StorageError:
        raise
    except Exception:
        log.exception("One of the daily chores failed, and will be tried again tomorrow")


def back_up(database: Path, folder: Path, kept: int, now: float) -> None:
    for abandoned in backup_folder.abandoned(database, folder):
        abandoned.unlink()
    target = backup_folder.daily(database, folder, now)
    if not backup_folder.is_copy_of(target, database):  # Once a day is enough, whatever the clock has done.
        schema.back_up(database, target)
        log.info("Backed up to %s", target)
    for old in backup_folder.expired(database, folder, kept, now):
        old.unlink()
    if offer := backup_folder.offer_to_restore(database, folder):
        log.warning("%s", offer)


def _note_departures(tx: Transaction, known: set[int], present: set[int]) -> None:
    """Catches removals that happened while the bot was down, and servers that have taken it back."""
    for guild_id in known - present:
        servers.mark_departed(tx.db, guild_id, tx.now)
    for guild_id in present & servers.departed(tx.db).keys():
        servers.mark_present(tx.db, guild_id)


def _long_departed(tx: Transaction) -> list[int]:
    uptime.beat(tx)
    before = uptime.ago(tx, DEPARTED_SERVERS_KEPT)
    return [guild_id for guild_id, since in servers.departed(tx.db).items() if since <= before]


def _delete_server(tx: Transaction, guild_id: int) -> bool:
    if guild_id not in _long_departed(tx):
        return False
    channels.server_gone(tx, guild_id)
    return server_data.delete_some(tx, guild_id)


def _delete_old_games(tx: Transaction, keep_days: int) -> bool:
    uptime.beat(tx)
    before = uptime.ago(tx, keep_days * DAY)
    series.delete_old_finishes(tx.db, before)
    outages.delete_before(tx.db, before - OUTAGES_OUTLAST_GAMES_BY)
    tables = table_holding.delete_some_ended(tx.db, before)
    tournaments = tournament_holding.delete_some_ended(tx.db, before)
    forgetting.delete_idle_settings(tx, {*tables.people, *tournaments.people})
    return tables.has_more or tournaments.has_more


def _delete_old_chat_games(tx: Transaction) -> bool:
    uptime.beat(tx)
    if_dealt, if_not = (uptime.ago(tx, kept) for kept in (chat_limits.GAMES_KEPT, chat_limits.LOBBIES_KEPT))
    swept = table_holding.delete_some_of_chats(tx.db, if_dealt, if_not)
    forgetting.delete_idle_settings(tx, swept.people)
    return swept.has_more


def _delete_lapsed(tx: Transaction) -> None:
    uptime.beat(tx)
    lapsed = notify_me_choices.delete_lapsed(tx.db, uptime.ago(tx, notify_me.LAPSES_AFTER))
    forgetting.delete_idle_settings(tx, lapsed)
    dailies.delete_before(tx.db, day_at(uptime.ago(tx, deals.DAYS_KEPT * DAY), "UTC"))
    leavers.delete_needless(tx.db, uptime.ago(tx, LEAVERS_KEPT))


def _delete_spent_placings(tx: Transaction, ladder: Ladder) -> bool:
    return rating_erasure.delete_spent_placings(tx.db, ladder, uptime.ago(tx, PLACINGS_KEPT), PLACINGS_PER_STEP)
