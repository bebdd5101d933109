"""Once a day: a backup, and deleting what is too old to keep."""

import asyncio
import logging
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from pathlib import Path

from bot.services import receipts
from bot.services.desk import Desk
from bot.services.work import Work
from bot.settings import Settings
from db import erasure, files, servers, timers
from db.database import AnyDatabaseError, UnusableError
from db.timers import Timer
from engine.clock import DAY, HOUR

log = logging.getLogger(__name__)

DEPARTED_SERVERS_KEPT = 30 * DAY
TABLES_PER_STEP = 20


def schedule(work: Work) -> None:
    timers.ensure(work.db, Timer("chores", 0, work.now + HOUR))


async def do_chores(settings: Settings, present: Callable[[], Collection[int]], desk: Desk, timer: Timer) -> None:
    if settings.backups_kept:
        try:
            await asyncio.to_thread(
                back_up, settings.database, settings.backup_folder, settings.backups_kept, desk.clock()
            )
        except (OSError, AnyDatabaseError, UnusableError) as error:
            log.error("The daily backup to %s failed: %s", settings.backup_folder, error)
    await desk.write(_note_departures, await desk.study(lambda work: servers.known(work.db)), set(present()))
    more = True
    while more:  # In small transactions, so that moves get their turn between them.
        more = await desk.write(_delete_some, settings.keep_days)
    await asyncio.to_thread(files.empty_journal, settings.database)
    await desk.write(lambda work: work.set_timer("chores", 0, work.now + DAY))


def back_up(database: Path, folder: Path, kept: int, now: float) -> None:
    for abandoned in folder.glob(f"{database.stem}-*.partial*"):  # A crash in mid-copy leaves these.
        abandoned.unlink()
    target = folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    files.copy(database, target)
    log.info("Backed up to %s", target)
    for old in sorted(folder.glob(f"{database.stem}-????-??-??.db"))[:-kept]:
        old.unlink()


def _note_departures(work: Work, known: set[int], present: set[int]) -> None:
    """Catches removals that happened while the bot was down, and servers that have taken it back."""
    for guild_id in known - present:
        servers.mark_departed(work.db, guild_id, work.now)
    for guild_id in present & servers.departed(work.db).keys():
        servers.mark_present(work.db, guild_id)


def _delete_some(work: Work, keep_days: int) -> bool:
    for guild_id, since in servers.departed(work.db).items():
        if work.now - since >= DEPARTED_SERVERS_KEPT:
            receipts.server_gone(work, guild_id)
            erasure.delete_server(work.db, guild_id, TABLES_PER_STEP)
            return True
    return bool(keep_days) and erasure.delete_ended(work.db, work.now - keep_days * DAY, TABLES_PER_STEP)
