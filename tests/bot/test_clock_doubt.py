"""A system clock that disagrees wildly with the last heartbeat."""

import time
from contextlib import closing

import aiohttp
import pytest

from bot.app import Pawlor
from bot.health import serve_health
from bot.runtime import clock_doubt
from bot.runtime.transaction import Transaction
from bot.settings import Settings
from db.database import connect, transaction
from db.schema import migrate
from engine.clock import DAY, HOUR, MINUTE
from tests.cli import pawlor
from tests.cups import now, signed_up, started
from tests.helpers import moves_on
from tests.parlour import ANA, BEN, BOSS, CY, START, made_by, open_parlour
from tests.stored import sql

TWO_BEATS = 2 * HOUR + 1


async def set_clock(parlour, error, *, restart=True):
    parlour.clock_error = error
    await (parlour.outage(MINUTE) if restart else parlour.wait(TWO_BEATS))


def confirm(parlour):
    with closing(connect(parlour.store.path)) as db:
        return transaction(db, lambda db: clock_doubt.confirm(Transaction(db, parlour.now + parlour.clock_error)))


def calendar_rows(parlour):
    return {name: sql(parlour.store.path, f"SELECT * FROM {name}") for name in ("tournaments", "series", "dailies")}


@pytest.mark.parametrize("error", [400 * DAY, 4 * DAY, -30 * DAY])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_wild_clock_starts_and_destroys_nothing_and_can_simply_be_put_right(tmp_path, caplog, error, restart):
    async with open_parlour(tmp_path / "test.db", backups_kept=1) as parlour:
        await signed_up(parlour, 4, starts_at=START + 2 * DAY)
        await parlour.slash(
            BOSS, "tournament create", name="Weekly", game="mascotas", start="in 3 days", repeat="weekly"
        )
        await parlour.slash(ANA, "daily")
        await parlour.wait(HOUR + 1)
        before = calendar_rows(parlour)
        assert all(before.values())

        await set_clock(parlour, error, restart=restart)
        await parlour.wait(DAY + HOUR)
        assert "not sure of today's date" in (await parlour.slash(BEN, "daily")).message.text
        assert calendar_rows(parlour) == before
        assert [path.name for path in parlour.settings.backup_folder.iterdir()] == ["test-2026-03-02.db"]
        assert "pawlor confirm-clock" in caplog.text

        await set_clock(parlour, 0, restart=restart)
        assert moves_on((await parlour.slash(BEN, "daily")).message)
        await parlour.wait(START + 2 * DAY - MINUTE - parlour.now)
        assert (await now(parlour)).tournament.status == "sign-up"
        await parlour.wait(2 * MINUTE)
        assert (await now(parlour)).tournament.round == 1


async def test_games_go_on_but_no_slow_turn_or_round_loses_time(parlour):
    await started(parlour, 4, rounds=1, pace="relaxed", round_time=3 * HOUR)
    await set_clock(parlour, 400 * DAY)
    slow = await parlour.start(ANA, BEN, turn_time=2 * HOUR)
    live = await parlour.start(ANA, CY, pace="live")
    await parlour.move(slow)
    await parlour.wait(5 * HOUR)
    assert await made_by(parlour, slow) == ["person"]
    assert await made_by(parlour, live) != []

    await set_clock(parlour, 0)
    await parlour.wait(2 * HOUR - MINUTE)
    assert await made_by(parlour, slow) == ["person"]
    assert (await now(parlour)).deadline == pytest.approx(START + 8 * HOUR + 2 * MINUTE, abs=1)
    await parlour.wait(2 * MINUTE)
    assert len(await made_by(parlour, slow)) == 2


async def test_an_attempt_under_way_can_be_finished_but_none_begun(parlour):
    await parlour.slash(ANA, "daily")
    await set_clock(parlour, -30 * DAY)
    assert moves_on((await parlour.slash(ANA, "daily")).message, "move:1:")
    await parlour.slash(BEN, "daily")
    assert parlour.refusals == ["clock-in-doubt"]


async def test_no_tournament_is_created_edited_or_started_by_hand(parlour):
    await signed_up(parlour, 4)
    await set_clock(parlour, 400 * DAY)
    await parlour.slash(BOSS, "tournament create", name="Second", game="mascotas")
    await parlour.slash(BOSS, "tournament edit", name="Renamed")
    await parlour.slash(BOSS, "tournament start")
    assert parlour.refusals == ["clock-in-doubt"] * 3


async def test_a_holiday_needs_no_confirming_but_a_step_back_as_long_does(parlour):
    await parlour.outage(21 * DAY)
    assert parlour.bot.heartbeat.doubt is None
    await set_clock(parlour, -21 * DAY)
    assert parlour.bot.heartbeat.doubt


@pytest.mark.parametrize(("away", "is_doubted"), [(28 * DAY - HOUR, False), (28 * DAY + HOUR, True)])
async def test_a_holiday_is_believed_for_up_to_28_days(parlour, away, is_doubted):
    await parlour.outage(away)
    assert bool(parlour.bot.heartbeat.doubt) == is_doubted


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(("hours", "is_doubted"), [(25.5, False), (26.5, True)])
async def test_a_clock_is_doubted_once_it_is_over_26_hours_out(parlour, direction, hours, is_doubted):
    await set_clock(parlour, direction * hours * HOUR)
    assert bool(parlour.bot.heartbeat.doubt) == is_doubted


