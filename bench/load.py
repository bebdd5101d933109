"""200 busy tables with pictures and rate limits on."""

import asyncio
import re
import statistics
import time
from collections import defaultdict
from pathlib import Path

from bench.tables import limited, with_tables
from db import outbox
from tests.helpers import moves_on, until
from tests.process.crowd import Crowd
from tests.process.host import hosted

TABLES, SECONDS, TAIL, THINKING = 200, 45, 20, (1.5, 4.5)


def turn_shown(message):
    """The table and the turn that a table's message shows, or None for any other. An ending is past every turn."""
    found = re.search(r"table (\d+) · turn (\d+)", message.text)
    return found and (int(found[1]), int(found[2]) if "to play" in message.text else 10**6)


def delays(crowd, began, ended):
    """For each move in the window: how long until its table showed it, and until the next player had their turn."""
    shown, offered = defaultdict(list), {}
    for message, at in crowd.shown_at.items():
        is_shared = message.channel.guild and not message.viewer
        if is_shared and (found := turn_shown(message)):
            table, turn = found
            shown[table].append((at, turn))
        for control in moves_on(message)[:1]:
            offered.setdefault(tuple(map(int, control.custom_id.split(":")[1:3])), at)
    stale, notice = [], []
    for (table, number), click in crowd.clicks:
        if began <= click.started < ended:
            stale.append(next((at for at, turn in shown[table] if turn >= number + 2), float("inf")) - click.started)
            notice += [offered[table, number + 1] - click.started] if (table, number + 1) in offered else []
    return stale, notice


async def measure(folder: Path):
    async with hosted(folder, prepare=with_tables(TABLES), PAWLOR_REQUESTS_PER_SECOND="47") as host:
        server = host.server
        server.faults.rate_limits, server.faults.latency = True, 0.05
        await until(lambda: not host.query(outbox.all_owed), 120)
        async with Crowd(server, THINKING) as crowd:
            await asyncio.sleep(10)
            began = time.monotonic()
            await asyncio.sleep(SECONDS)
            ended = time.monotonic()
            await asyncio.sleep(TAIL)
        requests = [request for request in limited(server.requests) if began <= request.at < ended]
        acks = [click.ack for _, click in crowd.clicks if click.ack is not None]
        stale, notice = delays(crowd, began, ended)
        drawn = [bool(message.files) for message, at in crowd.shown_at.items() if began <= at < ended and message.text]
        used = sum(request.status != 429 for request in requests) / (50 * (ended - began))
        print(f"Allowed requests used: {used:.1%} (at least 90 %)")
        print(f"Answered 429: {sum(r.status == 429 for r in requests) / len(requests):.2%} (under 1 %)")
        print(f"Moves a second: {len(stale) / (ended - began):.1f}; with a picture: {statistics.fmean(drawn):.0%}")
        print(f"Turn notice: median {statistics.median(notice):.1f} s, longest {max(notice):.1f} s")
        print(f"Table stale: median {statistics.median(stale):.1f} s, longest {max(stale):.1f} s (at most 30 s)")
        p99, missed = statistics.quantiles(acks, n=100)[98] * 1000, len(crowd.clicks) - len(acks)
        print(f"Acknowledgement: p99 {p99:.0f} ms (under 500), {missed} missed")
        host.assert_clean()
