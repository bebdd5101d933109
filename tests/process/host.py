"""The real bot as a process, on the stand-in."""

import asyncio
import time
from contextlib import asynccontextmanager, closing

from bot.demo.standin import BotProcess, Server
from bot.runtime.transaction import Transaction
from bot.services.tables.match import load
from db import log, outbox, tables
from db.database import connect
from tests.helpers import ROOT, moves_on, until, use

SLOWEST_LOOK = 0.1
LATENESS = (10062, 10015)  # The interaction has lapsed, and so has its token.


class Host:
    def __init__(self, server, bot, database):
        self.server, self.bot, self.database = server, bot, database
        self.channel = next(iter(server.channels.values()))

    def query(self, question, *args):
        with closing(connect(self.database, read_only=True)) as db:
            return question(db, *args)

    def table(self, table_id=1):
        return self.query(tables.get, table_id)[0]

    def log(self, table_id=1):
        return self.query(log.since, table_id)

    def rig(self, change, table_id=1):
        """Replace a table's state with `change(state)`."""
        with closing(connect(self.database)) as db:
            match = load(Transaction(db, 0), table_id)[1]
            match.state = change(match.state)
            match.save(Transaction(db, 0))

    async def until(self, condition, seconds=30):
        """For a condition that is dear to ask. The longer the wait, the less often it is asked."""
        began = time.monotonic()
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                await asyncio.sleep(min(0.005 + (time.monotonic() - began) / 4, SLOWEST_LOOK))
        return result

    async def delivered(self):
        await self.server.settle()
        await self.until(lambda: not self.query(outbox.all_owed))

    async def restart(self):
        await self.bot.restart(on_ready=False)

    async def start_game(self, users, game="mascotas", channel=None, **options):
        """Returns the table's message."""
        opened = await users[0].slash(channel or self.channel, "play", game=game, **options)
        lobby = await until(lambda: self._lobby_of(opened))
        for user in users[1:]:
            await user.click(lobby, join_button(lobby))
        await users[0].click(lobby, next(c for c in lobby.controls if c.custom_id.startswith("start:")))
        return lobby

    def _lobby_of(self, opened):
        later = (m for m in self.server.messages.values() if m.id > opened.id and m.channel is opened.channel)
        return next((message for message in (*opened.messages, *later) if join_button(message)), None)

    async def turn(self, table_id=1):
        """Wait for the player who is to move to have their move controls. None once the game is over."""

        def ready():
            table = self.table(table_id)
            if table.ended_at:
                return [None]
            user = self.server.accounts.get(table.waiting_for)
            prefix = f"move:{table_id}:{table.moves}:"
            return user and [(user, message) for message in user.sees(user.dm) if moves_on(message, prefix)]

        return (await self.until(ready))[-1]

    async def play_turn(self, dice, table_id=1):
        if turn := await self.turn(table_id):
            user, message = turn
            return await use(user, message, dice.choice(moves_on(message)), dice.randrange(25))
        return None

    def forgive_lateness(self):
        """A busy machine acknowledges some of a crowd's clicks late. The benchmarks count those."""
        self.server.violations[:] = [one for one in self.server.violations if one.code not in LATENESS]

    def assert_clean(self):
        assert self.server.violations == [], self.server.violations[:5]  # A benchmark has no pytest to show them.
        assert " ERROR " not in self.bot.log, self.bot.log


def join_button(message):
    return next((control for control in message.controls if (control.custom_id or "").startswith("join:")), None)


@asynccontextmanager
async def hosted(folder, *, shards=1, prepare=None, entry="bot.cli:main", process=BotProcess, **settings):
    """Pass `process=ForkedBot` unless the start, the stop or the memory of a plain process matters."""
    database = folder / "pawlor.db"
    env = {
        "PAWLOR_BACKUPS": "",
        "PAWLOR_DATABASE": str(database),
        "PAWLOR_DOUBLE_TAP_SECONDS": "0",  # These players answer faster than a finger bounces, and mean it.
        "PAWLOR_REQUESTS_PER_SECOND": "0",
        "PYTHONPATH": str(ROOT),
        **settings,
    }
    async with Server(shards) as server:
        server.add_channel("games")
        bot = process(server, entry, "run", env=env, cwd=folder)
        if prepare:
            await prepare(server, database)
        await bot.start(on_ready=False, timeout=90)
        try:
            yield Host(server, bot, database)
        finally:
            await bot.kill()
