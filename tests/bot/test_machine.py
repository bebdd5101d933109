"""A system clock that jumps, downtime, and workers that hang."""

import asyncio
import multiprocessing
import os
import sqlite3
import time
from contextlib import closing

import pytest

from bot.runtime import workers
from bot.services.tournaments import entry
from bot.services.upkeep.timer_handlers import timer_handlers
from bot.settings import Settings
from db.database import UnusableError
from db.schema import migrate
from db.timers import TimerKind
from engine.clock import DAY, HOUR, MINUTE
from tests.cups import now, signed_up, started
from tests.helpers import moves_on, until, use
from tests.parlour import ANA, BEN, START, made_by, open_parlour, person
from tests.stored import sql


@pytest.fixture
async def parlour(tmp_path):
    async with open_parlour(tmp_path / "test.db", beat=15) as parlour:
        yield parlour


async def seconds_until_a_timeout(parlour, table):
    moves_before, began = len(await parlour.log(table)), parlour.now
    while len(await parlour.log(table)) == moves_before and parlour.now < began + HOUR:
        await parlour.wait(1)
    return parlour.now - began


async def test_a_clock_that_is_wrong_for_one_heartbeat_changes_nothing(parlour):
    table = await parlour.start(ANA, BEN, pace="live")
    for error in (DAY, -DAY, 400 * DAY, 0):
        parlour.clock_error = error
        await parlour.wait(16)
    assert await seconds_until_a_timeout(parlour, table) == 120 - 64
    assert sql(parlour.store.path, "SELECT * FROM outages WHERE ended - began > 1") == []


@pytest.mark.parametrize("error", [DAY, -DAY, 400 * DAY, -400 * DAY])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_stays_wrong_and_is_then_put_right_costs_and_stalls_no_turn(parlour, error, restart):
    for new_error in (error, 0):
        table = await parlour.start(ANA, BEN, pace="live")
        parlour.clock_error = new_error
        if restart:
            await parlour.outage(0)
        assert 120 <= await seconds_until_a_timeout(parlour, table) <= 180
    assert await seconds_until_a_timeout(parlour, await parlour.start(ANA, BEN, turn_time=10)) == 10


async def test_a_round_and_a_lobby_still_end_after_the_clock_is_put_back(parlour):
    parlour.clock_error = DAY
    await parlour.outage(0)
    await started(parlour, 4, rounds=1, pace="relaxed", round_time=10 * MINUTE)
    lobby = await parlour.open(ANA, pace="live")
    parlour.clock_error = 0
    await parlour.wait(MINUTE)
    assert (await now(parlour)).deadline == pytest.approx(START + 11 * MINUTE, abs=20)
    await parlour.wait(6 * HOUR)
    assert (await parlour.table(lobby)).ending == "expired"


async def test_a_clock_far_ahead_deletes_no_history(tmp_path):
    async with open_parlour(tmp_path / "test.db", backups_kept=2) as parlour:
        await parlour.finish(await parlour.start(ANA, BEN))
        await parlour.start(person(7, guild_id=5, channel_id=6), computers=1)
        parlour.discord.remove_guild(parlour.discord.guilds[5])
        await parlour.wait(0)
        parlour.clock_error = 400 * DAY
        await parlour.outage(0)
        await parlour.wait(2 * DAY)
        assert sql(parlour.store.path, "SELECT id FROM tables") == [(1,), (2,)]
        parlour.clock_error = 0
        await parlour.outage(0)
        await parlour.wait(2 * DAY)
        assert {path.name[:9] for path in parlour.settings.backup_folder.iterdir()} == {"test-2026"}


async def test_check_in_that_was_lost_to_downtime_is_given_back(parlour):
    people = await signed_up(parlour, 6, check_in=True, starts_at=START + HOUR)
    await parlour.wait(30 * MINUTE + 30)
    await parlour.outage(29 * MINUTE)
    await parlour.wait(20 * MINUTE)
    assert f"<t:{int(START + 89 * MINUTE)}:F>" in parlour.public()[-1].text
    for caller in people:
        await parlour.do(entry.check_in, caller, 1)
    await parlour.wait(10 * MINUTE)
    assert (await now(parlour)).tournament.round == 1
    assert len((await now(parlour)).tournament.active) == 6


async def test_downtime_is_given_back_to_lobbies_and_paused_games(tmp_path):
    async with open_parlour(tmp_path / "test.db") as parlour:
        paused = await parlour.start(ANA, BEN)
        await parlour.wait(DAY)
        lobby = await parlour.open(ANA)
        await parlour.outage(8 * DAY)
        await parlour.wait(5 * HOUR)
        assert [(await parlour.table(table)).status for table in (paused, lobby)] == ["playing", "lobby"]
        await parlour.wait(7 * DAY)
        assert [(await parlour.table(table)).ending for table in (paused, lobby)] == ["abandoned", "expired"]


