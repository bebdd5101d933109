"""Live tables whose players answer in 2 to 8 seconds, with rate limits and pictures on."""

import asyncio
import statistics
import time
from pathlib import Path

from bench.load import delays
from bench.tables import limited, with_tables
from db import outbox
from engine.clock import Pace
from tests.helpers import moves_on, until
from tests.process.crowd import Crowd
from tests.process.host import hosted

SECONDS, TAIL, THINKING = 45, 20, (2, 8)


async def one_size(folder, count):
    async with hosted(folder, prepare=with_tables(count, Pace.LIVE), PAWLOR_REQUESTS_PER_SECOND="47") as host:
        server = host.server
        server.faults.rate_limits, server.faults.latency = True, 0.05
        await until(lambda: not host.query(outbox.all_owed), 180)
        async with Crowd(server, THINKING) as crowd:
            started = time.monotonic()
            # A first turn comes by DM, since its player has yet to click.
            await until(lambda: len({click.user for _, click in crowd.clicks}) == 4 * count, 300)
            await asyncio.sleep(20)
            began = time.monotonic()
            await asyncio.sleep(SECONDS)
            ended = time.monotonic()
            await asyncio.sleep(TAIL)
        stale, notice = delays(crowd, began, ended)
        early_stale, early_notice = delays(crowd, started, began)
        turns = [bool(m.files) for m, at in crowd.shown_at.items() if began <= at < ended and moves_on(m)]
        missed = sum(click.ack is None for _, click in crowd.clicks if click.started < ended)
        print(f"{count} tables: {len(stale) / SECONDS:.0f} moves a second; {sum(turns)} of {len(turns)} turns pictured")
        p99 = statistics.quantiles(notice, n=100)[98]
        print(f"  To the next player's screen: median {statistics.median(notice):.2f} s, p99 {p99:.2f} s (under 1)")
        print(f"  Table stale: at most {max(stale):.1f} s (at most 30); acknowledgements missed: {missed}")
        requests = [request for request in limited(server.requests) if began <= request.at < ended]
        print(f"  Answered 429: {sum(request.status == 429 for request in requests) / len(requests):.1%}")
        worst = f"{max(early_notice):.1f} s to a screen, {max(early_stale):.1f} s stale"
        print(f"  At worst in the first {began - started:.0f} s: {worst}")
        print(f"  To a screen in that time: p99 {statistics.quantiles(early_notice, n=100)[98]:.1f} s", flush=True)
        host.assert_clean()


async def measure(folder: Path):
    for count in (400, 200):
        (folder / str(count)).mkdir()
        await one_size(folder / str(count), count)
