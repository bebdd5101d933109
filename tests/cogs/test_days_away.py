"""Days away: what a person is told of each game, and that it comes true."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.screens.settings import SettingsPage, settings_screen
from bot.screens.words import words_in
from bot.services.community import preferences
from bot.services.lobbies import days_away, dealing, hosting
from bot.services.lobbies.days_away import Fate, Outlook
from bot.services.moderation import membership
from bot.services.tables import plans
from bot.services.tournaments import entry, organising, rulings
from engine.clock import DAY, HOUR, Pace
from engine.games import GAMES
from seeds.catalogues import LANGUAGES
from tests.clicking import in_dm
from tests.cups import cup_options
from tests.helpers import labels, said, text_of
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, BOSS, CY, DEE, GUILD, made_by


def listed_under(text, heading):
    (paragraph,) = [one for one in text.split("\n\n") if heading in one]
    return [int(number) for number in re.findall(r"· table (\d+)", paragraph)]


async def going_away(parlour, caller, days=3):
    return said(await parlour.slash(caller, "settings", away_days=days))


@pytest.mark.parametrize("game", GAMES)
async def test_days_away_through_a_whole_rated_game_are_no_forfeit(parlour, game):
    table_id = await parlour.open(ANA, BEN, game=game, pace="day")
    assert listed_under(await going_away(parlour, BEN), "the result is yours") == [table_id]
    await parlour.click(ANA, parlour.public()[-1], "Start")
    await parlour.play_out(table_id, Random(1))
    await parlour.wait(HOUR)

    table, match = await parlour.table(table_id), await parlour.match(table_id)
    assert table.verdict.own_moves[table.seat_of(BEN.id)] == 0
    assert table.verdict.forfeits == []
    assert table.verdict.winners == list(match.state.outcome.winners)
    assert "timeout" not in await made_by(parlour, table_id)
    shown = "\n".join(text_of(message) for message in parlour.discord.history if not message.ephemeral)
    assert "A computer played for Ben" in shown
    assert not re.search("(?i)time ran out|missed most|dropp(ed|ing) out", shown)


async def test_a_win_in_days_away_raises_the_rating(parlour):
    for seed in range(20):  # Until the computer wins one.
        table_id = await parlour.start(ANA, BEN, pace="day", rules="beginner")
        await going_away(parlour, BEN)
        before = await parlour.rating(BEN)
        await parlour.play_out(table_id, Random(seed))
        table = await parlour.table(table_id)
        if table.verdict.winners == [table.seat_of(BEN.id)]:
            break
    assert table.verdict.winners == [table.seat_of(BEN.id)]
    assert (await parlour.rating(BEN)).mu > before.mu


async def test_each_game_is_named_under_what_will_become_of_it(parlour):
    kept = await parlour.start(ANA, BEN, pace="day")
    alone = await parlour.start(ANA, computers=1, pace="day")
    live = await parlour.start(ANA, CY, pace="live")
    await parlour.slash(ANA, "daily")
    await parlour.do(organising.create, BOSS, cup_options())
    for caller in (ANA, BEN, CY, DEE):
        await parlour.do(entry.sign_up, caller, 1)
    await parlour.do(rulings.start, BOSS, 1)

    told = said(await parlour.slash(in_dm(ANA), "settings", away_days=3))
    assert listed_under(told, "the result is yours") == [kept]
    assert listed_under(told, "Paused until") == [alone]
    assert listed_under(told, "Live games go on") == [live]
    assert listed_under(told, "The daily deal") == [live + 1]
    (in_the_cup,) = listed_under(told, "A tournament can't wait")
    assert (await parlour.table(in_the_cup)).tournament_id == 1


async def test_by_tapping_a_later_game_with_computers_is_covered_and_the_days_are_ended(parlour):
    panel = (await parlour.slash(ANA, "settings")).message
    await parlour.click(ANA, panel, "Days away")
    await parlour.choose(ANA, panel, "set-away", "2 days")
    assert "No game needs you" in parlour.discord.latest(panel).text
    table_id = await parlour.start(ANA, computers=1, pace="day")
    await parlour.click(ANA, panel, "Done")
    assert labels(parlour.discord.latest(panel))[0] == "I'm back"
    await parlour.click(ANA, panel, "Days away")
    assert listed_under(parlour.discord.latest(panel).text, "No computer plays for you here yet") == [table_id]

    await parlour.choose(ANA, panel, "set-away", "2 days")
    assert listed_under(parlour.discord.latest(panel).text, "Paused until") == [table_id]
    await parlour.click(ANA, panel, "I'm back")
    assert "Days away: **off**" in parlour.discord.latest(panel).text
    assert not (await parlour.table(table_id)).player(ANA.id).is_absent(parlour.now)


async def test_turns_that_were_missed_before_are_said_to_count(parlour):
    table_id = await parlour.start(ANA, BEN, turn_time=HOUR)
    late = await parlour.mover(table_id)
    await parlour.wait(HOUR + 60)
    assert listed_under(await going_away(parlour, late), "had already missed turns") == [table_id]


async def test_a_paused_game_waits_for_days_away_that_were_extended(parlour):
    table_id = await parlour.start(ANA, computers=1, pace="day")
    await going_away(parlour, ANA, 6)
    await parlour.wait(5 * DAY)
    assert listed_under(await going_away(parlour, ANA, 3), "Paused until") == [table_id]
    await parlour.wait(3 * DAY + HOUR)
    assert (await parlour.table(table_id)).waiting_for == ANA.id


async def test_days_away_after_two_misses_end_with_the_seat_given_back(parlour):
    table_id = await parlour.start(ANA, BEN, turn_time=2 * DAY, rules="beginner")
    late = await parlour.mover(table_id)
    for _ in range(2):
        await parlour.wait(2 * DAY + 60)
        assert await parlour.mover(table_id) != late
        if not (await parlour.table(table_id)).player(late.id).away:
            await parlour.move(table_id)
    await going_away(parlour, late, 1)
    await parlour.wait(DAY + 60)
    await parlour.move(table_id)
    assert await parlour.mover(table_id) == late
    assert "time ran out" not in parlour.dms(late)[-1].content


async def test_days_away_give_no_seat_back_to_someone_who_has_left_the_server(parlour):
    table_id = await parlour.start(ANA, BEN, pace="day")
    await parlour.do(membership.note, GUILD, [BEN.id], [])
    await parlour.do(preferences.change, in_dm(BEN), away_days=1)
    assert (await parlour.table(table_id)).player(BEN.id).away


@pytest.mark.parametrize(("opened", "dealt"), [("day", "day"), ("live", "day"), ("day", "live")])
@pytest.mark.parametrize("goes_first", [True, False])
async def test_a_game_dealt_in_days_away_is_kept_if_it_is_slow(parlour, opened, dealt, goes_first):
    await going_away(parlour, BEN, 3 if goes_first else 0)
    table_id = await parlour.open(ANA, BEN, pace=opened)
    if not goes_first:
        await going_away(parlour, BEN)
    await parlour.do(hosting.set_pace, ANA, table_id, Pace(dealt))
    await parlour.do(dealing.start, ANA, table_id)
    table = await parlour.table(table_id)
    assert table.status == "playing"
    assert table.player(BEN.id).is_absent(parlour.now) == (dealt == "day")


async def test_a_plan_that_runs_out_in_days_away_does_not_ring(parlour):
    table_id = await parlour.start(ANA, BEN, pace="day", rules="beginner")
    planner = await parlour.mover(table_id)
    await parlour.move(table_id)
    scene = await parlour.hand(planner, table_id)
    await parlour.do(plans.change, planner, table_id, 0, max(scene.game.moves(scene.view)))
    await going_away(parlour, planner)
    seen = len(parlour.sent)
    await parlour.move(table_id)
    assert "plan" in await made_by(parlour, table_id)
    assert not any(sent.notifies for sent in parlour.to(planner, seen))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_most_tables_that_anyone_may_have_are_all_named(parlour, language):
    await parlour.start(ANA, BEN, game="diggity-dogs", pace="day")
    await going_away(parlour, ANA)
    person, games = await parlour.store.read(days_away.outlook, ANA)
    (one,) = games[Fate.KEPT]
    many = {fate: [one._replace(table=replace(one.table, id=10**10))] * 7 for fate in Fate}
    screen = settings_screen(words_in(language), Outlook(person, many), parlour.now, SettingsPage.AWAY)
    assert_fits(screen)
    assert screen.body.count(str(10**10)) == 7 * len(Fate)
