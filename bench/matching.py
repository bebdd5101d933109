"""What `/play players:` costs in a channel with 190 open tables, and with ten times as many."""

import statistics
import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from bench.tables import deal_table
from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.lobbies import opening, play
from bot.services.lobbies.options import TableOptions
from db.database import connect, savepoint
from db.schema import migrate

SIZES, SAMPLES = (190, 1900), 400
WISH = TableOptions("mascotas", players=3)


class UndoError(Exception):
    pass


def fill(tx, people, size):
    """A tenth are lobbies, of every other kind; the rest are games."""
    for number in range(size):
        if number % 10:
            deal_table(tx, [next(people), next(people)])
        else:
            players = (None, 2, 4, 5)[number // 10 % 4]
            opening.open_table(tx, next(people), TableOptions("mascotas", players=players))


def sample(tx, people):
    """One person opens a table and another joins it. Both are then undone."""
    costs = []
    with suppress(UndoError), savepoint(tx.db):
        for caller in (next(people), next(people)):
            began = time.perf_counter()
            play.by_command(tx, caller, WISH)
            costs.append(time.perf_counter() - began)
        raise UndoError
    return costs


async def measure(folder: Path):
    people = (Caller(number, "Player", guild_id=1, channel_id=1) for number in count(1))
    with ExitStack() as stack:
        transactions = []
        for size in SIZES:
            migrate(folder / f"{size}.db")
            db = stack.enter_context(closing(connect(folder / f"{size}.db")))
            db.execute("BEGIN")
            transactions.append(Transaction(db, time.time()))
            fill(transactions[-1], people, size)
        samples = [[sample(tx, people) for tx in transactions] for _ in range(SAMPLES)]
    for step, name in enumerate(("Opening a table", "Joining one")):
        small, large = (statistics.median(one[size][step] for one in samples) * 1000 for size in range(len(SIZES)))
        print(f"{name}: {small:.2f} ms and {large:.2f} ms, ratio {large / small:.2f} (at most 1.3)")
