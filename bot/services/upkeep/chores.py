"""Once a day: a backup, and deleting what is too old to keep."""

import asyncio
import logging
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from pathlib import Path

from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.services.upkeep import deliveries
from bot.settings import Settings
from db import erasure, files, servers, timers
from db.database import AnyDatabaseError, UnusableError
from db.timers import Timer, TimerKind
from engine.clock import DAY, HOUR

log = logging.getLogger(__name__)

DEPARTED_SERVERS_KEPT = 30 * DAY
TABLES_PER_STEP = 20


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
    await store.write(_note_departures, await store.read_long(lambda tx: servers.known(tx.db)), set(present()))
    more = True
    while more:  # In small transactions, so that moves get their turn between them.
        more = await store.write(_delete_some, settings.keep_days)
    await asyncio.to_thread(files.empty_journal, settings.database)
    await store.write(lambda tx: tx.set_timer(TimerKind.CHORES, 0, tx.now + DAY))


def back_up(database: Path, folder: Path, kept: int, now: float) -> None:
    for abandoned in folder.glob(f"{database.stem}-*.partial*"):  # A crash in mid-copy leaves these.
        abandoned.unlink()
    target = folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    files.copy(database, target)
    log.info("Backed up to %s", target)
    for old in sorted(folder.glob(f"{database.stem}-????-??-??.db"))[:-kept]:
        old.unlink()


def _note_departures(tx: Transaction, known: set[int], present: set[int]) -> None:
    """Catches removals that happened while the bot was down, and servers that have taken it back."""
    for guild_id in known - present:
        servers.mark_departed(tx.db, guild_id, tx.now)
    for guild_id in present & servers.departed(tx.db).keys():
        servers.mark_present(tx.db, guild_id)


def _delete_some(tx: Transaction, keep_days: int) -> bool:
    for guild_id, since in servers.departed(tx.db).items():
        if tx.now - since >= DEPARTED_SERVERS_KEPT:
            deliveries.server_gone(tx, guild_id)
            erasure.delete_server(tx.db, guild_id, TABLES_PER_STEP)
            return True
    return bool(keep_days) and erasure.delete_ended(tx.db, tx.now - keep_days * DAY, TABLES_PER_STEP)
