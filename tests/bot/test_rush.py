"""More first turns than Discord's limit lets through, on the virtual clock. The limit is scaled down with the crowd."""

import asyncio

from tests.helpers import moves_on
from tests.parlour import ANA, BEN, open_parlour, person
from tests.process.crowd import ChannelCrowd


def party(number):
    return [person(10 * number + seat, channel_id=5000 + number) for seat in range(1, 5)]


async def test_first_turns_from_crowded_lobbies_wait_for_no_dm(tmp_path):
    async with open_parlour(tmp_path / "rush.db", requests_per_second=1) as parlour:
        server = parlour.discord
        server.faults.rate_limits = True
        async with ChannelCrowd(server, (2, 8)) as crowd:
            for callers in map(party, range(4)):
                crowd.spawn(crowd.gather(parlour.place(callers[0]), [*map(parlour.user, callers)]))
            await asyncio.sleep(50)
        assert len(crowd.first_turns()) == 4
        assert max(crowd.first_turns()) < 1
        assert not [request for request in server.requests if request.status == 429]
        in_channels = [message for message in server.history if moves_on(message) and not message.channel.recipient]
        assert in_channels
        assert all(message.ephemeral for message in in_channels)


async def test_a_first_turn_does_not_wait_behind_dms_that_are_being_opened(tmp_path):
    async with open_parlour(tmp_path / "opening.db", requests_per_second=47) as parlour:
        parlour.discord.faults.inject("POST /users/@me/channels", "hang")
        async with ChannelCrowd(parlour.discord, (1, 2)) as crowd:
            for callers in map(party, range(2)):
                crowd.spawn(crowd.gather(parlour.place(callers[0]), [*map(parlour.user, callers)]))
            await asyncio.sleep(14)
        assert len(crowd.first_turns()) == 2
        assert max(crowd.first_turns()) < 1


async def test_a_quiet_bot_deals_by_dm_alone(tmp_path):
    async with open_parlour(tmp_path / "quiet.db", requests_per_second=47) as parlour:
        lobby = (await parlour.slash(ANA, "play", game="mascotas", pace="live")).message
        await parlour.click(BEN, lobby, "Join")
        await parlour.wait(5)
        await parlour.click(ANA, lobby, "Start")
        await parlour.wait(1)
        assert all(message.channel.recipient for message in parlour.discord.history if moves_on(message))
        assert moves_on(parlour.dms(await parlour.mover(1))[-1])


async def test_replaced_dms_are_deleted_after_the_turns_even_across_a_restart(tmp_path):
    async with open_parlour(tmp_path / "dms.db", requests_per_second=4) as parlour:
        tables = [await parlour.start(*party(number), pace="live") for number in range(4)]
        await parlour.wait(20)
        await asyncio.gather(*map(parlour.move, tables))
        await parlour.wait(1.1)
        called = [await parlour.mover(table) for table in tables]
        assert all(moves_on(parlour.dms(caller)[-1]) for caller in called)
        await parlour.wait(4)
        assert any(len(parlour.dms(caller)) == 2 for caller in called)
        await parlour.outage(200)
        await parlour.wait(10)
        assert [len(parlour.dms(caller)) for caller in called] == [1] * 4


async def test_a_dm_that_queued_does_not_make_its_player_slow(tmp_path):
    async with open_parlour(tmp_path / "late.db", requests_per_second=47) as parlour:
        table = await parlour.start(ANA, BEN, pace="live")
        await parlour.wait(1)
        for thinking, is_slow in ((5, False), (11, True)):
            parlour.bot.courier._pacer.hold(8)
            await parlour.move(table)
            mover = await parlour.mover(table)
            await parlour.wait(8 + thinking)
            await parlour.move(table)
            assert (await parlour.table(table)).player(mover.id).was_slow is is_slow
            await parlour.wait(1)


async def test_dms_that_queue_to_be_opened_keep_to_the_limit(tmp_path):
    async with open_parlour(tmp_path / "opening.db", requests_per_second=4) as parlour:
        parlour.discord.faults.latency = 0.5
        for number in range(8):
            await parlour.start(*party(number), pace="live")
        await parlour.wait(40)
        times = [request.at for request in parlour.discord.requests if "/emojis" not in request.route][-70:]
        assert min(later - earlier for earlier, later in zip(times, times[10:], strict=False)) > 1.9
