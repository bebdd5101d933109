"""Moves a second with limits and pictures off, beside a bare discord.py bot."""

import json
import statistics
import time
from pathlib import Path

from bench.tables import limited, with_tables
from db import outbox
from engine.clock import Pace
from tests.helpers import moves_on, until
from tests.process.crowd import Crowd
from tests.process.host import hosted

TABLES, WARM_UP, MOVES, ROUNDS = 60, 360, 1000, 5


async def rate(server):
    async with Crowd(server) as crowd:
        await until(lambda: len(crowd.answered) >= WARM_UP)
        began, moves, requests = time.monotonic(), len(crowd.answered), len(server.requests)
        await until(lambda: len(crowd.answered) >= WARM_UP + MOVES, 30)
        moves = len(crowd.answered) - moves
        made = server.requests[requests:]
        return moves / (time.monotonic() - began), len(made) / moves, len(limited(made)) / moves


def typical(messages):
    """The message of median size."""
    message = sorted(messages, key=lambda m: len(m.text) + len(str(m.components)))[len(messages) // 2]
    return {"content": message.content, "components": message.components}


async def one_round(folder):
    async with hosted(folder, prepare=with_tables(TABLES, Pace.LIVE), PAWLOR_PICTURES="off") as host:
        await until(lambda: not host.query(outbox.all_owed))
        ours, history, emojis = await rate(host.server), host.server.history, host.server.emojis
    samples = {
        "turn": typical([message for message in history if moves_on(message)]),
        "waiting": typical([message for message in history if moves_on(message, "planner:")]),
        "table": typical([message for message in history if message.channel.guild and "to play" in message.content]),
    }

    async def prepare(server, _):
        server.emojis = emojis  # The samples' controls wear them.
        places = [
            {"channel": server.add_channel().id, "dms": [server.add_user("P").dm.id for _ in range(4)]}
            for _ in range(TABLES)
        ]
        (folder / "bare.json").write_text(
            json.dumps({**samples, "tables": places, "table_edits": ours[2], "other_edits": ours[1] - ours[2] - 2})
        )

    async with hosted(folder, prepare=prepare, entry="bench.bare:main") as host:
        return ours, await rate(host.server)


async def measure(folder: Path):
    ratios = []
    for number in range(ROUNDS):
        (folder / str(number)).mkdir()
        (ours, our_requests, _), (bare, bare_requests, _) = await one_round(folder / str(number))
        ratios.append(ours / bare)
        print(
            f"Pawlor {ours:.0f} moves/s at {our_requests:.2f} requests each; bare {bare:.0f} at {bare_requests:.2f}",
            flush=True,
        )
    print(f"Median ratio: {statistics.median(ratios):.2f} (at least 0.8)")
