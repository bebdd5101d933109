"""Where memory levels off: every process, each minute, under steady play with pictures, `hard` and reviews."""

import asyncio
import os
from pathlib import Path
from statistics import fmean

from bench.busy_host import Regulars, busy_host
from bench.process_tree import Watch
from tests.helpers import moves_on

LAPS = int(os.environ.get("SOAK_MINUTES", "24"))  # Tokens pile up for 15 minutes, so the last third comes after that.
LAP_SECONDS, TABLES, CAP = 60, 200, 1024
THINKING = (5, 15)  # Slow enough to leave two cores time for pictures, without which their caches would stay empty.
LEVEL = 0.02  # How near a minute's peak must be to where memory ends up.


def levelling(sizes):
    """The mean of the last third, and the minute from which memory stays near it, if it did throughout that third."""
    last_third = sizes[-max(len(sizes) // 3, 1) :]
    level = fmean(last_third)
    unsettled = max((lap for lap, size in enumerate(sizes, 1) if abs(size - level) > LEVEL * level), default=0)
    return level, unsettled + 1 if unsettled <= len(sizes) - len(last_third) else None


async def measure(folder: Path):
    sizes = []
    async with busy_host(folder, TABLES) as host:
        with Watch(CAP) as watch:
            async with Regulars(host.server, THINKING) as crowd:
                crowd.spawn(crowd.keep_reviewing())
                for lap in range(1, LAPS + 1):
                    await asyncio.sleep(LAP_SECONDS)
                    peak = watch.lap()
                    sizes.append(peak.pss)
                    bot_alone = f"the bot's own RSS is {host.bot.rss / 1e6:.0f} MB"
                    print(f"Minute {lap}, {len(crowd.answered):,} moves: {peak}; {bot_alone}", flush=True)
        turns = [bool(message.files) for message in crowd.shown_at if moves_on(message)]
        print(f"{fmean(turns):.0%} of turns had a picture, and {crowd.reviews_shown} reviews were shown")
        level, since = levelling(sizes)
        verdict = f"within {LEVEL:.0%} of that from minute {since}" if since else "and not yet level"
        print(f"PSS of every process: {level:.0f} MB over the last third, {verdict}; at most {max(sizes):.0f} MB")
        assert "reviewer" in watch.highest.parts, "The peak lacks the reviews' worker."
        host.forgive_lateness()
        host.assert_clean()
