"""Checking, backing up and migrating a database, and the daily chores."""

import shutil
from dataclasses import replace

import pytest

from bot.cli import storage
from bot.services.privacy import server_data
from bot.services.upkeep import chores
from bot.settings import Settings, SetupError
from db import schema
from db.database import UnusableError
from engine.clock import DAY, HOUR
from tests.cli import pawlor
from tests.parlour import ANA, BEN, CY, GUILD, open_parlour
from tests.released import FIXTURES
from tests.stored import dump, ruin_moves, sql


async def test_a_backup_taken_beside_the_bot_is_restored_and_played_on(tmp_path):
    async with open_parlour(tmp_path / "pawlor.db") as parlour:
        table = await parlour.start(ANA, BEN)
        await parlour.move(table)
        assert pawlor(tmp_path, "backup", "safe/copy.db").returncode == 0
        assert "live database" in pawlor(tmp_path, "backup", "pawlor.db").stderr
        await parlour.move(table)
    (tmp_path / "pawlor.db").write_text("ruined")
    assert "cannot be read" in pawlor(tmp_path, "check").stderr
    assert pawlor(tmp_path, "restore", "safe/copy.db").returncode == 0
    async with open_parlour(tmp_path / "pawlor.db") as restored:
        for caller in (ANA, BEN):
            restored.user(caller)
        assert (await restored.table(table)).moves == 1
        await restored.move(table)
        await restored.finish(table)
    assert "all 1 tables replay" in pawlor(tmp_path, "check").stdout


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data.replace(b"posted_at", b"posted_au", 1), "lacks outbox.posted_at"),
        (lambda data: data.replace(b"posted_at", b"post\xe5d_at", 1), "cannot be read"),
        (lambda data: data.replace(b"CREATE INDEX", b"CREATE \xc9NDEX", 1), "cannot be read"),
    ],
    ids=["emptied", "renamed column", "garbled column", "garbled schema"],
)
def test_a_file_that_restore_would_refuse_fails_check_and_replaces_no_backup(tmp_path, monkeypatch, spoil, complaint):
    sound, live, daily = (FIXTURES / "database-v16.db").read_bytes(), tmp_path / "p.db", tmp_path / "p-1970-01-01.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAWLOR_DATABASE", str(live))
    live.write_bytes(spoil(sound))
    daily.write_bytes(sound)
    for command in (storage.check, lambda: storage.backup(daily), lambda: chores.back_up(live, tmp_path, 1, DAY)):
        with pytest.raises(UnusableError, match=rf"(?si)p\.db .*{complaint}.*restore a backup"):
            command()
    assert daily.read_bytes() == sound
    with pytest.raises(SetupError, match=rf"(?s){complaint}.*Choose another backup"):
        storage.restore(shutil.copy(live, tmp_path / "spoilt.db"))


def test_a_file_whose_header_forbids_writing_fails_check_and_is_never_copied(tmp_path):
    sound = (FIXTURES / "database-v16.db").read_bytes()
    (tmp_path / "good.db").write_bytes(sound)
    for name in ("pawlor.db", "spoilt.db"):
        (tmp_path / name).write_bytes(sound[:18] + b"\x05" + sound[19:])
    for command in ("check", "run", "backup good.db", "restore spoilt.db"):
        result = pawlor(tmp_path, *command.split(), DISCORD_TOKEN="unused")
        assert "damaged: its header" in result.stderr, command
        assert result.returncode == 1, command
    assert (tmp_path / "good.db").read_bytes() == sound


def test_a_restore_that_fails_halfway_leaves_no_copy_of_the_hands(tmp_path, monkeypatch):
    def disk_full(*_):
        raise OSError("No space left on device")

    backup = shutil.copy(FIXTURES / "database-v16.db", tmp_path / "backup.db")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("db.restoring.prepare", disk_full)
    with pytest.raises(OSError, match="No space"):
        storage.restore(backup)
    assert list(tmp_path.glob("*.db")) == [backup]


@pytest.mark.parametrize("fixture", ["database-v9.db", "database-v16.db"])
def test_the_bot_does_not_start_on_an_incomplete_database(tmp_path, fixture):
    sql(path := shutil.copy(FIXTURES / fixture, tmp_path / "pawlor.db"), "DROP TABLE set_aside")
    with pytest.raises(UnusableError, match="lacks set_aside"):
        schema.migrate(path, tmp_path / "backups")


async def test_check_names_a_game_that_does_not_replay(parlour, tmp_path):
    await parlour.start(ANA, BEN)
    await parlour.rig(await parlour.start(ANA, BEN), lambda state: replace(state, deck=state.deck[::-1]))
    result = pawlor(tmp_path, "check", PAWLOR_DATABASE=parlour.store.path)
    assert result.returncode == 1
    assert result.stderr.splitlines()[0] == "Table 2 does not replay to its stored state."


def test_a_backup_is_taken_before_a_migration_and_the_log_says_where(tmp_path, monkeypatch, caplog):
    caplog.set_level("INFO")
    with monkeypatch.context() as older:
        older.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        schema.migrate(tmp_path / "p.db")
    schema.migrate(tmp_path / "p.db", tmp_path / "backups")
    (backup,) = (tmp_path / "backups").iterdir()
    assert schema.version_of(backup) == 1
    assert f"backed up as {backup}" in caplog.text
    assert schema.version_of(tmp_path / "p.db") == schema.CURRENT


@pytest.mark.parametrize("command", ["run", "check", "tables"])
def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path, command):
    schema.migrate(path := tmp_path / "pawlor.db")
    sql(path, "PRAGMA user_version = 999")
    before, result = path.read_bytes(), pawlor(tmp_path, command, DISCORD_TOKEN="unused")
    assert result.returncode == 1
    assert "newer Pawlor" in result.stderr
    assert path.read_bytes() == before


