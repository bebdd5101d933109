"""Live tables that all come through their lobbies at once, and are played from the channel."""

import asyncio
import statistics
from pathlib import Path

from bench.live import THINKING
from bench.load import delays
from bench.tables import limited
from bot.demo.standin.model import now
from tests.helpers import moves_on
from tests.process.crowd import ChannelCrowd
from tests.process.host import hosted

FIRST, SECONDS, TAIL = 60, 45, 20
SERVERS = 4  # One may have only 200 lobbies.


async def play(server, parties):
    """From the first `/play`. Returns the crowd, and when it began."""
    server.faults.rate_limits, server.faults.latency = True, 0.05
    async with ChannelCrowd(server, THINKING) as crowd:
        started = now()
        for channel, users in parties:
            crowd.spawn(crowd.gather(channel, users))
        await asyncio.sleep(FIRST + SECONDS + TAIL)
    return crowd, started


def _spread(seconds):
    p99 = statistics.quantiles(seconds, n=100, method="inclusive")[98]
    return f"median {statistics.median(seconds):.2f} s, p99 {p99:.2f} s (under 1), longest {max(seconds):.1f} s"


def report(server, crowd, started):
    crowd.clicks = [*dict(reversed(crowd.clicks)).items()]  # A move is timed from its first tap, not from a repeat.
    print(f"{len(crowd.started_at)} tables began")
    print(f"  From Start to the first turn: {_spread(crowd.first_turns())}")
    for name, began, seconds in (("first", started, FIRST), ("next", started + FIRST, SECONDS)):
        stale, notice = delays(crowd, began, began + seconds)
        print(f"  The {name} {seconds} s, {len(stale)} moves. To the next player's screen: {_spread(notice)}")
        turns = [bool(m.files) for m, at in crowd.shown_at.items() if began <= at < began + seconds and moves_on(m)]
        print(f"    Table stale: at most {max(stale):.1f} s (at most 30); {sum(turns)} of {len(turns)} turns pictured")
    requests = [request for request in server.requests if request.at >= started]
    for name, some in (("all requests", requests), ("the limited ones", limited(requests))):
        print(f"  Answered 429, of {name}: {sum(one.status == 429 for one in some) / len(some):.2%} (under 1 %)")
    taps = [tap for tap in server.interactions.by_token.values() if tap.started < started + FIRST + SECONDS]
    print(f"  Acknowledgements missed: {sum(tap.ack is None for tap in taps)}", flush=True)


async def one_size(folder, count):
    parties = []

    async def prepare(server, _):
        guilds = [server.add_guild() for _ in range(SERVERS)]
        for number in range(count):
            channel = server.add_channel(guild=guilds[number % SERVERS])
            parties.append((channel, [server.add_user(f"Player {seat}") for seat in range(4)]))

    async with hosted(folder, prepare=prepare, PAWLOR_REQUESTS_PER_SECOND="47") as host:
        report(host.server, *await play(host.server, parties))
        host.assert_clean()


async def measure(folder: Path):
    for count in (200, 400):
        (folder / str(count)).mkdir()
        await one_size(folder / str(count), count)
