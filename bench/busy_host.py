"""The bot with every worker in use: people who keep playing, some against `hard`, and who ask for reviews."""

import asyncio
import time

from bench.tables import with_tables
from bot.runtime.caller import Caller
from bot.runtime.store import Store
from bot.services.lobbies import dealing, opening
from bot.services.lobbies.options import TableOptions
from bot.services.upkeep import damage, deliveries
from tests.helpers import moves_on
from tests.process.crowd import Crowd
from tests.process.host import hosted

HARD_TABLES = 20
BETWEEN_REVIEWS = 5  # Seconds. The reviews' worker ends after a minute without one.


class Regulars(Crowd):
    """They press Rematch, so that play outlasts the first games."""

    def __init__(self, server, thinking):
        super().__init__(server, thinking)
        self._unreviewed = asyncio.LifoQueue()
        self.reviews_shown = 0

    def look_at(self, message):
        super().look_at(message)
        self.reviews_shown += "**Your review**" in message.content
        user = message.channel.recipient
        for control in moves_on(message, "rematch:")[:1] if user else []:
            if (asked := (user.id, control.custom_id)) not in self._started:
                self._started.add(asked)
                self._unreviewed.put_nowait(message)
                self.spawn(user.click(message, control))

    async def keep_reviewing(self):
        """Whoever has finished a game most lately presses Review."""
        while True:
            ending = self.server.latest(await self._unreviewed.get())
            for control in moves_on(ending, "review:") if ending else []:
                await ending.channel.recipient.click(ending, control)
                await asyncio.sleep(BETWEEN_REVIEWS)


def deal_against_hard(tx, caller):
    table = opening.open_table(tx, caller, TableOptions("mascotas", computers=3, level="hard"))
    dealing.start(tx, caller, table.id)


def busy_host(folder, tables, **settings):
    """It has that many tables of four people, and those against `hard` besides."""

    async def prepare(server, database):
        await with_tables(tables)(server, database)
        store = Store(database, time.time, damage.put_aside)
        await store.open()
        for _ in range(HARD_TABLES):
            user, channel = server.add_user("Solo"), server.add_channel()
            caller = Caller(user.id, user.name, guild_id=channel.guild.id, channel_id=channel.id)
            await store.write(deal_against_hard, caller)
            await store.write(deliveries.remember_dm, user.id, user.dm.id)
        await store.close()

    return hosted(folder, prepare=prepare, entry="bench.large_host:run", **settings)
