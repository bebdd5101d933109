import asyncio

from db import outages


async def test_time_down_or_disconnected_is_given_back_and_the_deadline_then_fires_once(host):
    await host.start_game([host.server.add_user(name) for name in ("Ana", "Ben")], turn_time="10s")
    await host.turn()
    began = host.table().turn.began
    await host.server.gateway.drop(resumable=True)
    await host.until(lambda: host.server.gateway.resumes and host.query(outages.since, began))
    await host.bot.kill()
    await asyncio.sleep(10)
    await host.bot.start(on_ready=False)
    await host.server.settle(1000)
    assert host.log() == []
    await host.until(host.log)
    assert [entry.made_by for entry in host.log()] == ["timeout"]
    host.assert_clean()
