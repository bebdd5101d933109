"""A tournament that cannot be read waits quietly, and can be cancelled."""

from dataclasses import replace

import pytest

from db import outbox
from db.timers import TimerKind
from engine.clock import HOUR
from tests.cups import now, signed_up, started
from tests.helpers import text_of
from tests.parlour import ANA, BOSS
from tests.stored import sql

RUINS = {
    "garbage": "UPDATE tournaments SET facts = 'hush'",
    "a bad field": "UPDATE tournaments SET facts = json_set(facts, '$.pace', 'hush', '$.terms.game', 7)",
    "a pairing": "UPDATE pairings SET facts = 'hush'",
}


async def call_off(parlour, **options):
    question = (await parlour.slash(BOSS, "tournament cancel", **options)).message
    await parlour.click(BOSS, question, "Yes, call it off")


@pytest.mark.parametrize("ruin", RUINS)
async def test_it_is_reported_once_and_cancelling_ends_its_games_and_tells_everyone(
    parlour, ruin, caplog, errors_expected
):
    people = await started(parlour, 4, table_size=2, pace="day")
    sql(parlour.store.path, RUINS[ruin])
    await parlour.finish(1)
    await parlour.wait(3 * HOUR)
    assert len([record for record in caplog.records if record.levelname == "ERROR"]) == 1

    await call_off(parlour)
    await parlour.wait(60)
    assert parlour.refusals == []
    assert [one.status for one in await parlour.summaries()] == ["finished", "cancelled"]
    for caller in people:
        assert any("has been cancelled" in dm.text for dm in parlour.dms(caller)), caller
    assert any("tournament was cancelled" in text_of(message) for message in parlour.public())
    assert await parlour.store.read(lambda tx: outbox.all_owed(tx.db)) == []
    assert sql(parlour.store.path, "SELECT * FROM timers WHERE kind = 'tournament'") == []


async def test_it_goes_on_once_it_can_be_read_again(parlour, errors_expected):
    await started(parlour, 4, rounds=1, pace="day")
    ((facts,),) = sql(parlour.store.path, "SELECT facts FROM tournaments")
    sql(parlour.store.path, RUINS["garbage"])
    await parlour.finish(1)
    sql(parlour.store.path, "UPDATE tournaments SET facts = ?", facts)
    await parlour.wait(HOUR + 1)
    assert (await now(parlour)).tournament.status == "finished"


async def test_only_its_own_servers_organisers_cancel_it_and_never_in_place_of_another(parlour):
    await signed_up(parlour, 1)
    sql(parlour.store.path, RUINS["garbage"])
    await parlour.slash(BOSS, "tournament create", name="Sound", game="diggity-dogs")
    await parlour.press(ANA, "confirm:call-off:1")
    await parlour.press(replace(BOSS, guild_id=5, channel_id=6), "confirm:call-off:1")
    await parlour.slash(BOSS, "tournament cancel")
    assert parlour.refusals == ["organisers-only", "no-tournament", "which-tournament"]
    assert sql(parlour.store.path, "SELECT facts FROM tournaments WHERE id = 1") == [("hush",)]
    assert len(await parlour.suggestions(BOSS, "tournament cancel", tournament="")) == 2
    await call_off(parlour, tournament=1)
    assert sql(parlour.store.path, "SELECT id FROM tournaments WHERE ended_at IS NULL") == [(2,)]
    assert await parlour.flaws() == []


async def test_a_series_goes_on_after_its_damaged_cup_is_cancelled(parlour):
    await parlour.slash(BOSS, "tournament create", name="Weekly", game="mascotas", start="in 3 days", repeat="weekly")
    sql(parlour.store.path, RUINS["garbage"])
    await call_off(parlour)
    assert (await now(parlour)).tournament.terms.name == "Weekly"
    assert sql(parlour.store.path, "SELECT id FROM tournaments WHERE ended_at IS NULL") == [(2,)]


async def test_a_series_whose_cup_is_damaged_says_so_once(parlour, caplog, errors_expected):
    await parlour.slash(BOSS, "tournament create", name="Weekly", game="mascotas", start="in 3 days", repeat="weekly")
    sql(parlour.store.path, RUINS["garbage"])
    await parlour.do(lambda tx: tx.set_timer(TimerKind.SERIES, 1, tx.now))
    await parlour.wait(3 * HOUR)
    assert len([record for record in caplog.records if record.levelname == "ERROR"]) == 1


async def test_asking_about_it_says_that_it_cannot_be_read(parlour, errors_expected):
    await started(parlour, 4)
    sql(parlour.store.path, RUINS["garbage"])
    await parlour.slash(ANA, "tournament standings")
    assert parlour.refusals == ["unreadable"]
