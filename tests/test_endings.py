"""Many tests rest on `parlour.finish`, so it must leave what real play would."""

import pytest

from tests.parlour import ANA, BEN, CY, made_by
from tests.setups import every_game


@every_game
@pytest.mark.parametrize("winner", [ANA, BEN], ids=["Ana", "Ben"])
async def test_a_finished_game_has_the_chosen_winner_and_replays(parlour, name, winner):
    table_id = await parlour.start(ANA, BEN, game=name)
    await parlour.move(table_id)
    await parlour.finish(table_id, winner=winner)
    table = await parlour.table(table_id)
    assert table.status == "finished"
    assert table.verdict.winners == [table.seat_of(winner.id)]
    assert table.verdict.timed_out == []
    assert set(await made_by(parlour, table_id)) == {"person"}
    assert await parlour.flaws() == []


async def test_a_finished_game_is_rated(parlour):
    await parlour.finish(await parlour.start(ANA, BEN), winner=BEN)
    assert (await parlour.rating(BEN)).wins == 1
    assert (await parlour.rating(ANA)).games == 1


async def test_a_win_can_be_shared(parlour):
    table_id = await parlour.start(ANA, BEN, CY, game="diggity-dogs")
    await parlour.finish(table_id, winner=[ANA, CY])
    table = await parlour.table(table_id)
    assert {table.players[seat].user_id for seat in table.verdict.winners} == {ANA.id, CY.id}


async def test_a_game_can_be_drawn(parlour):
    table_id = await parlour.start(ANA, BEN)
    await parlour.finish(table_id, winner=[])
    assert (await parlour.match(table_id)).state.outcome.winners == ()


async def test_computers_make_their_own_moves(parlour):
    table_id = await parlour.start(ANA, computers=2)
    await parlour.finish(table_id, winner=ANA)
    assert set(await made_by(parlour, table_id)) == {"person", "computer"}
    assert await parlour.flaws() == []
