from db import outages
from engine.clock import MINUTE
from tests.process.forks import ForkedBot
from tests.process.host import hosted
from tests.process.wrong_clock import WRONG_CLOCK, set_clock


async def test_time_down_or_disconnected_is_given_back_and_the_deadline_then_fires_once(tmp_path):
    async with hosted(tmp_path, entry=WRONG_CLOCK, process=ForkedBot, PAWLOR_PICTURES="off") as host:
        await host.start_game([host.server.add_user(name) for name in ("Ana", "Ben")], turn_time="10s")
        await host.turn()
        began = host.table().turn.began
        await host.server.gateway.drop(resumable=True)
        await host.until(lambda: host.server.gateway.resumes and host.query(outages.since, began))
        await host.bot.kill()
        set_clock(tmp_path, MINUTE)  # To the bot, it has been down for that long.
        await host.bot.start(on_ready=False)
        await host.server.settle(1000)
        assert host.log() == []
        await host.until(host.log)
        assert [entry.made_by for entry in host.log()] == ["timeout"]
        host.assert_clean()
