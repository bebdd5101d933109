"""Series and their seasons."""

import csv
import re
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from io import StringIO
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.services.community import preferences
from bot.services.lobbies import departures
from bot.services.privacy import forgetting, personal_data
from bot.services.tournaments import board, disputes, games, rulings, seasons
from db import tournaments
from engine.clock import DAY, HOUR, MINUTE
from engine.tournament.seasons import Repeat, date_of
from tests.cups import deliveries_held, sign_up
from tests.helpers import ROOT
from tests.parlour import ANA, BOSS, GUILD, START, open_parlour, person
from tests.stored import dump, sql

MADRID, PEOPLE = ZoneInfo("Europe/Madrid"), [person(number) for number in range(1, 9)]
FIRST = datetime(2026, 3, 6, 20, tzinfo=MADRID)  # The Friday after the tests' first day.
WEEK = 7 * DAY


async def create(parlour, **options):
    await parlour.do(preferences.change, BOSS, zone=MADRID.key)
    terms = {"name": "Cup", "game": "mascotas", "start": "friday 8pm", "repeat": "weekly", "rounds": 1, "table_size": 8}
    terms |= {"setup": "evening", "format": "swiss", "check_in": False}
    return await parlour.slash(BOSS, "tournament create", **terms | options)


async def sheets(parlour):
    return [
        one for one in await parlour.store.read(lambda tx: tournaments.open_in(tx.db, GUILD)) if one.status == "sign-up"
    ]


async def starts(parlour):
    return [datetime.fromtimestamp(one.terms.starts_at, MADRID) for one in await sheets(parlour)]


async def hold(parlour, entrants):
    """The first wins. Returns the cup, and everyone's user id in the order of its standings."""
    (cup,) = await sheets(parlour)
    await sign_up(parlour, entrants, cup.id)
    await parlour.wait(cup.terms.starts_at - parlour.now + 1)
    (table,) = await parlour.store.read(games.open_tables, cup)

    def award(tx):
        departures.end(tx, BOSS, table)
        disputes.correct(tx, BOSS, cup.id, table, [entrants[0].id])

    await parlour.do(award)
    final = await parlour.store.read(board.by_id, cup.id)
    return (cup.id, table), [final.tournament.entrants[row.player].user_id for row in final.standings]


async def confirm(parlour, command):
    """Presses Yes twice, which must act once."""
    asked = (await parlour.slash(BOSS, command)).message
    for _ in range(2):
        await parlour.user(BOSS).click(asked, asked.controls[0])
        await parlour.wait(1)


def times_said(parlour, text):
    return sum(text in message.text for message in parlour.public())


def test_months_keep_their_day_where_they_can():
    first = datetime(2027, 1, 31, 20, tzinfo=MADRID).timestamp()
    dates = [datetime.fromtimestamp(date_of(first, MADRID.key, Repeat.MONTHLY, n), MADRID) for n in (1, 2, 12)]
    assert [f"{date:%Y-%m-%d %H}" for date in dates] == ["2027-02-28 20", "2027-03-31 20", "2028-01-31 20"]


