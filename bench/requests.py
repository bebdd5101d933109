"""Rate-limited requests per move by a person, over whole four-player games from `/play` to the closing message."""

from pathlib import Path
from random import Random

from bench import day
from bench.tables import limited
from engine.games import GAMES
from tests.helpers import moves_on, use
from tests.parlour import open_parlour, person

GAMES_EACH = 40


async def one_live_game(parlour, people, game, dice, *, in_channel):
    """Each answers in 2 to 8 seconds, from whichever message offers the move."""
    lobby = (await parlour.slash(people[0], "play", game=game, pace="live")).message
    for guest in people[1:]:
        await parlour.wait(dice.uniform(2, 8))
        await parlour.click(guest, lobby, "Join")
    await parlour.wait(dice.uniform(2, 8))
    await parlour.click(people[0], lobby, "Start")
    await parlour.wait(1)
    table = int(lobby.control("Start").custom_id.split(":")[1])
    for caller in people if in_channel else ():
        await parlour.click(caller, lobby, "My hand")
    while (now := await parlour.table(table)).waiting_for:
        await parlour.wait(dice.uniform(2, 8))
        user = parlour.discord.accounts[now.waiting_for]
        message = [message for message in user.sees() if moves_on(message, f"move:{table}:{now.moves}:")][-1]
        await use(user, message, dice.choice(moves_on(message)), dice.randrange(25))
        await parlour.wait(0)
    await parlour.wait(60)
    return now.moves


async def live(folder, game, *, in_channel):
    async with open_parlour(folder / f"{game}-{in_channel}.db", requests_per_second=47) as parlour:
        before, dice, moves = len(parlour.discord.requests), Random(1), 0
        for number in range(GAMES_EACH):
            people = [person(10 * number + seat) for seat in range(1, GAMES[game].nearest_size(4) + 1)]
            moves += await one_live_game(parlour, people, game, dice, in_channel=in_channel)
        return len(limited(parlour.discord.requests[before:])) / moves


async def day_long(folder, steps):
    async with open_parlour(folder / f"day-{steps}.db") as parlour:
        before, dice = len(parlour.discord.requests), Random(steps)
        for _ in range(GAMES_EACH):
            await day.one_game(parlour, dice, [steps] * 4)
        moves = sum([(await parlour.table(table)).moves for table in range(1, GAMES_EACH + 1)])
        return len(limited(parlour.discord.requests[before:])) / moves


async def measure(folder: Path):
    for game in GAMES:
        by_dm, in_channel = [await live(folder, game, in_channel=where) for where in (False, True)]
        print(f"Live {game}: {by_dm:.2f} from DMs (at most 1.5), {in_channel:.2f} from the channel (0.8)", flush=True)
    for steps in (0, 3):
        print(f"Day-long mascotas, planning {steps} moves: {await day_long(folder, steps):.2f}")
