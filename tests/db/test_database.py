import asyncio
import re
from contextlib import closing
from importlib.resources import files

import pytest

from db import notes
from db.database import Reader, StorageError, connect
from db.schema import MIGRATIONS, migrate
from db.writer import Writer


@pytest.fixture
async def database(tmp_path):
    migrate(tmp_path / "a folder" / "a?b.db")
    writer = Writer(tmp_path / "a folder" / "a?b.db")
    await writer.open()
    yield writer
    await writer.close()


async def test_a_new_database_is_migrated_and_durable(database):
    def setting(name):
        return database.run(lambda db: db.execute(f"PRAGMA {name}").fetchone()[0])

    assert await setting("user_version") == len(MIGRATIONS)
    assert await setting("journal_mode") == "wal"
    assert await setting("synchronous") == 2  # FULL


async def test_one_failed_transaction_erases_no_other(database):
    def write(number):
        def work(db):
            notes.put(db, str(number), "kept")
            if number % 3 == 0:
                raise ValueError

        return database.run(work)

    await asyncio.gather(*map(write, range(30)), return_exceptions=True)
    kept = await database.run(lambda db: [number for number in range(30) if notes.get(db, str(number))])
    assert kept == [number for number in range(30) if number % 3]


async def test_a_reader_cannot_write(tmp_path):
    migrate(tmp_path / "r.db")
    with pytest.raises(StorageError):
        await Reader(tmp_path / "r.db").run_long(lambda db: notes.put(db, "a", "b"))


async def test_nobody_hears_of_work_before_it_is_committed(database, tmp_path):
    async def write_then_look(name):
        await database.run(lambda db: notes.put(db, name, "kept"))
        with closing(connect(tmp_path / "a folder" / "a?b.db", read_only=True)) as db:
            return notes.get(db, name)

    assert set(await asyncio.gather(*(write_then_look(str(number)) for number in range(100)))) == {"kept"}


def test_no_statement_uses_the_json_arrows_that_our_oldest_sqlite_lacks():
    sources = [*files("db").iterdir(), *MIGRATIONS]
    texts = {source.name: source.read_text("utf-8") for source in sources if source.name.endswith((".py", ".sql"))}
    assert [name for name, text in texts.items() if re.search(r"->>|-> *'", text)] == []
