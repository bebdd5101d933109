"""`/tournament edit` with a new start or end. The tests' first day is a Monday."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.services.community import preferences
from bot.services.tournaments import board, rulings
from engine.clock import DAY
from tests.cups import sign_up
from tests.parlour import BOSS, person
from tests.phrasings import MADRID, at

FOUR = [person(number) for number in range(1, 5)]


async def create(parlour, **options):
    await parlour.do(preferences.change, BOSS, zone=MADRID)
    terms = {"name": "Cup", "game": "mascotas", "start": "friday 8pm", "repeat": "weekly", "pace": "live", "rounds": 1}
    await parlour.slash(BOSS, "tournament create", **{k: v for k, v in (terms | options).items() if v is not None})


async def edit(parlour, **options):
    return (await parlour.slash(BOSS, "tournament edit", **options)).message.text


def written(moment):
    return f"{datetime.fromtimestamp(moment, ZoneInfo(MADRID)):%m-%d %H:%M}"


async def times(parlour):
    """The first cup's start and end."""
    terms = (await parlour.store.read(board.by_id, 1)).tournament.terms
    return [written(one) for one in (terms.starts_at, terms.ends_by) if one]


async def later(parlour):
    """The starts of the next two cups."""
    series = (await parlour.store.read(board.by_id, 1)).series
    return [written(series.date(series.next_date + ahead)) for ahead in range(2)]


def stamp(text):
    return f"<t:{at(text).timestamp():.0f}:F>"


@pytest.mark.parametrize(("whole_series", "next_week"), [(False, "03-13 20:00"), (True, "03-13 21:00")])
async def test_an_hour_alone_keeps_the_day_and_everyone_is_given_the_date(parlour, whole_series, next_week):
    await create(parlour)
    await sign_up(parlour, FOUR)
    options = {"whole_series": whole_series, "start": "9pm"}
    (suggested,) = await parlour.suggestions(BOSS, "tournament edit", **options)
    assert suggested["value"] == "2026-03-06 21:00 UTC+1"
    assert stamp("03-06 21:00") in await edit(parlour, **options)
    assert await times(parlour) == ["03-06 21:00"]
    assert (await later(parlour))[0] == next_week
    assert any("changed the start" in one.text and stamp("03-06 21:00") in one.text for one in parlour.public())


@pytest.mark.parametrize(
    ("start", "typed", "meant"),
    [
        ("friday 8pm", "3pm New York", "03-06 21:00"),
        ("friday 8pm", "1 at night", "03-07 01:00"),
        ("friday night at 1", "2 at night", "03-07 02:00"),
        ("friday 8pm", "today 9pm", "03-02 21:00"),
    ],
)
async def test_which_day_is_kept(parlour, start, typed, meant):
    await create(parlour, start=start, repeat=None)
    await edit(parlour, start=typed)
    assert await times(parlour) == [meant]


async def test_a_series_keeps_its_day_while_a_cup_is_being_played(parlour):
    await create(parlour, let_finish=True)
    await sign_up(parlour, FOUR)
    await parlour.do(rulings.start, BOSS, 1)
    assert stamp("03-13 21:00") in await edit(parlour, start="9pm", whole_series=True)
    assert await later(parlour) == ["03-13 21:00", "03-20 21:00"]


async def test_a_monthly_series_keeps_the_31st_through_a_short_month(parlour):
    await create(parlour, start="31 march 8pm", repeat="monthly")
    await parlour.do(rulings.cancel, BOSS, 1)
    assert stamp("04-30 21:00") in await edit(parlour, start="9pm", whole_series=True)
    assert await later(parlour) == ["05-31 21:00", "06-30 21:00"]


@pytest.mark.parametrize("usual", ["8pm", "friday 8pm"])
async def test_a_moved_cup_goes_back_to_the_usual_time_with_its_series(parlour, usual):
    await create(parlour, end="11pm")
    await edit(parlour, start="saturday 6pm", name="Vase")
    assert await times(parlour) == ["03-07 18:00", "03-07 21:00"]
    assert stamp("03-06 20:00") in await edit(parlour, start=usual, whole_series=True)
    assert await times(parlour) == ["03-06 20:00", "03-06 23:00"]
    assert (await later(parlour))[0] == "03-13 20:00"
    assert "changed the name" in await edit(parlour, name="Cup", whole_series=True)
    assert "changes nothing" in await edit(parlour, start=usual, whole_series=True)


async def test_an_hour_alone_with_a_new_season_length_brings_a_moved_cup_back_to_the_series_day(parlour):
    await create(parlour)
    await edit(parlour, start="saturday 6pm")
    await edit(parlour, season_cups=8, start="21:00")
    assert await times(parlour) == ["03-06 21:00"]
    assert await later(parlour) == ["03-13 21:00", "03-20 21:00"]


async def test_a_start_takes_its_end_along_in_later_cups_too(parlour):
    await create(parlour, end="11pm")
    reply = await edit(parlour, start="sunday 5pm", whole_series=True)
    assert stamp("03-08 20:00") in reply
    assert "length" not in reply
    await parlour.do(rulings.cancel, BOSS, 1)
    terms = (await parlour.store.read(board.by_id, 2)).tournament.terms
    assert written(terms.starts_at) == "03-15 17:00"
    assert written(terms.ends_by) == "03-15 20:00"


async def test_a_series_new_end_gives_a_moved_cup_as_long_as_the_rest(parlour):
    await create(parlour, end="11pm")
    await edit(parlour, start="saturday 6pm")
    await edit(parlour, end="10pm", whole_series=True)
    assert await times(parlour) == ["03-07 18:00", "03-07 20:00"]


async def test_a_postponed_cup_does_not_move_its_series_off_its_day(parlour):
    await create(parlour)
    await edit(parlour, start="sunday 8pm")
    await parlour.wait(5 * DAY)
    assert stamp("03-13 21:00") in await edit(parlour, start="9pm", whole_series=True)
    assert await later(parlour) == ["03-20 21:00", "03-27 21:00"]


async def test_a_distant_end_keeps_its_day_too(parlour):
    await create(parlour, repeat=None, end="13 march 8pm")
    asked = await parlour.user(BOSS).autocomplete(parlour.channel, "tournament edit", start="saturday 8pm", end="11pm")
    assert [choice["value"] for choice in asked.choices] == ["2026-03-14 23:00 UTC+1"]
    await edit(parlour, end="11pm")
    assert await times(parlour) == ["03-06 20:00", "03-13 23:00"]


async def test_the_advice_about_an_end_that_is_too_soon_can_be_followed(parlour):
    await create(parlour, repeat=None, start=None, end="wednesday 8pm")
    advised = re.search(r"<t:\d+:\w>", await edit(parlour, start="friday 8pm"))[0]
    assert "changed the start" in await edit(parlour, start="friday 8pm", end=advised)
