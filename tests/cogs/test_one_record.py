"""The last screen, `/stats` and both leaderboards tell one story."""

import re
import shutil

import pytest

from bot.services.lobbies import departures, vacancies
from bot.services.moderation import moderating
from bot.services.privacy import forgetting
from db import moderation, ratings
from db.ratings import Ladder
from db.schema import migrate
from engine.clock import DAY, HOUR
from tests.helpers import ROOT
from tests.ledger import Ledger
from tests.parlour import ANA, BEN, BOSS, CY, DEE, GUILD, MOD
from tests.stored import sql


async def duel(parlour, winner, loser):
    table = await parlour.start(winner, loser, rules="quick")
    await parlour.finish(table, winner=winner)
    return table


def last_screen(parlour, caller):
    return parlour.dms(caller)[-1].text


async def month(parlour):
    text = (await parlour.press(DEE, "leaderboard:mascotas:month:0")).message.text
    return dict(re.findall(r"\*\*(\w+)\*\* · (won \d+ of \d+)", text))


def weights(parlour, caller):
    return [weight for (weight,) in sql(parlour.store.path, "SELECT weight FROM placings WHERE user_id = ?", caller.id)]


async def test_two_who_lose_to_a_computer_gain_nothing_and_are_given_no_rank(parlour):
    table = await parlour.start(ANA, BEN, computers=1, rules="quick")
    computer = next(seat for seat, one in enumerate((await parlour.table(table)).players) if one.robot)
    await parlour.finish(table, winner=computer)
    assert "**1000** (±0)" in last_screen(parlour, ANA)
    assert "rank" not in last_screen(parlour, ANA)
    assert "rank" not in (await parlour.slash(ANA, "stats")).message.text


async def test_diggity_dogs_places_go_by_dogs_and_match_a_recomputation(parlour):
    for seed in range(3):
        await parlour.finish(await parlour.start(ANA, BEN, CY, DEE, game="diggity-dogs"), seed=seed)
        await parlour.wait(1)
    assert len(sql(parlour.store.path, "SELECT DISTINCT points FROM placings WHERE place = 1")) > 1
    ledger = Ledger(parlour)
    await ledger.catch_up()
    rows = sql(parlour.store.path, "SELECT game, user_id, mu, sigma, games, wins, figure FROM ratings")
    assert {row[:2]: pytest.approx(row[2:]) for row in rows} == ledger.ratings()


async def test_voiding_the_first_of_two_games_gives_the_second_its_full_weight(parlour):
    first = await duel(parlour, ANA, BEN)
    after_one_game = await parlour.rating(BEN)
    await duel(parlour, ANA, BEN)
    await parlour.do(moderating.void, BOSS, first)
    assert await parlour.rating(BEN) == after_one_game


async def test_a_loser_who_deletes_their_data_is_still_a_repeat_and_a_real_newcomer_is_not(parlour):
    for _ in range(3):
        await duel(parlour, ANA, BEN)
        await parlour.do(forgetting.forget, BEN)
    await duel(parlour, ANA, CY)
    assert weights(parlour, ANA) == pytest.approx([1, 1 / 2, 1 / 3, 1])
    await parlour.wait(34 * DAY)
    assert sql(parlour.store.path, "SELECT mark FROM placings UNION SELECT mark FROM ratings") == [(None,)]


async def test_so_is_one_who_deletes_it_in_mid_game(parlour):
    for _ in range(2):
        table = await parlour.start(ANA, BEN)
        for _ in range(6):
            await parlour.move(table)
        await parlour.do(forgetting.forget, BEN)
        await parlour.finish(table)
    assert weights(parlour, ANA) == [1, 1 / 2]


async def test_this_month_starts_again_at_a_reset(parlour):
    await duel(parlour, ANA, BEN)
    await parlour.do(moderating.reset, BOSS, ANA.id, None)
    await duel(parlour, BEN, ANA)
    assert await month(parlour) == {"Ana": "won 0 of 1", "Ben": "won 1 of 2"}
    assert "so far: **0–1**" in last_screen(parlour, ANA)


