"""Corrections and deletions leave every rating as a recomputation would."""

from bot.services.tournaments import disputes, rerating, rulings
from engine.clock import DAY
from tests.bot.queries import stored_ratings
from tests.cups import play_round, started
from tests.ledger import Ledger
from tests.parlour import BOSS, open_parlour
from tests.stored import sql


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
    await parlour.finish(table)


async def test_a_correction_reaches_through_games_that_have_been_deleted(tmp_path):
    async with open_parlour(tmp_path / "test.db", keep_days=1) as parlour:
        await with_later_games(parlour, ledger := Ledger(parlour), 5)
        await parlour.wait(3 * DAY)
        assert sql(parlour.store.path, "SELECT id FROM tables") == [(1,)]
        await parlour.do(disputes.correct, BOSS, None, 1, [])
        ledger.correct(1, [])
        assert await stored_ratings(parlour) == ledger.ratings()
        await parlour.do(rulings.cancel, BOSS, None)
        await parlour.wait(31 * DAY)
        assert sql(parlour.store.path, "SELECT * FROM placings") == []


async def test_games_whose_placings_are_missing_still_count(parlour):
    await with_later_games(parlour, Ledger(parlour), 4)
    sql(parlour.store.path, "DELETE FROM placings WHERE table_id IN (2, 3, 5)")
    await parlour.do(disputes.replay, BOSS, None, 1)
    assert sql(parlour.store.path, "SELECT DISTINCT games, sum(wins) OVER () FROM ratings") == [(2, 4)]


async def test_a_long_correction_goes_in_steps_across_a_restart_new_games_and_another_ruling(parlour, monkeypatch):
    monkeypatch.setattr(rerating, "PLACINGS_PER_STEP", 5)
    people = await with_later_games(parlour, ledger := Ledger(parlour), 6)
    await parlour.bot.timekeeper.stop()
    for winner in people[2:]:
        await parlour.do(disputes.correct, BOSS, None, 1, [winner.id])
        ledger.correct(1, [winner.id])
    await play_a_game(parlour, *people[:2])
    await ledger.catch_up()
    assert await stored_ratings(parlour) != ledger.ratings()
    await parlour.outage(1)
    assert await stored_ratings(parlour) == ledger.ratings()
