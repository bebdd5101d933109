"""Time zones come from the `tzdata` package, whatever the host has."""

import subprocess
import sys
from datetime import UTC, date, datetime
from importlib.resources import files

import pytest

from bot.runtime.workers import WorkerPool
from engine.clock import day_begins
from tests.helpers import ROOT

OFFSETS = """
from datetime import datetime
from zoneinfo import ZoneInfo
print(f"{datetime(2026, 1, 1, tzinfo=ZoneInfo('Europe/Madrid')):%z}")
from engine.clock import zone_named
print(f"{datetime(2026, 1, 1, tzinfo=zone_named('Europe/Madrid')):%z}")
"""


@pytest.fixture(autouse=True)
def host_puts_madrid_in_japan(tmp_path, monkeypatch):
    (tmp_path / "Europe").mkdir()
    (tmp_path / "Europe" / "Madrid").write_bytes((files("tzdata") / "zoneinfo" / "Asia" / "Tokyo").read_bytes())
    monkeypatch.setenv("PYTHONTZPATH", str(tmp_path))


def test_the_hosts_zone_is_ignored_even_if_a_library_has_already_read_it():
    shown = subprocess.run([sys.executable, "-c", OFFSETS], cwd=ROOT, capture_output=True, text=True, check=True)
    the_hosts, ours = shown.stdout.split()
    assert the_hosts == "+0900"
    assert ours == "+0100"


async def test_a_worker_ignores_it_too():
    workers = WorkerPool()
    try:
        midnight = await workers.run(day_begins, date(2026, 1, 1).toordinal(), "Europe/Madrid")
    finally:
        workers.close()
    assert datetime.fromtimestamp(midnight, UTC) == datetime(2025, 12, 31, 23, tzinfo=UTC)
