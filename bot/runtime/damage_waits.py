"""A timer whose subject cannot be read waits quietly for a repair."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path

from bot.runtime.store import Store
from db.database import UnreadableError
from db.timers import Timer, TimerKind

log = logging.getLogger(__name__)
BETWEEN_LOOKS = 3600.0


@asynccontextmanager
async def waiting_out_damage(store: Store, timer: Timer) -> AsyncIterator[None]:
    """A table is another matter: the store sets it aside, or soon may."""
    try:
        yield
    except UnreadableError as error:
        if error.kind == "table":
            raise
        _report(store.path, timer.kind, timer.subject, str(error))
        await store.write(lambda tx: tx.set_timer(timer.kind, timer.subject, tx.now + BETWEEN_LOOKS))


@lru_cache(maxsize=1024)  # So that each is reported once.
def _report(database: Path, kind: TimerKind, subject: int, trouble: str) -> None:
    log.error("In %s, %s, so %s %d must wait. docs/hosting.md says what to do.", database, trouble, kind, subject)
