"""Watches the memory of every process that this one has started, and kills them past a cap (Linux only)."""

import os
import re
import signal
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

INTERVAL = 0.025
ROLES = {b"bot.pictures.decoder": "decoder", b"multiprocessing": "workers"}


@dataclass
class Peak:
    """In megabytes."""

    pss: float = 0
    rss: float = 0  # Counts a shared library once for each process, so it is more than the truth.
    parts: dict = field(default_factory=dict)

    def __str__(self):
        parts = ", ".join(f"{role} {size:.0f}" for role, size in self.parts.items())
        return f"{self.pss:.0f} MB ({parts})"


def descendants(pid):
    found = []
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, children.read_text().split())
    return [each for child in found for each in (child, *descendants(child))]


def is_reviewer(pid):
    """Of the workers, only the one for reviews has a lower priority than we do."""
    return os.getpriority(os.PRIO_PROCESS, pid) > os.getpriority(os.PRIO_PROCESS, 0)


def sample():
    now, has_bot = Peak(), False
    for pid in descendants(os.getpid()):
        with suppress(OSError):  # It has just ended.
            command = Path(f"/proc/{pid}/cmdline").read_bytes()
            role = next((role for mark, role in ROLES.items() if mark in command), "bot")
            if role == "bot" and has_bot:  # A child shares the bot's very memory until it starts its own program.
                continue
            has_bot = True
            if role == "workers" and is_reviewer(pid):
                role = "reviewer"
            sizes = dict(re.findall(r"^(Rss|Pss): +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M))
            pss = int(sizes.get("Pss", 0)) / 1024
            now.pss += pss
            now.rss += int(sizes.get("Rss", 0)) / 1024
            now.parts[role] = now.parts.get(role, 0) + pss
    return now


class Watch:
    def __init__(self, cap):
        self.cap, self.peaks = cap, [Peak()]
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()
        highest = self.highest
        assert highest.pss > 0, "No process was seen"
        assert highest.pss <= self.cap, f"Killed at {highest.pss:.0f} MB, over the cap of {self.cap}: {highest.parts}"

    @property
    def highest(self):
        return max(self.peaks, key=lambda peak: peak.pss)

    def lap(self):
        """The peak since the last lap."""
        self.peaks.append(Peak())
        return self.peaks[-2]

    def _watch(self):
        while not self._done.wait(INTERVAL):
            now = sample()
            self.peaks[-1] = max(self.peaks[-1], now, key=lambda peak: peak.pss)
            if now.pss > self.cap:
                for pid in descendants(os.getpid()):
                    with suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)
                return
