"""Checking, backing up and restoring the database."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

from bot.runtime import clock_doubt
from bot.runtime.transaction import Transaction
from bot.services.upkeep import damage
from bot.settings import SetupError, load_settings
from db import backup_folder, files, restoring, schema, set_aside, tables
from db.database import UnusableError, connect, require_usable_sqlite, snapshot, sqlite_caution, transaction
from db.table_facts import Ending
from engine.games import GAMES

MOST_PROBLEMS_SHOWN = 20


def _existing(path: Path) -> int:
    if not path.is_file():
        raise SetupError(f"There is no database at {path}.\nRun this beside the bot's .env, or set PAWLOR_DATABASE.")
    return schema.version_of(path)


@contextmanager
def reading(path: Path) -> Iterator[Transaction]:
    """One consistent view, safe beside a running bot. An older database is read through a migrated copy."""
    with ExitStack() as stack:
        if _existing(path) < schema.CURRENT:
            original = path
            path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "copy.db")
            files.copy(original, path)
            schema.migrate(path)
        yield Transaction(snapshot(stack.enter_context(closing(connect(path, read_only=True)))), time.time())


def check() -> None:
    """Examine the settings, the card sets and the database, and replay every stored game."""
    settings = load_settings()
    print(
        "The settings are valid." if settings.token.get_secret_value() else "DISCORD_TOKEN is not set; `run` needs it."
    )
    require_usable_sqlite()
    if caution := sqlite_caution():
        print(caution)
    for game in GAMES.values():
        game.from_box(())
    upwards = (settings.backup_folder, *settings.backup_folder.absolute().parents)
    nearest = next(folder for folder in upwards if folder.exists())
    if settings.backups_kept and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise SetupError(
            f"Backups cannot be written to {settings.backup_folder}.\nChange PAWLOR_BACKUPS, or its permissions."
        )
    if offer := backup_folder.offer_to_restore(settings.database, settings.backup_folder):
        print(offer)
    if not settings.database.exists():
        print(f"There is no database at {settings.database} yet; `run` creates it.")
        return
    schema.require_whole(settings.database)
    in_header = files.header_damage(settings.database)
    with reading(settings.database) as tx:
        in_file = [f"The file is damaged: {line}." for line in in_header or files.damage(tx.db)]
        problems = in_file or list(damage.flaws(tx))
        if problems:
            advice = f"Problems in {settings.database}: {len(problems)}. docs/hosting.md says what to do."
            raise SetupError("\n".join([*problems[:MOST_PROBLEMS_SHOWN], advice]))
        print(f"{settings.database} is sound, and all {len(tables.summaries(tx.db))} tables replay as stored.")
        if doubt := clock_doubt.on_starting(tx):
            if clock_doubt.is_in_doubt(tx):
                raise SetupError(doubt.advice)
            print(doubt.advice)  # Nothing is waiting yet: this may be an old copy that no bot runs on.


def backup(file: Path, /) -> None:
    """Copy the database, safely, even while the bot runs.

    Args:
        file: Where to. It may replace an earlier backup, and nothing else.
    """
    database = load_settings().database
    _existing(database)
    if file.is_dir():
        raise SetupError(f"{file} is a folder.\nName a file for the backup.")
    if file.resolve() in files.with_journals(database.resolve()):
        raise SetupError(f"{file} is the live database.\nName a file for the backup.")
    if file.exists():
        if (lock := files.lock_of(file)).exists():
            raise SetupError(f"{file} is another bot's database.\nName another file. If no bot uses it, delete {lock}.")
        try:
            schema.version_of(file)
        except UnusableError:
            raise SetupError(f"{file} exists and is not an earlier backup.\nName another file.") from None
    if kept := schema.back_up(database, file):
        print(f"{file} may hold games that {database} does not, so it was kept as {kept}.")
    print(f"Backed up {database} to {file}.")


def restore(file: Path, /) -> None:
    """Replace the database with a backup. Stop the bot first. The present database is kept beside it.

    Args:
        file: The backup.
    """
    database = load_settings().database.resolve()  # A link stays, so that the data stays on its volume.
    _require_backup(file, database)
    with files.sole_use(database), ExitStack() as tidying:
        incoming, replaced = _unused_name(database, "restoring"), _unused_name(database, "replaced")
        for leftover in files.with_journals(incoming):  # If this fails halfway, they hold everyone's hands.
            tidying.callback(leftover.unlink, missing_ok=True)
        files.copy(file, incoming)
        numbering = restoring.prepare(incoming, database, time.time())
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # Under sudo, the bot's own user must still open them.
            owner = (database if database.exists() else database.parent).stat()
            for made in (incoming, files.lock_of(database)):
                os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)
        for old, kept in zip(files.with_journals(database), files.with_journals(replaced), strict=True):
            if old.exists():
                old.rename(kept)
                print(f"Kept {old} as {kept}.")
        incoming.rename(database)
    print(f"Restored {database} from {file}.")
    if not backup_folder.has_games(file):
        print("It holds no games. If you expected some, look for a backup with -kept- in its name.")
    if numbering.is_by_clock:
        print("There was no telling which numbers have been used since the backup, so new ones come from the clock.")
    print(f"The next table will be number {numbering.next_table}, so that no old button reaches a new game.")


def _unused_name(database: Path, role: str) -> Path:
    names = (database.with_name(f"{database.stem}-{role}-{second}.db") for second in count(int(time.time())))
    return next(name for name in names if not any(path.exists() for path in files.with_journals(name)))


def _require_backup(file: Path, database: Path) -> None:
    if not file.is_file():
        raise SetupError(f"There is no file at {file}.\nName a backup.")
    if file.resolve() == database:
        raise SetupError(f"{file} is the live database.\nName a backup.")
    try:
        schema.require_whole(file)
    except UnusableError as error:
        raise SetupError(f"{str(error).splitlines()[0]}\nChoose another backup.") from None


def recover(table: int, /) -> None:
    """Put back a table that was set aside because it could not be read. Stop the bot first.

    Args:
        table: Its id, from `pawlor check` or the log.
    """
    settings = load_settings()
    with reading(settings.database) as tx:  # So that an older file is migrated only if there is something to do.
        if not (0 < table < 2**63 and set_aside.has(tx.db, table)):
            raise SetupError(
                f"Table {table} has not been set aside, so nothing was changed.\n"
                "The running bot does that when it next fails to read a game. `pawlor check` lists such tables."
            )
    with files.sole_use(settings.database):
        schema.migrate(settings.database, settings.backup_folder)
        with closing(connect(settings.database)) as db:
            restored = transaction(db, lambda db: damage.recover(Transaction(db, time.time()), table))
    if restored.ending is Ending.DAMAGED:
        print(f"Table {table} is back for replays. Its tournament has gone on without it, so it stays closed.")
    elif restored.ended_at:
        print(f"Table {table} is back.")
    else:
        print(f"Table {table} is back. Play goes on when you start the bot.")
