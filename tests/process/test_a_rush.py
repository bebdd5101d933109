import asyncio
from collections import Counter
from random import Random

from db import tables
from tests.helpers import moves_on, until
from tests.process.forks import ForkedBot
from tests.process.host import hosted
from tests.process.taps import give_up_on_taps

PEOPLE, SEATS, KILLS = 200, 4, 3


async def test_two_hundred_people_ask_at_once_through_kills_and_each_is_seated_exactly_once(tmp_path):
    async with hosted(tmp_path, process=ForkedBot, PAWLOR_PICTURES="off") as host:
        people, dice = [host.server.add_user(f"P{number}") for number in range(PEOPLE)], Random(0)

        def seats():
            return Counter(one for table in host.query(tables.open_in, host.channel.guild.id) for one in table.people)

        def ask():
            """Everyone who has no seat."""
            standing = [user for user in people if user.id not in taken]
            return asyncio.gather(
                *(user.slash(host.channel, "play", game="mascotas", players=SEATS) for user in standing)
            )

        for _ in range(KILLS):
            taken = seats()
            asking = ask()
            await until(lambda taken=taken: len(seats()) > len(taken) or len(taken) == PEOPLE)
            await asyncio.sleep(dice.uniform(0, 0.05))
            await host.restart()
            give_up_on_taps(host.server)
            await asking
        while len(taken := seats()) < PEOPLE:
            await ask()
            await host.server.settle()
        await host.until(lambda: {one.status for one in host.query(tables.summaries)} == {"playing"}, 60)
        await host.delivered()

        assert set(seats().values()) == {1}
        assert len(host.query(tables.summaries)) == PEOPLE // SEATS
        assert [user.name for user in people if not moves_on(user.sees(user.dm)[-1], "more:")] == []
        assert " ERROR " not in host.bot.log, host.bot.log
