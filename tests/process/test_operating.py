import asyncio
import os
import resource
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from random import Random

import aiohttp
import pytest

from tests.helpers import ROOT, until
from tests.process.forks import ForkedBot
from tests.process.host import hosted


@contextmanager
def locked(host):
    with closing(sqlite3.connect(host.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(host):
    """No file of the bot's may grow past its first kilobyte."""
    pid = host.bot._process.pid
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1024, before[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(
    "trouble", [locked, pytest.param(full_disk, marks=pytest.mark.skipif(sys.platform != "linux", reason="prlimit"))]
)
async def test_a_database_that_takes_no_writes_refuses_the_move_and_recovers(host, trouble):
    await host.start_game([host.server.add_user(name) for name in ("Ana", "Ben")])
    await host.turn()
    await host.delivered()
    with trouble(host):
        click = await host.play_turn(Random(0))
        await until(lambda: any("nothing has changed" in message.text for message in click.messages))
    assert host.table().moves == 0
    await host.server.settle(200)
    await host.play_turn(Random(0))
    await until(lambda: host.table().moves == 1)
    host.assert_clean()


async def test_a_second_bot_on_the_same_file_is_refused_before_it_connects(host, tmp_path):
    second = ForkedBot(host.server, "bot.cli:main", "run", env={"PAWLOR_DATABASE": "./pawlor.db"}, cwd=tmp_path)
    with pytest.raises(RuntimeError, match="already running"):
        await second.start()
    assert host.server.counts["GET /users/@me"] == 1


async def test_a_channel_that_hangs_delays_no_other(host):
    other, users = host.server.add_channel("other"), [host.server.add_user(f"P{n}") for n in range(4)]
    await host.start_game(users[:2])
    await host.delivered()
    await host.restart()  # With no tap's token left, the table is edited through its channel.
    hung = host.server.faults.inject(f"PATCH /channels/{host.channel.id}/*", "hang", times=100)
    await host.play_turn(Random(0), 1)
    await until(hung.hit.is_set)
    table = await host.start_game(users[2:], channel=other)
    for _ in range(2):
        await host.play_turn(Random(0), 1)
        await host.play_turn(Random(0), 2)
    await until(lambda: "turn 3" in host.server.latest(table).text)


async def test_two_shards_with_health_and_metrics_on_loopback(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {"PAWLOR_HEALTH_PORT": str(port), "PAWLOR_PICTURES": "off"}
    async with hosted(tmp_path, shards=2, process=ForkedBot, **settings) as host, aiohttp.ClientSession() as web:
        await host.start_game([host.server.add_user(name) for name in ("Ana", "Ben")])
        await host.play_turn(Random(0))
        await host.turn()
        await host.delivered()
        assert (await web.get(f"http://127.0.0.1:{port}/health")).status == 200
        assert "pawlor_moves_total 1.0" in await (await web.get(f"http://127.0.0.1:{port}/metrics")).text()
        await host.server.gateway.drop(resumable=False)
        async with asyncio.timeout(30):
            while (status := (await web.get(f"http://127.0.0.1:{port}/health")).status) == 200:
                await asyncio.sleep(0.02)
        assert status == 503


def test_the_container_waits_after_a_failure_before_it_lets_docker_restart_it(tmp_path):
    for name, body in (("pawlor", "exit 3"), ("sleep", 'echo "slept $1"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(["sh", ROOT / "deploy" / "run-patiently"], env=env, capture_output=True, text=True)
    assert result.returncode == 3
    assert result.stdout == "slept 300\n"
