"""The courier and the pacer, against the stand-in."""

import asyncio

import aiohttp
import pytest
from aiohttp.test_utils import RawTestServer

from bot.app import Pawlor
from bot.delivery.letter import COMPOSERS
from bot.delivery.pacer import Pacer
from bot.demo.standin.faults import too_many
from bot.demo.standin.message import SILENT
from bot.services.community import preferences
from bot.services.tables import notices
from bot.services.tables.match import load
from bot.settings import Settings
from db.screen_kinds import ScreenKind
from engine.clock import HOUR
from tests.helpers import moves_on
from tests.parlour import ANA, BEN, CY, open_parlour, person
from tests.virtual_time import virtual_time


def test_every_kind_of_screen_has_a_composer():
    assert set(COMPOSERS) == set(ScreenKind)


async def test_a_change_made_during_delivery_is_shown_too(parlour):
    table = await parlour.start(ANA, BEN, CY)
    parlour.discord.faults.latency = 2
    await parlour.move(table)
    await parlour.wait(0.5)
    await parlour.move(table)
    await parlour.wait(20)
    assert "turn 3" in parlour.public()[0].text


async def test_a_turn_that_comes_while_the_last_notice_is_on_its_way_gets_its_own(parlour):
    table = await parlour.start(ANA, BEN)
    first = await parlour.mover(table)
    parlour.discord.faults.latency = 2
    for _ in range(4):
        await parlour.move(table)
    await parlour.wait(30)
    assert moves_on(parlour.dms(first)[-1], f"move:{table}:4:")
    assert not parlour.dms(first)[-1].flags & SILENT


async def test_no_phone_rings_in_quiet_hours(parlour):
    for caller in (ANA, BEN):
        await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(8 * 60, 11 * 60))
    mover = await parlour.mover(await parlour.start(ANA, BEN))
    await parlour.wait(2 * HOUR - 1)
    assert [message for caller in (ANA, BEN) for message in parlour.dms(caller) if not message.flags & SILENT] == []
    await parlour.wait(1)
    (ring,) = [message for message in parlour.dms(mover) if not message.flags & SILENT]
    assert "Your turn" in ring.content


async def test_an_edit_that_would_change_nothing_is_not_sent(parlour):
    table = await parlour.start(ANA, BEN)
    before = len(parlour.discord.requests)
    await parlour.do(lambda tx: notices.owe_table(tx, load(tx, table)[0]))
    assert parlour.discord.requests[before:] == []


async def test_the_pacer_keeps_its_rate_and_lets_the_most_urgent_go_first():
    with virtual_time() as time:
        pacer, went = Pacer(per_second=10), []

        async def request(wanted_by):
            await pacer.turn(wanted_by)
            went.append(wanted_by)

        pacer.hold(1)
        await asyncio.gather(*map(request, [5, 1, 4, 2, 3]))
        assert went == [1, 2, 3, 4, 5]
        assert time.elapsed == pytest.approx(1.4)


async def test_requests_that_use_their_turns_late_still_keep_to_the_limit():
    with virtual_time() as time:
        pacer, went = Pacer(per_second=10), []

        async def request():
            await pacer.turn(0)
            await asyncio.sleep(max(2 - time.elapsed, 0))  # Their pictures are all ready at once.
            await pacer.depart()
            went.append(time.elapsed)

        await asyncio.gather(*(request() for _ in range(30)))
        assert min(later - earlier for earlier, later in zip(went, went[10:], strict=False)) == pytest.approx(1)


@pytest.mark.parametrize(("scope", "is_held"), [({"X-RateLimit-Global": "true"}, True), ({}, False)])
async def test_the_pacer_makes_room_for_retries_only_past_the_overall_limit(tmp_path, scope, is_held):
    async def refuse(request):
        return too_many(60, "user", scope)

    async with (
        Pawlor(Settings(database=tmp_path / "test.db")) as bot,
        RawTestServer(refuse) as server,
        aiohttp.ClientSession(trace_configs=[bot.http.http_trace]) as session,
    ):
        await session.get(server.make_url("/"))
        _, waiting = await asyncio.wait([turn := asyncio.create_task(bot.courier._pacer.turn(0))], timeout=0.1)
        turn.cancel()
    assert bool(waiting) == is_held


async def test_a_turn_that_sends_nothing_uses_none_of_the_allowance(tmp_path):
    async with open_parlour(tmp_path / "test.db", requests_per_second=1) as parlour:
        tables = [await parlour.start(*(person(n + s, channel_id=1000 + n) for s in (0, 1))) for n in range(10, 90, 10)]
        await parlour.wait(120)
        for table in tables:
            await parlour.do(lambda tx, table=table: notices.owe_table(tx, load(tx, table)[0]))
        seen = len(parlour.sent)
        await parlour.move(tables[0])
        await parlour.wait(5)
        assert {"hand", "table"} <= {sent.key.screen for sent in parlour.sent[seen:] if sent.key.subject == tables[0]}


async def test_turn_notices_go_before_tables_when_requests_are_short(tmp_path):
    async with open_parlour(tmp_path / "test.db", requests_per_second=1) as parlour:
        tables = [
            await parlour.start(*(person(n + seat, channel_id=1000 + n) for seat in (0, 1))) for n in (10, 20, 30, 40)
        ]
        await parlour.wait(60)
        seen = len(parlour.sent)
        for table in tables:
            await parlour.move(table)
        await parlour.wait(60)
        late = [sent.key.screen for sent in parlour.sent[seen + 2 :]]  # The first two go at once.
        assert late[-3:] == ["table"] * 3
