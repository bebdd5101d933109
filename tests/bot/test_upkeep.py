"""Checks, backups, damage, limits, privacy and retention."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest

from bot.services import limits, profiles
from bot.services.community import customs, preferences
from bot.services.lobbies import departures
from bot.services.tables import absence, replays
from bot.services.tournaments import entry, rulings
from bot.services.upkeep import personal_data, privacy
from db import schema, servers, tables
from engine.record import verify
from tests.bot.test_referee import refused
from tests.bot.test_tournaments import now, open_tables, play_all, play_round, signed_up, started
from tests.cli import pawlor
from tests.parlour import ANA, BEN, BOSS, CY, DAY, GUILD, open_parlour, person
from tests.process.host import ROOT
from tests.stored import dump, sql


async def summaries(parlour):
    return await parlour.store.read(lambda tx: tables.summaries(tx.db))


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
        await restored.play_out(table, Random(0))
    assert "all 1 tables replay" in pawlor(tmp_path, "check").stdout


async def test_check_names_a_game_that_does_not_replay(parlour, tmp_path):
    await parlour.start(ANA, BEN)
    await parlour.rig(await parlour.start(ANA, BEN), lambda state: replace(state, deck=state.deck[::-1]))
    result = pawlor(tmp_path, "check", PAWLOR_DATABASE=parlour.store.path)
    assert (result.returncode, result.stderr.splitlines()[0]) == (1, "Table 2 does not replay to its stored state.")


def test_a_backup_is_taken_before_a_migration(tmp_path, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        schema.migrate(tmp_path / "p.db")
    schema.migrate(tmp_path / "p.db", tmp_path / "backups")
    assert [schema.version_of(path) for path in (*(tmp_path / "backups").iterdir(), tmp_path / "p.db")] == [
        1,
        schema.CURRENT,
    ]


@pytest.mark.parametrize("command", ["run", "check", "tables"])
def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path, command):
    schema.migrate(path := tmp_path / "pawlor.db")
    sql(path, "PRAGMA user_version = 999")
    before, result = path.read_bytes(), pawlor(tmp_path, command, DISCORD_TOKEN="unused")
    assert (result.returncode, "newer Pawlor" in result.stderr, path.read_bytes()) == (1, True, before)


async def test_limits_refuse_clearly(parlour, monkeypatch):
    for channel in range(10):
        await parlour.open(replace(ANA, channel_id=1000 + channel))
    with refused("too-many-lobbies"):
        await parlour.open(ANA)
    monkeypatch.setattr(limits, "TABLES_PER_PERSON", 10)
    with refused("too-many-tables"):
        await parlour.open(BEN, ANA)
    monkeypatch.setattr(limits, "LOBBIES_PER_SERVER", 11)
    with refused("server-full"):
        await parlour.open(CY)


def test_the_throttle_slows_one_person_and_refills():
    throttle = limits.Throttle()
    assert sum(throttle.allows(1, limits.COMMAND, 0) for _ in range(100)) == 60
    assert throttle.allows(2, limits.COMMAND, 0)
    assert sum(throttle.allows(1, limits.COMMAND, 5) for _ in range(100)) == 10


async def test_forgetting_someone_leaves_no_trace_and_breaks_nothing(parlour):
    gone = parlour.callers[777000777] = person(777000777, "Zebedee")
    await parlour.do(customs.save_dog, gone, "lola", "Zebedog", b"jpeg")
    await parlour.do(preferences.change, gone, zone="Asia/Thimphu")
    await started(parlour, 4, rounds=3, table_size=8)
    await parlour.do(entry.sign_up, gone, 1)
    await play_round(parlour)
    await play_round(parlour)
    finished, running = await parlour.start(gone, ANA, game="diggity-dogs"), await parlour.start(gone, ANA, BEN)
    await parlour.play_out(finished, Random(0))
    await parlour.open(gone, CY)
    await parlour.do(departures.end, gone, running)
    exported = json.dumps(await parlour.store.read(personal_data.export, gone))
    assert all(mine in exported for mine in ("Zebedee", "Zebedog", "Thimphu"))
    assert "Player1" not in exported
    standings, rating = (await now(parlour)).standings, await parlour.store.read(profiles.stats, ANA, ANA.id)
    await parlour.do(privacy.forget, gone)
    assert [trace for trace in ("777000777", "Zebed", "Thimphu", "6A706567") if trace in dump(parlour.store.path)] == []
    assert ((await now(parlour)).standings, await parlour.store.read(profiles.stats, ANA, ANA.id)) == (
        standings,
        rating,
    )
    verify(await parlour.store.read(replays.record, ANA, finished))
    await parlour.play_out(running, Random(0))
    assert await open_tables(parlour)
    assert (await play_all(parlour)).tournament.status == "finished"


async def test_a_forgotten_organiser_leaves_no_trace_in_the_bulletins(parlour):
    organiser = replace(BOSS, id=777000777)
    await signed_up(parlour, 4, boss=organiser)
    await parlour.do(rulings.remove, organiser, None, ANA.id)
    await parlour.do(privacy.forget, organiser)
    assert "777000777" not in dump(parlour.store.path)


async def test_chores_rotate_backups_and_delete_old_games_and_departed_servers(parlour):
    settings = parlour.settings = parlour.settings.model_copy(update={"backups_kept": 2, "keep_days": 40})
    await parlour.outage(0)
    old, elsewhere = await parlour.start(ANA, BEN), replace(CY, guild_id=5, channel_id=6)
    await parlour.play_out(old, Random(0))
    await parlour.start(elsewhere, computers=1)
    parlour.discord.remove_guild(parlour.discord.guilds[5])
    await parlour.wait(0)

    async def days_later(days):
        await parlour.wait(days * DAY)
        return [summary.id for summary in await summaries(parlour)]

    assert [await days_later(days) for days in (29, 2, 10)] == [[1, 2], [1], []]
    assert len(list(settings.backup_folder.iterdir())) == 2
    assert await parlour.store.read(lambda tx: servers.known(tx.db)) == {GUILD}
    assert [sql(parlour.store.path, f"SELECT * FROM {name}") for name in ("people", "outbox", "moves")] == [[], [], []]
    assert (await parlour.store.read(profiles.stats, ANA, ANA.id))["mascotas"].games == 1


def test_a_damaged_or_empty_file_never_replaces_a_sound_one(tmp_path):
    path = shutil.copy(ROOT / "tests" / "fixtures" / "database-v5.db", tmp_path / "pawlor.db")
    pawlor(tmp_path, "backup", "good.db")
    good = (tmp_path / "good.db").read_bytes()
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'moves'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    (tmp_path / "empty.db").touch()
    commands = [("backup", "good.db"), ("check",), ("restore", "empty.db")]
    assert [
        ("damaged" in r.stderr or "is empty" in r.stderr, r.returncode)
        for r in (pawlor(tmp_path, *c) for c in commands)
    ] == [(True, 1)] * 3
    assert (tmp_path / "good.db").read_bytes() == good


async def test_being_forgotten_in_mid_game_costs_the_others_no_rating_and_leaves_no_name(parlour):
    table, guest = await parlour.start(ANA, BEN, CY), person(70, "Zebedee")
    for _ in range(9):  # Three each, so that the game is rated.
        await parlour.move(table)
    await parlour.do(departures.leave, ANA, table)
    await parlour.do(absence.take_seat, guest, table)
    await parlour.do(departures.leave, guest, table)
    await parlour.do(privacy.forget, BEN)
    await parlour.play_out(table, Random(0))
    await parlour.do(privacy.forget, guest)
    await parlour.wait(DAY)
    assert sql(parlour.store.path, "SELECT user_id, games FROM ratings ORDER BY 1") == [(ANA.id, 1), (CY.id, 1)]
    assert "Zebedee" not in dump(parlour.store.path)


async def test_a_server_that_takes_the_bot_back_keeps_its_games(parlour):
    await parlour.play_out(await parlour.start(ANA, BEN), Random(0))
    guild = parlour.channel.guild
    parlour.discord.remove_guild(guild)
    await parlour.wait(2 * DAY)
    parlour.discord.put_guild(guild)
    await parlour.wait(31 * DAY)
    assert len(await summaries(parlour)) == 1
