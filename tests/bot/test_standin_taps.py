"""The stand-in's wait for the bot to acknowledge a tap."""

import asyncio

from bot.demo.standin import Server
from bot.demo.standin.interactions import COMMAND, Interaction


async def test_a_wait_that_is_cancelled_just_as_the_bot_acknowledges_is_still_cancelled():
    server = Server()
    tap = Interaction(COMMAND, server.add_user("Ana"), server.add_channel(), {})
    waiting = asyncio.create_task(server.interactions.run(tap))
    for _ in range(3):
        await asyncio.sleep(0)
    tap.acknowledged.set()
    waiting.cancel()
    await asyncio.wait([waiting])
    assert waiting.cancelled()
