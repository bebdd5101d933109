"""The referee alone, beside raw sqlite3 commits of the same rows at the same durability."""

import asyncio
import shutil
import statistics
import time
from contextlib import closing
from pathlib import Path
from random import Random

from bench.tables import deal_table
from bot.runtime.caller import Caller
from bot.runtime.store import Store
from bot.runtime.transaction import Transaction
from bot.services.tables import moves
from bot.services.tables.match import load
from bot.services.upkeep import damage
from db.database import connect, transaction
from db.schema import migrate

TABLES, ROUNDS = 40, 7
CALLERS = {number: Caller(number, f"Player {number}", guild_id=9, channel_id=9) for number in range(1, 5)}


class Recorder:
    """A connection that notes each statement that writes."""

    def __init__(self, db):
        self.db, self.writes = db, []

    def execute(self, sql, values=()):
        if not sql.startswith("SELECT"):
            self.writes.append((sql, values))
        return self.db.execute(sql, values)

    def executemany(self, sql, rows):
        for values in rows:
            self.execute(sql, values)


def next_move(db, table_id, dice):
    table, match = load(Transaction(db, 0), table_id)
    if table.status != "playing":
        return None
    caller = Caller(table.waiting_for, "Player")
    return caller, table_id, table.moves, dice.choice(match.game.moves(match.view(match.turn)))


def rehearse(path):
    """Play every table to its end. Returns the moves, and the rows that each wrote."""
    script, rows, dice = [], [], Random(0)
    with closing(connect(path)) as db:
        while batch := list(filter(None, (next_move(db, table, dice) for table in range(1, TABLES + 1)))):
            for move in batch:
                recorder = Recorder(db)
                transaction(
                    db, lambda _, move=move, recorder=recorder: moves.play(Transaction(recorder, time.time()), *move)
                )
                script.append(move)
                rows.append(recorder.writes)
    return script, rows


async def through_the_store(path, script, at_once=1):
    store = Store(path, time.time, damage.put_aside)
    await store.open()
    began = time.perf_counter()
    for first in range(0, len(script), at_once):
        clicks = [store.write(moves.play, *move) for move in script[first : first + at_once]]
        results = await asyncio.gather(*clicks) if at_once > 1 else [await clicks[0]]
        assert not any(result.stale for result in results)
    elapsed = time.perf_counter() - began
    await store.close()
    return len(script) / elapsed


def raw(path, rows):
    with closing(connect(path)) as db:
        began = time.perf_counter()
        for writes in rows:
            db.execute("BEGIN IMMEDIATE")
            for sql, values in writes:
                db.execute(sql, values)
            db.execute("COMMIT")
        return len(rows) / (time.perf_counter() - began)


async def measure(folder: Path):
    migrate(dealt := folder / "dealt.db")
    with closing(connect(dealt)) as db:
        for _ in range(TABLES):
            transaction(db, lambda db: deal_table(Transaction(db, time.time()), [*CALLERS.values()]))
    script, rows = rehearse(shutil.copy(dealt, folder / "rehearsal.db"))
    ratios, busy_ratios = [], []
    for number in range(ROUNDS):
        ours = await through_the_store(shutil.copy(dealt, folder / f"ours-{number}.db"), script)
        theirs = raw(shutil.copy(dealt, folder / f"raw-{number}.db"), rows)
        ratios.append(ours / theirs)
        busy = await through_the_store(shutil.copy(dealt, folder / f"busy-{number}.db"), script, at_once=8)
        busy_ratios.append(busy / theirs)
        print(f"Referee {ours:.0f} moves/s one at a time, {busy:.0f} eight at a time; raw {theirs:.0f} commits/s")
    print(f"Median ratio, eight at a time, which share a commit: {statistics.median(busy_ratios):.2f}")
    print(f"Median ratio, one at a time: {statistics.median(ratios):.2f} (at least 0.25)")
