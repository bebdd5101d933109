"""Opens the database for a command that only reads it."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.services.work import Work
from bot.settings import SetupError
from db.database import connect


@contextmanager
def reading(path: Path) -> Iterator[Work]:
    if not path.is_file():
        raise SetupError(f"There is no database at {path}.\nRun this beside the bot's .env, or set PAWLOR_DATABASE.")
    with closing(connect(path, read_only=True)) as db:
        yield Work(db, time.time())
