"""Every process under a cap, with busy tables, `hard` on both workers, reviews on the third and the worst uploads."""

import asyncio
import os
import time
from contextlib import suppress
from pathlib import Path

from bench import load
from bench.busy_host import Regulars, busy_host
from bench.process_tree import Watch
from bench.worst_photos import TAKEN, worst_photos
from bot.pictures.photo_queue import MOST_PHOTOS
from bot.runtime.workers import MOST_WORKERS
from db import outbox
from tests.helpers import until

CAP = int(os.environ.get("MEMORY_CAP", "512"))  # The least that docs/hosting.md allows.
WARM_UP = int(os.environ.get("MEMORY_WARM_UP", "300"))  # Seconds, in which the bot's caches fill.
TABLES = int(os.environ.get("MEMORY_TABLES", load.TABLES))
FLOOD = 30


class FileData(bytes):
    """The stand-in describes each option that it checks, and spelling out 25 MB would stall it for a second."""

    def __repr__(self):
        return f"<{len(self)} bytes>"


def thinking_time(workers):
    """The processor seconds that `hard`'s workers have used."""
    ticks = (Path(f"/proc/{pid}/stat").read_text().split()[13:15] for pid in workers)
    return sum(int(user) + int(system) for user, system in ticks) / os.sysconf("SC_CLK_TCK")


async def answer_to(host, file):
    sent = await host.server.add_user("Owner").slash(host.channel, "custom dog", name=TAKEN, over="lola", photo=file)
    assert sent.ack is not None, "The bot is overloaded. Try fewer MEMORY_TABLES."
    return await host.until(lambda: "".join(message.text for message in sent.messages), 180)


def report(name, peak):
    print(f"{name}: {peak}", flush=True)


async def start_reviews(host, crowd):
    """It waits for the first, by which their worker has its full size. On busy cores that may never be finished."""
    crowd.spawn(crowd.keep_reviewing())
    with suppress(TimeoutError):
        await host.until(lambda: crowd.reviews_shown, 90)


async def upload_each(host, watch, photos):
    for name, data, expected in photos:
        began = time.monotonic()
        answer = await answer_to(host, host.server.upload("photo", FileData(data)))
        assert expected in answer, f"{name}: {answer}"
        outcome = "taken" if expected == TAKEN else "refused"
        report(f"{name}, {len(data) / 1024:,.0f} kB, {outcome} in {time.monotonic() - began:.1f} s", watch.lap())


async def flood(host, watch, data):
    file = host.server.upload("photo", FileData(data))
    answers = await asyncio.gather(*(answer_to(host, file) for _ in range(FLOOD)))
    taken, turned_away = (sum(words in answer for answer in answers) for words in (TAKEN, "too many photos"))
    assert taken >= MOST_PHOTOS
    assert taken + turned_away == FLOOD, answers
    report(f"{FLOOD} of 25 MB at once, {taken} taken and {turned_away} told to try again", watch.lap())


async def measure(folder: Path):
    photos = list(worst_photos())
    async with busy_host(folder, TABLES, PAWLOR_REQUESTS_PER_SECOND="47") as host:
        host.server.faults.rate_limits, host.server.faults.latency = True, 0.05
        with Watch(CAP) as watch:
            await until(lambda: not host.query(outbox.all_owed), 180)
            async with Regulars(host.server, load.THINKING) as crowd:
                await asyncio.sleep(WARM_UP)
                report(f"Before any upload, after {len(crowd.clicks):,} moves", watch.lap())
                thinkers = host.bot.workers
                assert len(thinkers) == MOST_WORKERS
                await start_reviews(host, crowd)
                report(f"With reviews too, {crowd.reviews_shown} shown", watch.lap())
                moves_before, thought_before = len(crowd.clicks), thinking_time(thinkers)
                await upload_each(host, watch, photos)
                await flood(host, watch, photos[1][1])
        print(f"Peak: {watch.highest.pss:.0f} MB of PSS (at most {CAP}); RSS then summed to {watch.highest.rss:.0f} MB")
        moves, thought = len(crowd.clicks) - moves_before, thinking_time(thinkers) - thought_before
        print(f"During the uploads people made {moves:,} moves, and `hard` thought for {thought:.0f} s")
        assert "reviewer" in watch.highest.parts, "The peak lacks the reviews' worker."
        assert moves > TABLES
        assert thought > 0
        assert "hard computer could not choose a move" not in host.bot.log
        host.assert_clean()
