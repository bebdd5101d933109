"""A lobby, from its opening to the deal."""

import asyncio

import pytest

from bot.runtime.refusal import RefusalError
from bot.services.lobbies import dealing, hosting, rematches, seating, which_table
from engine.clock import DAY, HOUR, MINUTE
from tests.helpers import refused
from tests.parlour import ANA, BEN, CY, person


async def test_hosting_passes_to_the_earliest_joiner(parlour):
    table = await parlour.open(ANA, BEN, CY, computers=1)
    await parlour.do(seating.leave, ANA, table)
    with refused("host-only"):
        await parlour.do(dealing.start, CY, table)
    assert (await parlour.do(dealing.start, BEN, table)).status == "playing"


async def test_lobby_controls_sent_twice_act_once(parlour):
    table = await parlour.open(ANA, BEN)
    for _ in range(2):
        await parlour.do(hosting.set_computers, ANA, table, 1)
    with refused("already-seated"):
        await parlour.do(seating.join, BEN, table)
    assert len((await parlour.do(dealing.start, ANA, table)).players) == 3
    with refused("already-started"):
        await parlour.do(dealing.start, ANA, table)


async def test_a_lobby_needs_two_and_holds_eight(parlour):
    table = await parlour.open(ANA)
    with refused("too-few"):
        await parlour.do(dealing.start, ANA, table)
    joins = [parlour.store.write(seating.join, person(number), table) for number in range(10, 20)]
    assert sum(isinstance(result, RefusalError) for result in await asyncio.gather(*joins, return_exceptions=True)) == 3


async def test_an_unused_lobby_expires_and_a_started_one_does_not(parlour):
    idle, started = await parlour.open(ANA, pace="live"), await parlour.start(ANA, BEN)
    await parlour.wait(DAY / 4 + 1)
    assert (await parlour.table(idle)).ending == "expired"
    assert (await parlour.table(started)).status == "playing"


@pytest.mark.parametrize(("pace", "life"), [("live", 6 * HOUR), ("day", 3 * DAY)])
async def test_a_lobby_closes_only_when_nothing_has_happened_for_its_whole_life(parlour, pace, life):
    table = await parlour.open(ANA, pace=pace)
    await parlour.wait(life - 1)
    await parlour.do(seating.join, BEN, table)
    await parlour.wait(life - 1)
    assert (await parlour.table(table)).status == "lobby"
    await parlour.wait(2)
    assert (await parlour.table(table)).ending == "expired"


@pytest.mark.parametrize(("pace", "patience"), [("live", 5 * MINUTE), ("day", 30 * MINUTE)])
async def test_a_guest_may_start_once_the_host_has_been_idle_for_long_enough(parlour, pace, patience):
    table = await parlour.open(ANA, BEN, pace=pace)
    await parlour.wait(patience - 1)
    with refused("host-only"):
        await parlour.do(dealing.start, BEN, table)
    await parlour.wait(2)
    await parlour.do(dealing.start, BEN, table)
    await parlour.press(ANA, f"here:{table}")  # A live table asks for its host first.
    assert (await parlour.table(table)).status == "playing"


async def test_a_rematch_opens_one_lobby_for_everyone_who_asks(parlour):
    table = await parlour.start(ANA, BEN, computers=1)
    await parlour.finish(table)
    first, _ = await parlour.do(rematches.rematch, BEN, table)
    second, invited = await parlour.do(rematches.rematch, ANA, table)
    assert second.id == first.id
    assert invited is None
    assert second.host_id == BEN.id
    assert len(second.players) == 3


async def test_games_waiting_for_me_come_first(parlour):
    for _ in range(8):
        await parlour.start(ANA, BEN)
    waiting = [table.waiting_for == ANA.id for table in await parlour.store.read(which_table.mine, ANA)]
    assert len(waiting) == 8
    assert set(waiting) == {True, False}
    assert waiting == sorted(waiting, reverse=True)