async def test_fifty_two_weeks_with_outages_and_both_clock_changes_match_a_table_worked_out_separately(tmp_path):
    async with open_parlour(tmp_path / "test.db", beat=12 * HOUR, keep_days=30) as parlour:
        await create(parlour, season_cups=52)
        dice, results, held = Random(0), [], []
        for week in range(52):
            date = FIRST + timedelta(weeks=week)
            if week in (11, 12, 40):  # Down over these dates.
                if week != 11:
                    await parlour.outage(date.timestamp() + 3 * HOUR - parlour.now)
                continue
            assert await starts(parlour) == [date]
            async with deliveries_held(parlour):
                cup, order = await hold(parlour, dice.sample(PEOPLE, dice.randint(4, 8)))
            results.append(order)
            held.append(cup[0])
            if dice.random() < 0.3:
                await parlour.outage(dice.choice([MINUTE, DAY]))
        assert times_said(parlour, "I was away") == 2
        assert times_said(parlour, "the last date") == 1
        assert len(set(held)) == 49

        earned = defaultdict(list)
        for order in results:
            for place, user_id in enumerate(order):
                earned[f"Player{user_id}"].append(len(order) - place + (3 if place == 0 else 0))
        expected = {name: sum(sorted(points, reverse=True)[:37]) for name, points in earned.items()}  # 49 less 12.
        shown = (await parlour.slash(ANA, "season")).message
        listed = re.findall(r"\*\*(\w+)\*\* · (\d+) pts", shown.text)
        assert {name: int(points) for name, points in listed} == expected
        assert [int(points) for _, points in listed] == sorted(expected.values(), reverse=True)
        sheet = (await parlour.click(ANA, shown, "CSV")).message.files["season.csv"].decode("utf-8-sig")
        assert {row[1]: [int(cell) for cell in row[5:] if cell] for row in [*csv.reader(StringIO(sheet))][1:]} == earned

        await confirm(parlour, "tournament stop")
        assert times_said(parlour, f"**{listed[0][0]}** is the champion") == 1
        await parlour.wait(40 * DAY)
        assert sql(parlour.store.path, "SELECT 1 FROM tournaments UNION SELECT 1 FROM finishes") == []
        assert f"**{listed[0][0]}** · Cup, season 1" in (await parlour.press(ANA, "past-winners:1:0")).message.text


@pytest.mark.parametrize("cups_in_backup", [0, 1, 2])
async def test_a_restore_takes_down_the_champion_of_a_season_that_it_revives(parlour, cups_in_backup):
    await create(parlour, season_cups=2)
    for held in range(3):
        if held:
            await hold(parlour, PEOPLE[:4])
            await parlour.wait(120)
        if held == cups_in_backup:
            backup = parlour.back_up()
    assert times_said(parlour, "is the champion") == 1
    await parlour.restore(backup)
    await parlour.wait(120)
    assert times_said(parlour, "is the champion") == (1 if cups_in_backup == 2 else 0)


async def test_a_season_ends_with_a_champion_whom_a_correction_can_change(parlour):
    await create(parlour, season_cups=2)
    first, second = PEOPLE[:2]
    cups = [(await hold(parlour, PEOPLE[:4]))[0] for _ in range(2)]
    assert times_said(parlour, f"**{first.name}** is the champion") == 1
    await hold(parlour, PEOPLE[4:])
    for cup, table in cups:
        await parlour.do(disputes.correct, BOSS, cup, table, [second.id])
    assert times_said(parlour, f"**{first.name}** is the champion") == 0
    assert times_said(parlour, f"**{second.name}** is the champion") == 1
    assert not re.search(r"Trophies: \*\*\d", (await parlour.slash(first, "stats")).message.text)
    assert "Trophies: **3" in (await parlour.slash(second, "stats")).message.text
    shown = (await parlour.slash(ANA, "season")).message
    assert "season 2" in shown.text
    winners = (await parlour.click(ANA, shown, "Past winners")).message
    old = (await parlour.choose(ANA, winners, "See a season's table…", "Season 1")).message
    assert f"**{second.name}** is this season's champion" in old.text
    assert second.name.encode() in (await parlour.click(ANA, old, "CSV")).message.files["season.csv"]


async def test_the_next_sign_up_opens_two_days_ahead_if_the_last_cup_is_still_going(parlour):
    await parlour.do(preferences.change, BOSS, zone=MADRID.key)
    await parlour.slash(
        BOSS, "tournament create", name="Cup", game="mascotas", start="friday 8pm", repeat="fortnightly"
    )
    await sign_up(parlour, PEOPLE)
    await parlour.wait(FIRST.timestamp() + 1 - START)
    await parlour.do(rulings.set_paused, BOSS, 1, paused=True)
    await parlour.wait(12 * DAY - MINUTE)
    assert await starts(parlour) == []
    await parlour.wait(MINUTE)
    assert await starts(parlour) == [FIRST + timedelta(weeks=2)]


async def test_a_series_that_nobody_enters_stops_by_itself(parlour):
    await create(parlour)
    await parlour.wait(10 * WEEK)
    assert times_said(parlour, "Fewer than four") == 3
    assert times_said(parlour, "series has stopped") == 1
    assert await sheets(parlour) == []


