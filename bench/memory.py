"""The whole process tree under a cap, with 200 busy tables, `hard` on both workers and the worst uploads."""

import asyncio
import os
import time
from pathlib import Path

from bench.load import TABLES, THINKING
from bench.process_tree import Watch
from bench.tables import with_tables
from bench.worst_photos import TAKEN, worst_photos
from bot.pictures.photo_queue import MOST_PHOTOS
from bot.runtime.workers import MOST_WORKERS
from db import outbox
from tests.helpers import until
from tests.process.crowd import Crowd
from tests.process.host import hosted

CAP = int(os.environ.get("MEMORY_CAP", "512"))  # What docs/hosting.md asks for.
WARM_UP = int(os.environ.get("MEMORY_WARM_UP", "300"))  # Seconds, in which the bot's caches fill.
BETWEEN_HARD_GAMES, FLOOD = 5, 30


async def keep_hard_busy(host):
    """Keeps dealing games of one person against three of `hard`."""
    while True:
        user = host.server.add_user("Solo")
        await user.slash(user.dm, "play", game="mascotas", computers=3, level="hard")
        await asyncio.sleep(BETWEEN_HARD_GAMES)


async def answer_to(host, file):
    sent = await host.server.add_user("Owner").slash(host.channel, "custom dog", name=TAKEN, over="lola", photo=file)
    return await host.until(lambda: "".join(message.text for message in sent.messages), 180)


def report(name, peak):
    parts = ", ".join(f"{role} {size:.0f}" for role, size in peak.parts.items())
    print(f"{name}: {peak.pss:.0f} MB ({parts})", flush=True)


async def upload_each(host, watch, photos):
    for name, data, expected in photos:
        began = time.monotonic()
        answer = await answer_to(host, host.server.upload("photo", data))
        assert expected in answer, f"{name}: {answer}"
        outcome = "taken" if expected == TAKEN else "refused"
        report(f"{name}, {len(data) / 1024:,.0f} kB, {outcome} in {time.monotonic() - began:.1f} s", watch.lap())


async def flood(host, watch, data):
    file = host.server.upload("photo", data)
    answers = await asyncio.gather(*(answer_to(host, file) for _ in range(FLOOD)))
    taken, turned_away = (sum(words in answer for answer in answers) for words in (TAKEN, "too many photos"))
    assert taken >= MOST_PHOTOS
    assert taken + turned_away == FLOOD, answers
    report(f"{FLOOD} of 25 MB at once, {taken} taken and {turned_away} told to try again", watch.lap())


async def measure(folder: Path):
    photos = list(worst_photos())
    settings = {"entry": "bench.large_host:run", "PAWLOR_REQUESTS_PER_SECOND": "47"}
    async with hosted(folder, prepare=with_tables(TABLES), **settings) as host:
        host.server.faults.rate_limits, host.server.faults.latency = True, 0.05
        with Watch(CAP) as watch:
            await until(lambda: not host.query(outbox.all_owed), 180)
            async with Crowd(host.server, THINKING) as crowd:
                crowd.spawn(keep_hard_busy(host))
                await asyncio.sleep(WARM_UP)
                report(f"Before any upload, after {len(crowd.clicks):,} moves", watch.lap())
                moves_before = len(crowd.clicks)
                assert len(host.bot.workers) == MOST_WORKERS
                await upload_each(host, watch, photos)
                await flood(host, watch, photos[1][1])
        print(f"Peak: {watch.highest.pss:.0f} MB of PSS (at most {CAP}); RSS then summed to {watch.highest.rss:.0f} MB")
        print(f"Moves during the uploads: {len(crowd.clicks) - moves_before:,}")
        assert "hard computer could not move" not in host.bot.log
        host.assert_clean()
