"""Days that break nobody's daily streak."""

import re

import pytest

from bot.services.community import servers
from db import outages
from engine.clock import DAY, HOUR, MINUTE
from tests.helpers import moves_on
from tests.parlour import ANA, BOSS


async def play(parlour):
    """Finish today's deal, if there is one to play. Returns the streak on its board."""
    if moves_on((await parlour.slash(ANA, "daily")).message, "move:"):
        await parlour.finish((await parlour.summaries())[-1].id)
    shown = re.search(r"(\d+)-day\sstreak|no streak yet", (await parlour.slash(ANA, "daily")).message.text)
    return int(shown[1] or 0)


async def in_stats(parlour):
    return int(re.search(r"(\d+)\D*\(best", (await parlour.slash(ANA, "stats")).message.text)[1])


@pytest.mark.parametrize(("down", "kept"), [(5 * MINUTE, 0), (2 * HOUR, 1), (9 * DAY, 1)])
async def test_a_day_with_enough_downtime_is_excused(parlour, down, kept):
    await play(parlour)
    await parlour.wait(DAY)
    await parlour.outage(down)
    await parlour.wait(DAY)
    assert await in_stats(parlour) == kept
    assert await play(parlour) == kept + 1


@pytest.mark.parametrize(("in_all", "kept"), [(15 * MINUTE - 10, 0), (15 * MINUTE, 1)])
async def test_short_outages_excuse_a_day_once_they_come_to_15_minutes(parlour, in_all, kept):
    def go_down_twice(tx):
        for began in (tx.now - 2 * HOUR, tx.now - HOUR):
            outages.add(tx.db, (began, began + in_all / 2))

    await play(parlour)
    await parlour.wait(DAY)
    await parlour.do(go_down_twice)
    await parlour.wait(DAY)
    assert await in_stats(parlour) == kept


async def test_an_outage_excuses_no_other_day(parlour):
    await play(parlour)
    await parlour.outage(DAY)
    await parlour.wait(2 * DAY)
    assert await in_stats(parlour) == 0


async def test_days_with_the_clock_in_doubt_are_excused(parlour):
    await play(parlour)
    parlour.clock_error = 400 * DAY
    await parlour.wait(3 * DAY)
    assert await in_stats(parlour) == 1
    parlour.clock_error = 0
    await parlour.wait(2 * HOUR)
    assert await play(parlour) == 2


@pytest.mark.parametrize(
    ("old", "new"), [("Pacific/Pago_Pago", "Pacific/Kiritimati"), ("Pacific/Kiritimati", "Pacific/Pago_Pago")]
)
async def test_someone_who_plays_every_24_hours_keeps_their_streak_across_a_change_of_zone(parlour, old, new):
    await parlour.do(servers.change, BOSS, zone=old)
    await parlour.wait(DAY + 90 * MINUTE)  # 10:30 UTC, when these zones are two dates apart.
    streak = await play(parlour)
    await parlour.do(servers.change, BOSS, zone=new)
    for _ in range(3):
        assert await in_stats(parlour) == streak
        await parlour.wait(DAY)
        assert await in_stats(parlour) == streak
        streak = await play(parlour)
    assert streak >= 3
    await parlour.wait(3 * DAY)
    assert await in_stats(parlour) == 0


async def test_a_change_of_zone_takes_back_no_day_that_an_outage_excused(parlour):
    await play(parlour)
    await parlour.wait(DAY + 13 * HOUR)
    await parlour.outage(HOUR)  # Late on Tuesday in UTC, but on Wednesday in Tokyo.
    await parlour.wait(10 * HOUR)
    await parlour.do(servers.change, BOSS, zone="Asia/Tokyo")
    assert await play(parlour) == 2


@pytest.mark.parametrize(("down", "kept"), [(12 * MINUTE, 0), (3 * HOUR, 1)])
async def test_a_long_outage_that_takes_a_days_last_minutes_excuses_it(parlour, down, kept):
    await play(parlour)
    await parlour.wait(DAY + 15 * HOUR - 10 * MINUTE)
    await parlour.slash(ANA, "daily")
    await parlour.outage(down)
    assert await play(parlour) == kept + 1