async def test_a_date_lost_to_an_outage_is_no_empty_cup(parlour):
    await create(parlour)
    await parlour.wait(2 * WEEK)
    assert times_said(parlour, "Fewer than four") == 2
    (third,) = await sheets(parlour)
    await parlour.outage(third.terms.starts_at + 3 * HOUR - parlour.now)
    await parlour.wait(MINUTE)
    assert times_said(parlour, "series has stopped") == 0
    assert await starts(parlour) == [FIRST + timedelta(weeks=3)]


async def test_a_cup_that_is_played_starts_the_count_of_empty_ones_again(parlour):
    async def nobody_enters():
        (cup,) = await sheets(parlour)
        await parlour.wait(cup.terms.starts_at - parlour.now + 1)

    await create(parlour)
    for _ in range(2):
        await nobody_enters()
    await hold(parlour, PEOPLE[:4])
    for _ in range(2):
        await nobody_enters()
    assert times_said(parlour, "series has stopped") == 0
    await nobody_enters()
    assert times_said(parlour, "series has stopped") == 1


async def test_the_organiser_skips_one_edits_one_and_edits_them_all(parlour):
    await create(parlour)
    await confirm(parlour, "tournament skip")
    assert await starts(parlour) == [FIRST + timedelta(weeks=1)]
    assert parlour.refusals == ["already-skipped"]
    assert times_said(parlour, "skipped the cup") == 1
    assert times_said(parlour, "cancelled the") == 0
    await parlour.slash(BOSS, "tournament edit", name="Special", start="14 March 6pm")
    await hold(parlour, PEOPLE[:4])
    assert [one.terms.name for one in await sheets(parlour)] == ["Cup"]
    assert await starts(parlour) == [FIRST + timedelta(weeks=2)]
    await parlour.slash(BOSS, "tournament edit", name="Vase", start="22 March 5pm", whole_series=True)
    await hold(parlour, PEOPLE[:4])
    assert [
        (one.terms.name, date.isoformat())
        for one, date in zip(await sheets(parlour), await starts(parlour), strict=True)
    ] == [("Vase", "2026-03-29T17:00:00+02:00")]


async def test_a_past_cup_is_copied_without_its_players_or_its_series(parlour):
    await create(parlour, description="Snacks")
    await hold(parlour, PEOPLE[:4])
    await parlour.slash(replace(BOSS, channel_id=902), "tournament copy", tournament=1, start="in 2 hours")
    copy = (await sheets(parlour))[-1]
    assert copy.channel_id == 902
    assert copy.entrants == []
    assert copy.series_id is None
    assert copy.terms.description == "Snacks"
    assert copy.pace == "live"
    assert "quick" in copy.switches
    assert copy.terms.starts_at == pytest.approx(parlour.now + 2 * HOUR)


async def test_a_series_needs_a_start_and_a_server_has_only_so_many(parlour):
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas", repeat="weekly")
    for _ in range(6):
        await create(parlour)
    assert parlour.refusals == ["repeat-needs-start", "too-many-series"]
    assert len(await sheets(parlour)) == 5


async def test_a_series_stops_when_its_channel_goes(parlour):
    await create(parlour)
    parlour.discord.delete(parlour.channel)
    await parlour.wait(MINUTE)
    assert await sheets(parlour) == []
    assert sql(parlour.store.path, "SELECT 1 FROM series WHERE stopped_at IS NULL") == []


async def test_deleting_your_data_takes_your_name_from_seasons_and_trophies_and_changes_nobodys_points(parlour):
    gone = person(777000777, "Zebedee")
    await create(parlour)
    (cup, table), _ = await hold(parlour, [PEOPLE[0], gone, *PEOPLE[1:3]])
    await hold(parlour, [gone, *PEOPLE[:3]])
    before = await parlour.store.read(seasons.table, ANA, None)
    kept = await parlour.store.read(personal_data.export, gone)
    assert kept["season_places"][-1]["place"] == 1
    assert kept["trophies"][0]["title"] == "Cup"
    for caller in (gone, BOSS):
        await parlour.do(forgetting.forget, caller)
    after = await parlour.store.read(seasons.table, ANA, None)
    assert [row.points for row in after.rows] == [row.points for row in before.rows]
    await parlour.do(disputes.correct, BOSS, cup, table, [PEOPLE[1].id])
    assert len((await parlour.store.read(seasons.table, ANA, None)).rows) == 4
    await parlour.do(forgetting.forget, BOSS)
    assert not re.search(r'777000777|Zebedee|organiser_id":9000', dump(parlour.store.path))
    await hold(parlour, PEOPLE[:4])


