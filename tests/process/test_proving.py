"""`pawlor setup`, `invite` and `doctor`, and how `run` starts and stops, against the stand-in."""

import asyncio
import os
import pty
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from bot.cli.samples import samples
from bot.cli.setup import _wants_chat_games, invite
from bot.delivery.installing import PERMISSIONS, invite_link
from bot.demo.standin import BotProcess, Server
from db.schema import migrate
from tests.helpers import ROOT, until
from tests.process.forks import ForkedBot


def command(server, folder, *args, process=ForkedBot, entry="bot.cli:main", **env):
    return process(server, entry, *map(str, args), env=env, cwd=folder)


async def test_setup_saves_a_working_token_for_its_owner_alone_and_keeps_the_other_settings(tmp_path):
    (tmp_path / ".env").write_bytes("DISCORD_TOKEN=old\r\nPAWLOR_CONTACT=José\r\n".encode("utf-16"))
    async with Server() as server:
        wrong, right = (command(server, tmp_path, "setup", DISCORD_TOKEN="") for _ in range(2))
        assert await wrong.run("wrong-secret\n") == 1
        assert "nothing was saved" in wrong.log
        assert await right.run(f" Bot {server.token}\n") == 0
    assert (tmp_path / ".env").read_text() == f"PAWLOR_CONTACT=José\nDISCORD_TOKEN={server.token}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert f"client_id={server.bot.id}" in right.log
    assert server.token not in right.log
    assert "wrong-secret" not in wrong.log


async def test_setup_makes_add_app_add_the_bot_and_takes_nothing_away(tmp_path):
    for_users = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    add_reactions = 1 << 6
    async with Server() as server:
        server.set_default_install("applications.commands", permissions=add_reactions)
        server.application["integration_types_config"]["1"] = for_users
        assert await command(server, tmp_path, "setup", DISCORD_TOKEN="").run(f"{server.token}\n") == 0
    installs = server.application["integration_types_config"]
    assert installs["0"]["oauth2_install_params"]["scopes"] == ["applications.commands", "bot"]
    assert installs["0"]["oauth2_install_params"]["permissions"] == str(PERMISSIONS.value | add_reactions)
    assert installs["1"] == for_users
    assert server.violations == []


async def test_setup_saves_the_token_even_if_the_default_install_is_refused(tmp_path):
    async with Server() as server:
        server.set_default_install("applications.commands")
        server.faults.inject("PATCH /applications/@me", 50035)
        setup = command(server, tmp_path, "setup", DISCORD_TOKEN="")
        assert await setup.run(f"{server.token}\n") == 0
    assert server.token in (tmp_path / ".env").read_text()
    assert "under Installation" in setup.log
    assert "client_id=" in setup.log


@pytest.mark.parametrize(("flags", "is_public"), [([], True), (["--chat-games"], True), (["--chat-games"], False)])
async def test_a_script_allows_user_installs_only_by_the_flag_and_loses_nothing(tmp_path, flags, is_public):
    async with Server() as server:
        server.set_default_install("applications.commands")
        server.application["bot_public"] = is_public
        setup = command(server, tmp_path, "setup", *flags, DISCORD_TOKEN="")
        assert await setup.run(f"{server.token}\nyes\n") == 0
    installs = server.application["integration_types_config"]
    assert ("1" in installs) == ("integration_type=1" in setup.log) == bool(flags)
    assert ("bot" in installs["0"]["oauth2_install_params"]["scopes"]) == is_public
    assert bool(installs.get("1")) == (is_public and bool(flags))
    assert server.violations == []


async def test_setup_saves_the_token_even_if_user_installs_are_refused(tmp_path):
    async with Server() as server:
        server.faults.inject("PATCH /applications/@me", 50035)
        setup = command(server, tmp_path, "setup", "--chat-games", DISCORD_TOKEN="")
        assert await setup.run(f"{server.token}\n") == 0
    assert server.token in (tmp_path / ".env").read_text()
    assert "Could not allow user installs" in setup.log
    assert "tick User Install" in setup.log


def terminal():
    """Our end, the program's end, and a test of whether it has shown some text."""
    ours, theirs = pty.openpty()
    os.set_blocking(ours, False)
    shown = bytearray()

    def shows(text):
        with suppress(BlockingIOError):
            shown.extend(os.read(ours, 4096))
        return text.encode() in shown

    return ours, theirs, shows


@pytest.mark.parametrize(("typed", "is_wanted"), [("y\n", True), ("\n", False), ("", False)])
def test_setup_asks_a_terminal_about_chat_games_and_takes_silence_for_no(monkeypatch, capsys, typed, is_wanted):
    ours, theirs, _ = terminal()
    os.write(ours, typed.encode())
    monkeypatch.setattr("bot.cli.setup.LONGEST_SILENCE", 5 if typed else 0)
    with os.fdopen(theirs) as keyboard:
        monkeypatch.setattr("sys.stdin", keyboard)
        assert _wants_chat_games() == is_wanted
    assert "[y/N]" in capsys.readouterr().out


@pytest.mark.parametrize("is_allowed", [False, True])
def test_invite_keeps_its_output_to_one_link_and_gives_the_other_beside_it(monkeypatch, tmp_path, capsys, is_allowed):
    application = {"id": "7", "integration_types_config": {"0": {}} | ({"1": {}} if is_allowed else {})}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "any")
    monkeypatch.setattr("bot.cli.setup._with_discord", lambda *_: application)
    invite()
    printed = capsys.readouterr()
    assert printed.out == f"{invite_link(7)}\n"
    assert ("client_id=7&scope=applications.commands&integration_type=1" in printed.err) == is_allowed


