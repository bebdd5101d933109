"""The crash campaign, with a restore after every sixth kill. Run as `python -m bench.crash [KILLS] [SEED]`."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from tests.process.campaign import run_campaign

if __name__ == "__main__":
    kills, seed = [*map(int, sys.argv[1:]), *(1000, 1)[len(sys.argv) - 1 :]]
    folder = Path(tempfile.mkdtemp(prefix="pawlor-crash-"))
    print(f"If a check fails, its databases stay in {folder}", flush=True)
    report = asyncio.run(run_campaign(folder, kills, seed))
    for name, count in report.items():
        print(f"{name}: {count}")
    print("Never happened:", ", ".join(name for name, count in report.items() if not count) or "nothing")
    shutil.rmtree(folder)
    print("Every check held.")