async def test_the_docs_example_is_the_bots(parlour):
    rule = (await parlour.press(ANA, "season-rule")).message.text
    example = next(line for line in rule.splitlines() if line.startswith("For example"))
    assert example in " ".join((ROOT / "docs" / "seasons.md").read_text("utf-8").split())


@pytest.mark.parametrize(("minutes_late", "status"), [(110, "playing"), (130, "cancelled")])
async def test_check_in_that_is_given_back_does_not_make_a_cup_late(parlour, minutes_late, status):
    await create(parlour, check_in=True)
    await sign_up(parlour, PEOPLE[:4])
    await parlour.outage(FIRST.timestamp() + minutes_late * MINUTE - parlour.now)
    for caller in PEOPLE[:4]:
        await parlour.press(caller, "check-in:1")
    await parlour.wait(31 * MINUTE)
    assert (await parlour.store.read(board.by_id, 1)).tournament.status == status


@pytest.mark.parametrize(
    ("start", "zone"), [("friday 8pm New York", "America/New_York"), ("6 March 20:00 UTC+1", "Europe/Madrid")]
)
async def test_a_series_keeps_the_clock_of_a_place_named_in_its_start(parlour, start, zone):
    await create(parlour, start=start, repeat="monthly")
    await hold(parlour, PEOPLE[:4])
    assert [f"{date.astimezone(ZoneInfo(zone)):%d %b %H}" for date in await starts(parlour)] == ["06 Apr 20"]


async def test_shortening_a_season_can_end_it_and_an_edit_says_what_it_changed(parlour):
    await create(parlour)
    for _ in range(2):
        await hold(parlour, PEOPLE[:4])
    answer = await parlour.slash(BOSS, "tournament edit", season_cups=2, name="Vase")
    assert "the name and how it repeats, for every cup" in answer.message.text
    assert times_said(parlour, "is the champion of") == 1
    await parlour.slash(BOSS, "tournament edit", whole_series=True)
    assert parlour.refusals == ["nothing-to-edit"]


async def test_a_series_whose_entrants_never_play_stops_too(parlour):
    await create(parlour)
    while open_sheets := await sheets(parlour):
        assert open_sheets[0].id <= 3
        await sign_up(parlour, PEOPLE[:4], open_sheets[0].id)
        await parlour.wait(open_sheets[0].terms.starts_at + 3 * HOUR - parlour.now)
    assert times_said(parlour, "Nobody played") == 3
    assert times_said(parlour, "series has stopped") == 1


async def test_a_new_repeat_counts_from_the_cup_as_it_was_moved(parlour):
    await create(parlour)
    await parlour.slash(BOSS, "tournament edit", start="4 March 6pm")
    await parlour.slash(BOSS, "tournament edit", repeat="monthly")
    await hold(parlour, PEOPLE[:4])
    assert await starts(parlour) == [datetime(2026, 4, 4, 18, tzinfo=MADRID)]


async def test_after_a_series_has_stopped_its_last_cup_to_be_played_is_the_one_meant(parlour):
    await create(parlour)
    await hold(parlour, PEOPLE[:4])
    await confirm(parlour, "tournament stop")
    assert "tournament 1" in (await parlour.slash(ANA, "tournament export")).message.text


@pytest.mark.parametrize(("setup", "is_warned"), [({}, True), ({"setup": "evening"}, False)])
async def test_a_sheet_warns_of_cups_that_could_overlap(parlour, setup, is_warned):
    terms = {"name": "Cup", "game": "mascotas", "start": "in 2 hours", "repeat": "weekly"}
    sheet = (await parlour.slash(BOSS, "tournament create", **terms, **setup)).message
    assert ("could still be going" in sheet.text) == is_warned
