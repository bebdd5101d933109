"""Rate-limited requests per move by a person, over whole four-player games from `/play` to the closing message."""

from pathlib import Path
from random import Random

from bench import day
from bench.tables import limited
from engine.games import GAMES
from tests.parlour import open_parlour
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


async def day_long(folder, steps):
    async with open_parlour(folder / f"day-{steps}.db") as parlour:
        before, dice = len(parlour.discord.requests), Random(steps)
        for _ in range(GAMES_EACH):
            await day.one_game(parlour, dice, steps)
        moves = sum([(await parlour.table(table)).moves for table in range(1, GAMES_EACH + 1)])
        return len(limited(parlour.discord.requests[before:])) / moves


async def measure(folder: Path):
    for game in GAMES:
        (folder / game).mkdir()
        print(f"Live {game}: {await live(folder / game, game):.2f} (the floor is 2; at most 2.5)", flush=True)
    for steps in (0, 3):
        print(f"Day-long mascotas, planning {steps} moves: {await day_long(folder, steps):.2f}")
