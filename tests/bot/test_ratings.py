"""Corrections and deletions leave every rating as a recomputation would."""

from random import Random

import pytest

from bot.services.lobbies import departures
from bot.services.tables import absence
from bot.services.tournaments import entry, overruling, rerating, rulings
from bot.services.upkeep import privacy
from db import ratings
from db.ratings import Ladder
from engine.tournament.ratings import Rating
from tests.bot.test_referee import refused
from tests.bot.test_tournaments import now, play_round, signed_up, started
from tests.ledger import Ledger
from tests.parlour import ANA, BEN, BOSS, CY, DAY, GUILD, HOUR, open_parlour
from tests.stored import sql


def stored(parlour):
    rows = sql(parlour.store.path, "SELECT game, user_id, mu, sigma, games, wins FROM ratings WHERE games")
    return {row[:2]: pytest.approx(row[2:]) for row in rows}


async def with_later_games(parlour, ledger, count):
    """Table 1 belongs to a tournament that waits for its organiser."""
    people = await started(parlour, 4, manual=True)
    await play_round(parlour)
    for number in range(count):
        await parlour.wait(1)
        await play_a_game(parlour, people[number % 2], people[2 + number % 2])
    await ledger.catch_up()
    return people


async def play_a_game(parlour, *people):
    table = await parlour.start(*people, rules="quick")
    await parlour.play_out(table, Random(0))


async def test_a_correction_reaches_through_games_that_have_been_deleted(tmp_path):
    async with open_parlour(tmp_path / "test.db", keep_days=1) as parlour:
        await with_later_games(parlour, ledger := Ledger(parlour), 5)
        await parlour.wait(3 * DAY)
        assert sql(parlour.store.path, "SELECT id FROM tables") == [(1,)]
        await parlour.do(overruling.correct, BOSS, None, 1, [])
        ledger.correct(1, [])
        assert stored(parlour) == ledger.ratings()
        await parlour.do(rulings.cancel, BOSS, None)
        await parlour.wait(31 * DAY)
        assert sql(parlour.store.path, "SELECT * FROM placings") == []


async def test_games_whose_placings_the_first_release_deleted_still_count(parlour):
    await with_later_games(parlour, Ledger(parlour), 4)
    sql(parlour.store.path, "DELETE FROM placings WHERE table_id IN (2, 3, 5)")
    await parlour.do(overruling.replay, BOSS, None, 1)
    assert sql(parlour.store.path, "SELECT DISTINCT games, sum(wins) OVER () FROM ratings") == [(2, 4)]


async def test_a_long_correction_goes_in_steps_across_a_restart_new_games_and_another_ruling(parlour, monkeypatch):
    monkeypatch.setattr(rerating, "PLACINGS_PER_STEP", 5)
    people = await with_later_games(parlour, ledger := Ledger(parlour), 6)
    await parlour.bot.timekeeper.stop()
    for winner in people[2:]:
        await parlour.do(overruling.correct, BOSS, None, 1, [winner.id])
        ledger.correct(1, [winner.id])
    await play_a_game(parlour, *people[:2])
    await ledger.catch_up()
    assert stored(parlour) != ledger.ratings()
    await parlour.outage(1)
    assert stored(parlour) == ledger.ratings()


async def test_deleting_your_data_in_mid_game_does_not_change_what_beating_you_is_worth(tmp_path):
    async def rating_after(going):
        async with open_parlour(tmp_path / f"{going.__name__}.db") as parlour:
            await parlour.do(
                lambda tx: ratings.save(tx.db, Ladder(GUILD, "mascotas"), BEN.id, "Ben", Rating(40, 2, 50))
            )
            table = await parlour.start(ANA, BEN)
            await parlour.do(going, BEN, *[table] * (going is departures.leave))
            await parlour.do(departures.end, ANA, table)
            assert ("Ben" in (await parlour.slash(ANA, "leaderboard")).message.text) == (going is departures.leave)
            await parlour.wait(2 * HOUR)
            return sql(parlour.store.path, "SELECT mu, sigma FROM ratings WHERE user_id <= 1")

    assert await rating_after(privacy.forget) == await rating_after(departures.leave)


async def test_deleting_your_data_gives_no_second_seat(parlour):
    table = await parlour.start(ANA, BEN, CY)
    await parlour.do(departures.leave, BEN, table)
    await parlour.do(privacy.forget, ANA)
    with refused("sat-here-before"):
        await parlour.do(absence.take_seat, ANA, table)
    await parlour.do(departures.end, CY, table)
    assert (await parlour.table(table)).barred == []


async def test_deleting_your_data_does_not_undo_a_removal(parlour):
    people = await signed_up(parlour, 4)
    await parlour.do(rulings.remove, BOSS, None, people[0].id)
    await parlour.do(privacy.forget, people[0])
    with refused("was-removed"):
        await parlour.do(entry.sign_up, people[0], 1)


async def test_a_forgotten_no_show_is_not_dealt_in_again(parlour):
    await started(parlour, 4, pace="live", table_size=2, manual=True)
    await parlour.play_out(1, Random(0))
    await parlour.wait(2 * HOUR)
    gone, _ = (await parlour.table(2)).people
    await parlour.do(privacy.forget, parlour.callers[gone])
    await parlour.do(overruling.replay, BOSS, None, 2)
    tournament = (await now(parlour)).tournament
    assert sorted(tournament.entrants[player].user_id for player in tournament.active) == sorted({1, 2, 3, 4} - {gone})