@pytest.mark.parametrize(("hours", "is_doubted"), [(23.5, False), (24.5, True)])
async def test_a_confirmation_lapses_after_a_day(parlour, hours, is_doubted):
    await parlour.stop_bot()
    parlour.time.elapsed += 40 * DAY
    assert confirm(parlour)
    parlour.time.elapsed += hours * HOUR
    await parlour.start_bot()
    assert bool(parlour.bot.heartbeat.doubt) == is_doubted


async def test_if_discord_gives_no_time_a_holiday_is_believed_and_a_doubt_stays(parlour):
    parlour.discord.faults.inject("GET /gateway", "reset")
    await parlour.outage(4 * DAY)
    assert parlour.bot.heartbeat.doubt is None
    await set_clock(parlour, 4 * DAY)
    parlour.discord.faults.inject("GET /gateway", "reset", times=10)
    await set_clock(parlour, 4 * DAY)
    assert parlour.bot.heartbeat.doubt
    assert confirm(parlour)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_confirmation_settles_one_doubt_and_no_other(parlour, restart):
    await signed_up(parlour, 4, starts_at=START + 30 * DAY)
    await parlour.outage(40 * DAY)
    assert (await now(parlour)).tournament.status == "sign-up"
    assert confirm(parlour)
    await set_clock(parlour, 0, restart=restart)
    assert (await now(parlour)).tournament.round == 1
    assert sql(parlour.store.path, "SELECT name FROM notes WHERE name LIKE 'clock-%'") == []


async def test_a_confirmation_does_not_cover_a_different_wrong_reading(parlour):
    await set_clock(parlour, 40 * DAY)
    assert confirm(parlour)
    await set_clock(parlour, 400 * DAY)
    assert parlour.bot.heartbeat.doubt


async def test_a_deal_made_under_a_clock_confirmed_by_mistake_does_not_outlast_it(parlour):
    parlour.clock_error = 400 * DAY
    assert confirm(parlour)
    await parlour.outage(MINUTE)
    await parlour.slash(ANA, "daily")
    await parlour.finish(1)
    await parlour.slash(BEN, "daily")
    parlour.clock_error = 0
    assert confirm(parlour)
    await parlour.outage(MINUTE)
    hand = (await parlour.slash(ANA, "daily")).message
    assert "2 March 2026" in (await parlour.click(ANA, hand, "The day's results")).message.text
    assert (await parlour.table(2)).ending == "day-over"


async def test_health_says_what_to_do(tmp_path):
    bot = Pawlor(Settings(database=tmp_path / "test.db"), lambda: START + 400 * DAY)
    sql(bot.store.path, "INSERT INTO notes VALUES ('alive', ?)", repr(START))
    await bot.store.open()
    await bot.heartbeat.begin()
    bot.heartbeat.is_healthy = True  # As once it has connected.
    runner = await serve_health(bot)
    try:
        async with aiohttp.request("GET", f"http://127.0.0.1:{runner.addresses[0][1]}/health") as answer:
            assert answer.status == 503
            assert "pawlor confirm-clock" in (await answer.json())["clock"]
    finally:
        await runner.cleanup()
        await bot.stand_down()


def test_the_command_confirms_only_a_clock_that_needs_it(tmp_path):
    database = tmp_path / "pawlor.db"
    migrate(database)
    for days, answer, notes in ((1, "needs no confirming", 1), (40, "40.0 days after", 2)):
        sql(database, "INSERT OR REPLACE INTO notes VALUES ('alive', ?)", repr(time.time() - days * DAY))
        assert answer in pawlor(tmp_path, "confirm-clock").stdout
        assert len(sql(database, "SELECT 1 FROM notes WHERE name NOT LIKE 'database_%'")) == notes
    assert "needs no confirming" in pawlor(tmp_path, "confirm-clock").stdout


def test_check_says_what_to_do_and_fails_once_the_bot_is_waiting(tmp_path):
    database, long_ago = tmp_path / "pawlor.db", repr(time.time() - 40 * DAY)
    migrate(database)
    for note, status in (("alive", 0), ("clock-doubted-since", 1)):
        sql(database, "INSERT INTO notes VALUES (?, ?)", note, long_ago)
        checked = pawlor(tmp_path, "check")
        assert checked.returncode == status
        assert "pawlor confirm-clock" in checked.stdout + checked.stderr


async def test_a_game_played_during_a_doubt_gets_its_true_date(parlour):
    await parlour.outage(40 * DAY)
    await parlour.wait(MINUTE)
    await parlour.finish(await parlour.start(ANA, BEN), winner=ANA)
    assert confirm(parlour)
    await parlour.wait(TWO_BEATS)
    assert "won 1 of 1" in (await parlour.press(ANA, "leaderboard::month:0")).message.text


async def test_discord_is_asked_the_time_once_for_each_wrong_reading(parlour):
    await set_clock(parlour, 4 * DAY)
    await parlour.wait(TWO_BEATS)
    assert parlour.discord.counts["GET /gateway"] == 1
    await set_clock(parlour, 5 * DAY, restart=False)
    assert parlour.discord.counts["GET /gateway"] == 2
    assert parlour.bot.heartbeat.doubt


async def test_a_ban_met_in_asking_the_time_pauses_the_next_request(parlour, errors_expected):
    parlour.discord.ban(60)
    await parlour.bot.api.time()
    assert parlour.bot.api.ban.is_on
