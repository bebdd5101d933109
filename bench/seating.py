"""Seating five Swiss rounds in a worker process, while the event loop is watched for stalls."""

import asyncio
import time
from pathlib import Path
from random import Random

from bot.runtime.workers import WorkerPool
from tests.swiss_rounds import leaders, rematches, rematches_beside, swiss_round


async def longest_stall(until):
    longest = 0.0
    while not until.done():
        before = time.perf_counter()
        await asyncio.sleep(0.005)
        longest = max(longest, time.perf_counter() - before - 0.005)
    return longest


async def measure(folder: Path):
    workers = WorkerPool()
    await workers.run(swiss_round, range(4), 2, [], Random(0))
    for size in (2, 4):
        for fields in (range(32, 65), (128, 256, 511), (512,)):
            slowest = stall = repeats = others = 0
            for field in fields:
                meetings = []
                for number in range(5):
                    began = time.perf_counter()
                    seating = asyncio.ensure_future(
                        workers.run(swiss_round, range(field), size, meetings, Random(number))
                    )
                    stall = max(stall, await longest_stall(seating))
                    slowest = max(slowest, time.perf_counter() - began)
                    tables = [meeting.players for meeting in seating.result()]
                    repeats += rematches(tables, meetings)
                    others += rematches_beside(leaders(range(field), size, meetings), tables, meetings)
                    meetings += seating.result()
            print(f"Tables of {size}, {fields[0]} to {fields[-1]} players: slowest round {slowest:.2f} s,", end=" ")
            print(f"{repeats} rematches ({others} not among the unbeaten), longest stall {stall * 1000:.0f} ms")
    workers.close()
