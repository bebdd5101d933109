"""Days away: what a person is told of each game, and that it comes true."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.screens.settings import SettingsPage, settings_screen
from bot.screens.words import words_in
from bot.services.lobbies import days_away
from bot.services.lobbies.days_away import Fate, Outlook
from bot.services.tournaments import entry, organising, rulings
from engine.clock import DAY, HOUR
from engine.games import GAMES
from seeds.catalogues import LANGUAGES
from tests.clicking import in_dm
from tests.cups import cup_options
from tests.helpers import labels, said, text_of
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, BOSS, CY, DEE, made_by


def listed_under(text, heading):
    (paragraph,) = [one for one in text.split("\n\n") if heading in one]
    return [int(number) for number in re.findall(r"· table (\d+)", paragraph)]


async def going_away(parlour, caller, days=3):
    return said(await parlour.slash(caller, "settings", away_days=days))


@pytest.mark.parametrize("game", GAMES)
async def test_days_away_through_a_whole_rated_game_are_no_forfeit(parlour, game):
    table_id = await parlour.open(ANA, BEN, game=game, pace="day")
    assert listed_under(await going_away(parlour, BEN), "stands on the cards") == [table_id]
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
    assert not re.search("(?i)time ran out|forfeit", shown)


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
    assert listed_under(told, "stands on the cards") == [kept]
    assert listed_under(told, "Paused until") == [alone]
    assert listed_under(told, "live games go on") == [live]
    assert listed_under(told, "the daily deal") == [live + 1]
    (in_the_cup,) = listed_under(told, "a tournament can't wait")
    assert (await parlour.table(in_the_cup)).tournament_id == 1


async def test_by_tapping_a_later_game_is_covered_and_the_days_are_ended(parlour):
    panel = (await parlour.slash(ANA, "settings")).message
    await parlour.click(ANA, panel, "Days away")
    await parlour.choose(ANA, panel, "set-away", "2 days")
    assert "no games for a computer to keep" in parlour.discord.latest(panel).text
    table_id = await parlour.start(ANA, BEN, pace="day")
    await parlour.click(ANA, panel, "Done")
    assert labels(parlour.discord.latest(panel))[0] == "I'm back"
    await parlour.click(ANA, panel, "Days away")
    assert listed_under(parlour.discord.latest(panel).text, "Not kept yet") == [table_id]

    await parlour.choose(ANA, panel, "set-away", "2 days")
    assert listed_under(parlour.discord.latest(panel).text, "stands on the cards") == [table_id]
    await parlour.click(ANA, panel, "I'm back")
    assert "Days away: **off**" in parlour.discord.latest(panel).text
    assert not (await parlour.table(table_id)).player(ANA.id).is_absent(parlour.now)


async def test_turns_that_were_missed_before_are_said_to_count(parlour):
    table_id = await parlour.start(ANA, BEN, turn_time=HOUR)
    late = await parlour.mover(table_id)
    await parlour.wait(HOUR + 60)
    assert listed_under(await going_away(parlour, late), "still count towards a forfeit") == [table_id]


async def test_a_pause_that_will_run_out_first_is_warned_of(parlour):
    table_id = await parlour.start(ANA, computers=1, pace="day")
    await going_away(parlour, ANA, 6)
    await parlour.wait(5 * DAY)
    assert listed_under(await going_away(parlour, ANA, 1), "Paused until") == [table_id]
    assert listed_under(await going_away(parlour, ANA, 3), "Closing before you return") == [table_id]
    await parlour.wait(2.5 * DAY)
    assert (await parlour.table(table_id)).status == "cancelled"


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