async def test_invite_prints_the_link(tmp_path):
    async with Server() as server:
        inviting = command(server, tmp_path, "invite")
        assert await inviting.run() == 0
    assert f"client_id={server.bot.id}" in inviting.log
    assert "permissions=17901692177408" in inviting.log


async def test_run_in_a_terminal_offers_setup_and_does_not_show_the_token(tmp_path):
    ours, theirs, shows = terminal()
    async with Server() as server:
        bot = command(server, tmp_path, "run", process=BotProcess, DISCORD_TOKEN="")
        starting = asyncio.create_task(bot.run(terminal=theirs))
        for prompt, answer in (("[Y/n]", ""), ("will not be shown", server.token)):
            await until(lambda prompt=prompt: shows(prompt))
            os.write(ours, f"{answer}\n".encode())
        await until(server.gateway.ready)
        await bot.stop()
        assert await starting == 0
        assert shows("client_id=")
        assert not shows(server.token)


async def test_setup_in_a_terminal_keeps_the_token_on_enter(tmp_path):
    ours, theirs, shows = terminal()
    async with Server() as server:
        (tmp_path / ".env").write_text(f"DISCORD_TOKEN={server.token}\n")
        setup = command(server, tmp_path, "setup", process=BotProcess, DISCORD_TOKEN="")
        running = asyncio.create_task(setup.run(terminal=theirs))
        for prompt, answer in (("will not be shown", ""), ("[y/N]", "y")):
            await until(lambda prompt=prompt: shows(prompt))
            os.write(ours, f"{answer}\n".encode())
        assert await running == 0
    assert "1" in server.application["integration_types_config"]
    assert server.token in (tmp_path / ".env").read_text()


async def test_doctor_tries_everything_and_leaves_nothing(tmp_path):
    async with Server() as server:
        launch = server.switch_on_activities()
        server.allow_user_installs()
        doctor = command(server, tmp_path, "doctor", "--channel", server.add_channel().id)
        assert await doctor.run() == 0, doctor.log
    assert server.violations == []
    assert server.messages == {}
    assert launch in server.commands[None]
    assert list(tmp_path.iterdir()) == []
    assert [line for line in doctor.log.splitlines()[:-1] if not line.startswith("ok ")] == []
    assert "ok    User installs are allowed" in doctor.log
    assert next(one for one in server.commands[None] if one["name"] == "play")["integration_types"] == [0, 1]
    assert "ok    Optional permission: Create Events is not given" in doctor.log
    assert "ok    Optional permission: Manage Roles is not given" in doctor.log
    assert any("Te toca" in message.content and message.files and message.edits for message in server.history)
    assert {message.channel.recipient for message in server.history} == {None, server.owner}
    assert any(message.channel.parent for message in server.history)


async def test_doctor_gives_discords_reason_for_each_failure(tmp_path):
    async with Server() as server:
        channel, server.owner.dms_open = server.add_channel(), False
        server.deny(channel, "create_public_threads")
        server.application["interactions_endpoint_url"] = "https://example.invalid"
        server.set_default_install("applications.commands")
        server.gateway.member_answers = "empty"
        server.faults.refused_emoji = {"🎞️"}
        server.allow_user_installs()
        server.faults.inject("PUT /applications/*", 50035)
        doctor = command(server, tmp_path, "doctor", "--channel", channel.id, entry="tests.process.few_screens:main")
        assert await doctor.run() == 1
    failures = "\n".join(line for line in doctor.log.splitlines() if line.startswith("FAIL"))
    for reason in ("Endpoint URL", "Create Public Threads", "Missing Permissions", "emoji.name", "code 50007"):
        assert reason in failures
    assert "The default install" in failures
    assert "/play, /privacy" in failures
    assert "Asking who is in the server" in failures


async def test_a_rejected_token_gets_two_lines(tmp_path):
    migrate(tmp_path / "pawlor.db")
    async with Server() as server:
        bot = command(server, tmp_path, "run", DISCORD_TOKEN="wrong-secret")
        assert await bot.run() == 1
    assert len(bot.log.splitlines()) == 2
    assert "rejected the token" in bot.log
    assert "wrong-secret" not in bot.log


async def test_a_refused_registration_says_why(tmp_path):
    async with Server() as server:
        server.faults.inject("PUT /applications/*", 50035)
        bot = command(server, tmp_path, "run")
        assert await bot.run() == 1
    assert "refused to register the slash commands: Invalid Form Body; In content" in bot.log


def test_the_samples_hold_every_kind_of_screen(tmp_path):
    kinds = {
        name
        for file in (ROOT / "bot" / "screens").rglob("*.py")
        for name in re.findall(r"^def (\w+_screen)\([^)]*\) -> Screen", file.read_text("utf-8"), re.MULTILINE)
    }
    called = set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code.co_name))
    try:
        samples(tmp_path / "scratch.db", "en")
    finally:
        sys.setprofile(None)
    assert "hand_screen" in kinds
    assert kinds - called == set()


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
async def test_sigterm_stops_cleanly_even_with_a_frozen_worker(plain_host):
    host = plain_host
    await host.start_game([host.server.add_user("Ana")], computers=1, level="hard", rules="beginner")
    await host.play_turn(Random(0))
    await host.turn()
    (worker,) = host.bot.workers
    os.kill(worker, signal.SIGSTOP)
    await host.play_turn(Random(0))
    await host.server.settle(300)
    assert await host.bot.stop() == 0
    assert "Traceback" not in host.bot.log
    assert not Path(f"/proc/{worker}").exists()
