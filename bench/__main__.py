"""Run as `python -m bench [NAME...]`."""

import asyncio
import importlib
import sys
import tempfile
from pathlib import Path

BENCHMARKS = (
    "requests",
    "live",
    "lobbies",
    "load",
    "start",
    "stalls",
    "throughput",
    "referee",
    "scale",
    "memory",
    "soak",
    "history",
    "matching",
    "pictures",
    "seating",
    "titles",
    "ratings",
    "reviews",
    "ladder",
    "habits",
    "day",
    "cup",
    "season",
)

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        if name not in BENCHMARKS:
            sys.exit(f"There is no benchmark called {name!r}. Choose from: {', '.join(BENCHMARKS)}.")
        module = importlib.import_module(f"bench.{name}")
        print(f"\n{name}: {module.__doc__.splitlines()[0]}", flush=True)
        with tempfile.TemporaryDirectory(prefix="pawlor-bench-") as folder:
            asyncio.run(module.measure(Path(folder)))