async def test_chores_rotate_backups_and_delete_old_games_and_departed_servers(parlour):
    settings = parlour.settings = parlour.settings.model_copy(update={"backups_kept": 2, "keep_days": 40})
    await parlour.outage(0)
    old, elsewhere = await parlour.start(ANA, BEN), replace(CY, guild_id=5, channel_id=6)
    await parlour.finish(old)
    await parlour.start(elsewhere, computers=1)
    parlour.discord.remove_guild(parlour.discord.guilds[5])
    await parlour.wait(0)

    async def days_later(days):
        await parlour.wait(days * DAY)
        return [summary.id for summary in await parlour.summaries()]

    assert await days_later(29) == [1, 2]
    assert await days_later(2) == [1]
    assert await days_later(10) == []
    assert len(list(settings.backup_folder.iterdir())) == 2
    assert await parlour.store.read(server_data.known) == {GUILD}
    for name in ("people", "outbox", "moves"):
        assert sql(parlour.store.path, f"SELECT * FROM {name}") == [], name
    assert (await parlour.rating(ANA)).games == 1


def test_a_damaged_or_empty_file_never_replaces_a_sound_one(tmp_path):
    path = shutil.copy(FIXTURES / "database-v5.db", tmp_path / "pawlor.db")
    pawlor(tmp_path, "backup", "good.db")
    good = (tmp_path / "good.db").read_bytes()
    ruin_moves(path)
    (tmp_path / "empty.db").touch()
    for command, complaint in [("backup good.db", "damaged"), ("check", "damaged"), ("restore empty.db", "is empty")]:
        result = pawlor(tmp_path, *command.split())
        assert complaint in result.stderr, command
        assert result.returncode == 1, command
    assert (tmp_path / "good.db").read_bytes() == good


async def test_a_server_that_takes_the_bot_back_keeps_its_games(parlour):
    await parlour.finish(await parlour.start(ANA, BEN))
    guild = parlour.channel.guild
    parlour.discord.remove_guild(guild)
    await parlour.wait(2 * DAY)
    parlour.discord.put_guild(guild)
    await parlour.wait(31 * DAY)
    assert len(await parlour.summaries()) == 1


def test_a_recover_with_nothing_to_do_and_a_restore_of_no_backup_change_nothing(tmp_path):
    path = shutil.copy(FIXTURES / "database-v5.db", tmp_path / "pawlor.db")
    (tmp_path / "notes.txt").write_text("not a database, though long enough to be looked at" * 9)
    before = path.read_bytes()
    for command in ("recover 999", "restore nope.db", "restore notes.txt", "restore pawlor.db"):
        result = pawlor(tmp_path, *command.split())
        assert result.returncode == 1, command
        assert "PAWLOR_DATABASE" not in result.stderr, command
    assert path.read_bytes() == before


async def test_the_bot_backs_up_an_older_database_as_it_starts(tmp_path, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(schema, "CURRENT", 9)
        schema.migrate(tmp_path / "pawlor.db")
    async with open_parlour(tmp_path / "pawlor.db"):
        assert schema.version_of(tmp_path / "backups" / "pawlor-version-9.db") == 9


def test_recover_backs_up_an_older_database_before_it_migrates_it(tmp_path):
    path = shutil.copy(FIXTURES / "database-v9.db", tmp_path / "pawlor.db")
    ((table,),) = sql(path, "SELECT min(id) FROM tables WHERE ended_at IS NULL")
    sql(path, "INSERT INTO set_aside SELECT id, facts, secrets, '[]', 0 FROM tables WHERE id = ?", table)
    before = dump(path)
    assert f"Table {table} is back" in pawlor(tmp_path, "recover", table).stdout
    assert schema.version_of(path) == schema.CURRENT
    assert dump(tmp_path / "backups" / "pawlor-version-9.db") == before


async def test_seven_daily_backups_are_kept_and_no_other_copy_is_deleted(tmp_path):
    dailies = [f"pawlor-2026-02-{day}.db" for day in range(20, 29)]
    others = ["pawlor-version-9.db", "pawlor-replaced-1772000000.db", "pawlor-2025.db", "another-2026-01-01.db"]
    (folder := tmp_path / "backups").mkdir()
    for name in (*dailies, *others):
        (folder / name).touch()
    async with open_parlour(tmp_path / "pawlor.db", backups_kept=Settings().backups_kept) as parlour:
        await parlour.wait(HOUR + 1)
    assert {path.name for path in folder.iterdir()} == {*dailies[-6:], "pawlor-2026-03-02.db", *others}


@pytest.mark.parametrize("how", ["as usual", "with no channel", "while the bot is down"])
async def test_adding_the_bot_back_restarts_the_wait_before_a_servers_data_goes(parlour, how):
    await parlour.finish(await parlour.start(ANA, BEN))
    guild, discord = parlour.channel.guild, parlour.discord
    discord.remove_guild(guild)
    await parlour.wait(0)
    sql(parlour.store.path, "UPDATE departed_servers SET since = since - ?", 29 * DAY)
    if how == "with no channel":
        discord.channels.clear()
    if how == "while the bot is down":
        await parlour.stop_bot()
        discord.put_guild(guild)
        await parlour.start_bot()
        parlour.bot.dispatch("guild_available", parlour.bot.get_guild(GUILD))
    else:
        discord.put_guild(guild)
    await parlour.wait(5)
    assert sql(parlour.store.path, "SELECT * FROM departed_servers") == []
    discord.remove_guild(guild)
    await parlour.wait(2 * DAY)
    assert len(await parlour.summaries()) == 1
