"""10,000 running and 100,000 finished games, beside a tenth of that; then memory over a soak."""

import asyncio
import statistics
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

from bench.referee import next_move
from bench.tables import deal_table, with_tables
from bot.runtime.caller import Caller
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.services.lobbies import which_table
from bot.services.results import leaderboards
from bot.services.tables import moves
from bot.services.upkeep import damage
from db import ratings
from db.database import connect
from db.ratings import Ladder
from db.schema import migrate
from engine.clock import Pace
from engine.tournament.ratings import Rating
from tests.process.crowd import Crowd
from tests.process.host import hosted

SIZES = (1000, 10_000)  # Running games.
SERVERS, SAMPLES, STARTS = 10, 300, 5
SOAK_TABLES, SOAK_SECONDS = 200, 300  # Long enough for every cache to fill.


def four(number):
    """Each person sits at four tables, whatever the size of the database."""
    group = number // 4
    return [
        Caller(group * 4 + seat + 1, f"Player {seat}", guild_id=1 + group % SERVERS, channel_id=100 + group)
        for seat in range(4)
    ]


def build(path, running):
    """Running games are dealt for real. Finished ones are copies of one real game, with all its moves."""
    migrate(path)
    with closing(connect(path)) as db:
        db.execute("BEGIN")
        tx, dice = Transaction(db, time.time()), Random(0)
        for number in range(running):
            deal_table(tx, four(number), pace=Pace.RELAXED)
        model = deal_table(tx, four(running))
        while move := next_move(db, model, dice):
            moves.play(tx, *move)
        db.execute("UPDATE outbox SET due = NULL, alert = ''")
        db.execute("CREATE TEMP TABLE copies (i INTEGER PRIMARY KEY)")
        db.executemany("INSERT INTO copies VALUES (?)", ((i,) for i in range(model + 1, running * 11 + 1)))
        for table, key in [
            ("tables", "id"),
            ("moves", "table_id"),
            ("sittings", "table_id"),
            ("mentions", "table_id"),
            ("placings", "table_id"),
            ("outbox", "subject"),
        ]:
            swaps = {"id": "NULL", "user_id": f"iif(user_id, 1 + (user_id + i * 4) % {running}, 0)", key: "i"}
            columns = ", ".join(swaps.get(row[1], row[1]) for row in db.execute(f"PRAGMA table_info({table})"))
            db.execute(f"CREATE TEMP TABLE model_{table} AS SELECT * FROM {table} WHERE {key} = ?", (model,))
            db.execute(f"INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN model_{table}")
        rows = [(1 + user // 4 % SERVERS, user + 1, dice.randrange(800, 1600)) for user in range(running)]
        for guild_id, user_id, figure in rows:
            ratings.save(db, Ladder(guild_id, "mascotas"), user_id, "Player", Rating(25, 3, 40, 10, figure))
        db.execute("COMMIT")


async def sample(store, running, dice, costs):
    async def timed(name, action):
        began = time.perf_counter()
        await action
        costs[name].append(time.perf_counter() - began)

    number = dice.randrange(running)
    if move := await store.read(lambda tx: next_move(tx.db, number + 1, dice)):
        await timed("A move", store.write(moves.play, *move))
    await timed("/games", store.read(which_table.mine, four(dice.randrange(running))[0]))
    await timed("/leaderboard", store.read(leaderboards.pages, four(number)[0], "mascotas"))


async def soak(folder):
    async with (
        hosted(folder, prepare=with_tables(SOAK_TABLES), PAWLOR_REQUESTS_PER_SECOND="0") as host,
        Crowd(host.server, (3, 9)) as crowd,
    ):
        readings = []
        for _ in range(6):
            await asyncio.sleep(SOAK_SECONDS / 6)
            readings.append(f"{host.bot.rss / 1e6:.0f}")
        print(
            f"Memory over {len(crowd.answered)} moves with pictures, in MB: {', '.join(readings)} (under 250, and flat)"
        )


async def measure(folder: Path):
    dice = Random(0)
    costs, stores = {size: defaultdict(list) for size in SIZES}, {}
    for size in SIZES:
        build(folder / str(size) / "pawlor.db", size)
        stores[size] = Store(folder / str(size) / "pawlor.db", time.time, damage.put_aside)
        await stores[size].open()
    for _ in range(STARTS):
        for size in SIZES:
            began = time.perf_counter()
            async with hosted(folder / str(size)):
                costs[size]["Start-up"].append(time.perf_counter() - began)
    for _ in range(SAMPLES):
        for size in SIZES:
            await sample(stores[size], size, dice, costs[size])
    for name in costs[SIZES[0]]:
        small, large = (statistics.median(costs[size][name]) * 1000 for size in SIZES)
        print(f"{name}: {small:.2f} ms and {large:.2f} ms, ratio {large / small:.2f} (at most 1.3)")
    for store in stores.values():
        await store.close()
    print(f"The large database is {(folder / str(SIZES[1]) / 'pawlor.db').stat().st_size / 1e9:.2f} GB.", flush=True)
    await soak(folder / str(SIZES[1]))