async def test_a_write_lock_between_two_heartbeats_is_given_back(parlour):
    await parlour.wait(1)
    table = await parlour.start(ANA, BEN, turn_time=10)
    with closing(sqlite3.connect(parlour.store.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await parlour.wait(10.5 + 1)
    assert await seconds_until_a_timeout(parlour, table) >= 9


async def test_a_worker_that_hangs_or_fails_is_replaced(monkeypatch):
    pool = workers.WorkerPool()
    first = await pool.run(os.getpid)
    with monkeypatch.context() as impatient, pytest.raises(workers.WorkerError, match="too long"):
        impatient.setattr(workers, "LONGEST_JOB", 0.2)
        await pool.run(time.sleep, 600)
    second = await pool.run(os.getpid)
    assert second != first
    with pytest.raises(workers.WorkerError, match="ValueError") as failure:
        await pool.run(int, "a secret")
    assert "secret" not in str(failure.value)
    assert await pool.run(os.getpid) != second
    pool.close()


async def test_while_every_worker_hangs_other_timers_fire_and_easy_moves(parlour, monkeypatch):
    monkeypatch.setattr(workers.asyncio, "to_thread", lambda job, *args: asyncio.sleep(DAY))
    thinking = [await parlour.start(person(n), computers=1, level="hard", rules="beginner") for n in range(10, 30)]
    for table in thinking:
        if (await parlour.table(table)).waiting_for:
            await parlour.move(table)
    assert await seconds_until_a_timeout(parlour, await parlour.start(ANA, BEN, turn_time=10)) == 10
    await parlour.wait(MINUTE)
    for table in thinking:
        assert (await parlour.table(table)).waiting_for


def test_an_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(UnusableError, match=r"needs 3\.35\.0"):
        migrate(tmp_path / "new.db")


async def test_only_the_writing_connection_checkpoints(tmp_path, monkeypatch):
    connections, real = [], sqlite3.connect

    def connect(*args, **kwargs):
        db = real(*args, **kwargs)
        db.set_trace_callback(lambda statement: "wal_checkpoint" in statement and connections.append(db))
        return db

    monkeypatch.setattr(sqlite3, "connect", connect)
    async with open_parlour(tmp_path / "test.db") as parlour:
        await parlour.wait(2 * HOUR)
        assert connections == [await parlour.store.write(lambda tx: tx.db)]


async def test_a_round_opened_under_a_slow_clock_is_no_longer_than_the_whole_event(parlour):
    await started(parlour, 4, rounds=3, pace="relaxed", ends_by=START + 3 * HOUR)
    parlour.clock_error = -400 * DAY
    await parlour.outage(0)
    await parlour.finish(1)
    assert (await now(parlour)).tournament.round_time <= 3 * HOUR


async def test_nothing_falls_due_while_the_gateway_is_down(parlour):
    table = await parlour.start(ANA, BEN, turn_time=10)
    parlour.bot.dispatch("shard_disconnect", 0)
    await parlour.wait(20)
    parlour.bot.dispatch("shard_resumed", 0)
    assert await made_by(parlour, table) == []
    assert await seconds_until_a_timeout(parlour, table) == 10


async def test_clocks_stay_stopped_until_the_last_shard_is_back(parlour):
    parlour.bot.shard_count = 2
    parlour.bot.dispatch("shard_connect", 1)
    table = await parlour.start(ANA, BEN, turn_time=10)
    parlour.bot.dispatch("shard_disconnect", 0)
    parlour.bot.dispatch("shard_disconnect", 1)
    parlour.bot.dispatch("shard_resumed", 0)
    await parlour.wait(20)
    assert await made_by(parlour, table) == []
    parlour.bot.dispatch("shard_resumed", 1)
    assert await seconds_until_a_timeout(parlour, table) == 10


async def test_a_timer_that_fails_is_tried_again_after_five_minutes(parlour, monkeypatch, errors_expected):
    tried = []

    def fail(*_):
        tried.append(parlour.now)
        if len(tried) <= 3:  # So that trying again at once fails the test and does not hang it.
            raise ZeroDivisionError

    monkeypatch.setattr("bot.services.tables.deadlines._miss", fail)
    await parlour.start(ANA, BEN, turn_time=10)
    await parlour.wait(400)
    assert tried == [START + 10, START + 310]


def test_every_kind_of_timer_has_a_handler():
    assert set(timer_handlers(None, Settings(), list, None, None, None)) == set(TimerKind)


async def test_news_from_discord_waits_for_a_locked_database(parlour):
    lobby = await parlour.open(ANA)
    with closing(sqlite3.connect(parlour.store.path, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        parlour.discord.delete(parlour.channel)
        await parlour.wait(10)
    await parlour.wait(10)
    assert (await parlour.table(lobby)).ending == "no-channel"


async def test_what_arrives_while_the_bot_is_stopping_is_turned_away_without_an_error(parlour):
    table = await parlour.start(ANA, BEN)
    mover = await parlour.mover(table)
    hand = parlour.dms(mover)[-1]
    await parlour.bot.stand_down()
    parlour.bot.dispatch("guild_available", parlour.bot.guilds[0])
    parlour.bot.dispatch("shard_resumed", 0)
    click = await use(parlour.user(mover), hand, moves_on(hand)[0])
    await parlour.wait(1)
    assert "couldn't save" in click.message.text
    assert sql(parlour.store.path, "SELECT 1 FROM moves WHERE made_by = 'person'") == []


async def test_the_background_worker_has_a_low_priority_and_ends_when_idle(monkeypatch):
    monkeypatch.setattr(workers, "LONGEST_IDLE", 0.05)
    worker = workers.BackgroundWorker()
    pid = await worker.run(os.getpid)
    assert await worker.run(time.sleep, 0.1) is None
    assert await worker.run(os.getpid) == pid
    assert os.getpriority(os.PRIO_PROCESS, pid) >= workers.LOW_PRIORITY
    await until(lambda: pid not in [child.pid for child in multiprocessing.active_children()])
