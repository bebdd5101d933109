"""Rate-limited requests per move by a person, over whole four-player games from `/play` to the closing message."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

from bench import day
from bench.tables import limited
from bot.delivery import letters
from bot.delivery.errand import Errand
from bot.delivery.pacer import Pacer
from bot.services import receipts
from db import outbox
from engine.games import GAMES
from tests.parlour import Parlour, open_parlour
from tests.process.host import hosted

GAMES_EACH = 15


async def live(folder, game):
    async with hosted(folder, PAWLOR_PICTURES="off") as host:
        await host.server.settle()
        before, dice = len(host.server.requests), Random(1)
        for table in range(1, GAMES_EACH + 1):
            await host.start_game([host.server.add_user(f"P{n}") for n in range(4)], game, pace="live")
            await host.server.settle(30)
            while await host.play_turn(dice, table):
                await host.server.settle(30)  # People are slower than the bot, so nothing merges.
        moves = sum(host.table(table).moves for table in range(1, GAMES_EACH + 1))
        return len(limited(host.server.requests[before:])) / moves


class Counting:
    """Stands in for discord.py's client, and counts what would be requests."""

    def __init__(self):
        self.http, self.counter = self, count(1)

    async def send_message(self, *_, params=None):
        sent = params.payload if params else {}
        return {"id": next(self.counter), "content": sent.get("content") or "", "embeds": sent.get("embeds", [])}

    async def create_dm(self, user):
        return SimpleNamespace(id=next(self.counter))

    edit_message = delete_message = send_message


class PostOffice(Parlour):
    """The virtual clock with real errands, so that hour-old messages are posted afresh. Players click in their DMs."""

    def __init__(self, path):
        super().__init__(path)
        self.client = Counting()

    async def do(self, service, caller, table, *args):
        if isinstance(table, int) and (
            slip := await self.desk.read(lambda w: outbox.slip(w.db, ("hand", table, caller.id)))
        ):
            caller = replace(caller, guild_id=None, message_id=slip.message_id)
        return await super().do(service, caller, table, *args)

    async def _deliver(self, key):
        slip, letter = await self.desk.read(letters.draw, key)
        posted = letter and await Errand(self.client, self.desk, Pacer(0), 0).deliver(slip, letter, None)
        await self.desk.write(receipts.delivered, slip, posted)


async def day_long(folder, steps):
    async with open_parlour(folder / f"day-{steps}.db", PostOffice) as office:
        dice = Random(steps)
        for _ in range(GAMES_EACH):
            await day.one_game(office, dice, steps)
        moves = sum([(await office.table(table)).moves for table in range(1, GAMES_EACH + 1)])
        return (next(office.client.counter) - 1) / moves


async def measure(folder: Path):
    for game in GAMES:
        (folder / game).mkdir()
        print(f"Live {game}: {await live(folder / game, game):.2f} (the floor is 2; at most 2.5)", flush=True)
    for steps in (0, 3):
        print(f"Day-long mascotas, planning {steps} moves: {await day_long(folder, steps):.2f}")
