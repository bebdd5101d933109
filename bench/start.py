"""A 512-player start with threads limited to 50 in 5 minutes, beside another table in the same channel."""

import asyncio
import statistics
import time
from pathlib import Path
from random import Random

from bench.load import turn_shown
from bench.tables import limited
from db import tables, tournaments
from tests.helpers import moves_on, until
from tests.process.host import hosted
from tests.process.organiser import open_tournament

ENTRANTS, WATCHED = 512, 150


async def keep_playing(host, table_message, dice, stale):
    """The other table moves every few seconds, and notes how long its message took to show each move."""
    while not host.table().ended_at:
        turn, began = host.table().moves, time.monotonic()
        await host.play_turn(dice)
        await until(lambda turn=turn: host.table().moves > turn)
        await until(lambda turn=turn: turn_shown(host.server.latest(table_message))[1] > turn + 1, 600)
        stale.append(time.monotonic() - began)
        await asyncio.sleep(5)


async def measure(folder: Path):
    async with hosted(folder, PAWLOR_REQUESTS_PER_SECOND="47") as host:
        server, stale = host.server, []
        other = await host.start_game([server.add_user(f"Other {n}") for n in range(4)], rules="tense")
        server.faults.rate_limits, server.faults.latency, server.faults.threads = True, 0.05, (50, 300)
        users = [server.add_user(f"P{n}") for n in range(ENTRANTS)]
        await open_tournament(host, users, game="mascotas", pace="live", turn_time="10m")
        await until(lambda: host.query(tournaments.get, 1).round)
        began = time.monotonic() - (time.time() - host.query(tournaments.get, 1).round_began)
        playing = asyncio.create_task(keep_playing(host, other, Random(0), stale))
        await asyncio.sleep(WATCHED)
        if not playing.cancel():
            playing.result()  # Raises whatever stopped it early.

        first = {}
        for message in server.history:
            if message.channel.recipient and moves_on(message, "more:"):  # Every hand has that button.
                first.setdefault(message.channel.recipient, server.posted_at[str(message.id)] - began)
        waits = [first.get(user, float("inf")) for user in users]
        dealt = [table for table in host.query(tables.open_in, host.channel.guild.id) if table.tournament_id]
        banks = {player.bank for table in dealt for player in table.players}
        print(f"Cards: median {statistics.median(waits):.1f} s, last {max(waits):.1f} s after the start (at most 60)")
        whole = host.query(tournaments.get, 1).round_time / 4
        print(f"Banks at {len(dealt)} tables: {min(banks):.0f} to {max(banks):.0f} s (a whole one is {whole:.0f})")
        print(f"The other table, over {len(stale)} moves: at most {max(stale):.1f} s stale (at most 30)")
        refused = sum(request.status == 429 for request in limited(server.requests))
        print(f"Threads so far: {len(server.threads(host.channel))}; requests answered 429: {refused}")
        host.assert_clean()