async def test_an_early_forfeit_counts_everywhere_and_whoever_stayed_is_told_why_theirs_does_not(parlour):
    table = await parlour.start(ANA, BEN)
    await parlour.do(departures.leave, BEN, table)
    await parlour.finish(table)
    assert "you were left on your own" in last_screen(parlour, ANA)
    assert await month(parlour) == {"Ben": "won 0 of 1"}
    assert "won 0 of 1" in (await parlour.slash(BEN, "stats")).message.text
    await duel(parlour, BEN, ANA)
    assert "so far: **1–1**" in last_screen(parlour, BEN)


async def test_someone_whose_time_ran_out_is_behind(parlour):
    table = await parlour.start(ANA, BEN, rules="quick")
    while (await parlour.table(table)).status == "playing":
        await (parlour.move(table) if (await parlour.table(table)).waiting_for == ANA.id else parlour.wait(2 * HOUR))
    assert "so far: **0–1**" in last_screen(parlour, BEN)


async def test_someone_who_took_over_a_seat_is_told_that_it_is_unrated(parlour):
    table = await parlour.start(ANA, BEN)
    await parlour.do(departures.leave, BEN, table)
    await parlour.do(vacancies.take_seat, CY, table)
    await parlour.finish(table)
    assert "You joined partway through" in last_screen(parlour, CY)


async def test_a_banned_member_is_on_no_leaderboard_until_unbanned(parlour):
    await duel(parlour, ANA, BEN)
    await parlour.do(lambda tx: moderation.ban(tx.db, GUILD, ANA.id))
    assert "Ana" not in (await parlour.slash(ANA, "leaderboard")).message.text
    assert "You:" not in (await parlour.slash(ANA, "leaderboard")).message.text
    assert "rank" not in (await parlour.slash(ANA, "stats")).message.text
    assert list(await month(parlour)) == ["Ben"]
    assert await parlour.store.read(lambda tx: ratings.rank(tx.db, Ladder(GUILD, "mascotas"), BEN.id)) == 1
    await parlour.do(lambda tx: moderation.unban(tx.db, GUILD, ANA.id))
    assert list(await month(parlour)) == ["Ana", "Ben"]


def test_an_upgrade_keeps_every_skill_and_puts_nobody_without_a_win_above_1000(tmp_path):
    path = shutil.copy(ROOT / "tests" / "fixtures" / "database-v9.db", tmp_path / "old.db")
    sql(path, "INSERT INTO ratings VALUES (900, 'mascotas', 77, 'Twelve losses', 1420, 25.5, 5, 12, 0)")
    sql(path, "INSERT INTO ratings VALUES (900, 'mascotas', 78, 'One duel', 1138, 27.6, 8.07, 1, 1)")
    skills = "SELECT user_id, game, mu, sigma, games, wins FROM ratings ORDER BY 1, 2"
    before = sql(path, skills)
    migrate(path)
    assert sql(path, skills) == before
    ((best_without_a_win,),) = sql(path, "SELECT max(score) FROM ratings WHERE wins = 0")
    ((worst_unbeaten,),) = sql(path, "SELECT min(score) FROM ratings WHERE wins = games AND games > 0")
    assert best_without_a_win <= 1000 < worst_unbeaten


async def test_voiding_a_game_from_before_the_upgrade_keeps_to_the_upgrades_formula(parlour):
    tables = [await duel(parlour, winner, loser) for winner, loser in ((ANA, BEN), (ANA, CY), (ANA, DEE))]
    sql(parlour.store.path, "UPDATE placings SET is_estimated = 1")
    await parlour.do(moderating.void, BOSS, tables[1])
    rating = await parlour.rating(ANA)
    assert rating.figure == pytest.approx(1000 + 30 * (rating.mu - 25) * 2 / 22)


async def test_a_moderator_who_deletes_their_data_still_cannot_void_their_own_loss(parlour):
    table = await duel(parlour, ANA, MOD)
    await parlour.do(forgetting.forget, MOD)
    await parlour.slash(MOD, "mod void", table=table)
    assert parlour.refusals == ["own-results"]
