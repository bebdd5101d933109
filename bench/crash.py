"""The crash campaign, with a restore after every sixth kill. Run as `python -m bench.crash [KILLS] [SEED]`."""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.process.campaign import run_campaign

if __name__ == "__main__":
    kills, seed = [*map(int, sys.argv[1:]), *(1000, 1)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory(prefix="pawlor-crash-") as folder:
        for name, count in asyncio.run(run_campaign(Path(folder), kills, seed)).items():
            print(f"{name}: {count}")
    print("Every check held.")
