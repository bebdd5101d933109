"""The whole process tree under a cap, with busy tables, `hard` on both workers and the worst uploads."""

import asyncio
import os
import time
from pathlib import Path

from bench import load
from bench.process_tree import Watch
from bench.tables import with_tables
from bench.worst_photos import TAKEN, worst_photos
from bot.pictures.photo_queue import MOST_PHOTOS
from bot.runtime.caller import Caller
from bot.runtime.store import Store
from bot.runtime.workers import MOST_WORKERS
from bot.services.lobbies import dealing, opening
from bot.services.lobbies.options import TableOptions
from bot.services.upkeep import damage, deliveries
from db import outbox
from tests.helpers import moves_on, until
from tests.process.crowd import Crowd
from tests.process.host import hosted

CAP = int(os.environ.get("MEMORY_CAP", "512"))  # What docs/hosting.md asks for.
WARM_UP = int(os.environ.get("MEMORY_WARM_UP", "300"))  # Seconds, in which the bot's caches fill.
TABLES = int(os.environ.get("MEMORY_TABLES", load.TABLES))
HARD_TABLES, FLOOD = 20, 30


class FileData(bytes):
    """The stand-in describes each option that it checks, and spelling out 25 MB would stall it for a second."""

    def __repr__(self):
        return f"<{len(self)} bytes>"


class Regulars(Crowd):
    """They press Rematch, since the first games are over before the uploads begin."""

    def look_at(self, message):
        super().look_at(message)
        user = message.channel.recipient
        for control in moves_on(message, "rematch:")[:1] if user else []:
            if (asked := (user.id, control.custom_id)) not in self._started:
                self._started.add(asked)
                self.spawn(user.click(message, control))


def deal_against_hard(tx, caller):
    table = opening.open_table(tx, caller, TableOptions("mascotas", computers=3, level="hard"))
    dealing.start(tx, caller, table.id)


async def prepare(server, database):
    await with_tables(TABLES)(server, database)
    store = Store(database, time.time, damage.put_aside)
    await store.open()
    for _ in range(HARD_TABLES):
        user, channel = server.add_user("Solo"), server.add_channel()
        caller = Caller(user.id, user.name, guild_id=channel.guild.id, channel_id=channel.id)
        await store.write(deal_against_hard, caller)
        await store.write(deliveries.remember_dm, user.id, user.dm.id)
    await store.close()


def thinking_time(host):
    """The processor seconds that the workers have used."""
    ticks = (Path(f"/proc/{pid}/stat").read_text().split()[13:15] for pid in host.bot.workers)
    return sum(int(user) + int(system) for user, system in ticks) / os.sysconf("SC_CLK_TCK")


async def answer_to(host, file):
    sent = await host.server.add_user("Owner").slash(host.channel, "custom dog", name=TAKEN, over="lola", photo=file)
    assert sent.ack is not None, "The bot is overloaded. Try fewer MEMORY_TABLES."
    return await host.until(lambda: "".join(message.text for message in sent.messages), 180)


def report(name, peak):
    parts = ", ".join(f"{role} {size:.0f}" for role, size in peak.parts.items())
    print(f"{name}: {peak.pss:.0f} MB ({parts})", flush=True)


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
    settings = {"entry": "bench.large_host:run", "PAWLOR_REQUESTS_PER_SECOND": "47"}
    async with hosted(folder, prepare=prepare, **settings) as host:
        host.server.faults.rate_limits, host.server.faults.latency = True, 0.05
        with Watch(CAP) as watch:
            await until(lambda: not host.query(outbox.all_owed), 180)
            async with Regulars(host.server, load.THINKING) as crowd:
                await asyncio.sleep(WARM_UP)
                report(f"Before any upload, after {len(crowd.clicks):,} moves", watch.lap())
                moves_before, thought_before = len(crowd.clicks), thinking_time(host)
                assert len(host.bot.workers) == MOST_WORKERS
                await upload_each(host, watch, photos)
                await flood(host, watch, photos[1][1])
        print(f"Peak: {watch.highest.pss:.0f} MB of PSS (at most {CAP}); RSS then summed to {watch.highest.rss:.0f} MB")
        moves, thought = len(crowd.clicks) - moves_before, thinking_time(host) - thought_before
        print(f"During the uploads people made {moves:,} moves, and `hard` thought for {thought:.0f} s")
        assert moves > TABLES
        assert thought > 0
        assert "hard computer could not choose a move" not in host.bot.log
        host.assert_clean()
