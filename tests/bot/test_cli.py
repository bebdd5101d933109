"""The `pawlor` command: `run` without a token, `tables`, `simulate` and `demo`."""

import json
import logging
import sys

import pytest

from bot import cli
from tests.cli import pawlor, pawlor_from_cold
from tests.depth import depth
from tests.parlour import ANA, BEN
from tests.process.demo import fork_the_demos_bot


def test_a_missing_token_gets_two_lines(tmp_path):
    result = pawlor_from_cold(tmp_path, "run")
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 2
    assert "DISCORD_TOKEN" in result.stderr


async def test_tables_lists_every_table_beside_a_running_bot(parlour, tmp_path):
    await parlour.open(ANA)
    mover = await parlour.mover(await parlour.start(ANA, BEN))
    result = pawlor_from_cold(tmp_path, "tables", "--json", PAWLOR_DATABASE=parlour.store.path)
    assert json.loads(result.stdout) == [
        {"id": 1, "game": "mascotas", "status": "lobby", "moves": 0, "waiting_for": None},
        {"id": 2, "game": "mascotas", "status": "playing", "moves": 0, "waiting_for": str(mover.id)},
    ]


@pytest.mark.parametrize(
    ("game", "rules", "mean", "spread"),
    [
        ("mascotas", "standard", 47.4, 17.3),
        ("mascotas", "beginner", 32.3, 10.1),
        ("diggity-dogs", "standard", 54.4, 21.0),
    ],
)
def test_simulate_agrees_with_the_reference_figures(tmp_path, game, rules, mean, spread):
    games = depth(250, in_full=1000)
    options = ["--players", "random,random,random,random", "--games", games, "--seed", 1, "--rules", rules, "--json"]
    tally = json.loads(pawlor(tmp_path, "simulate", game, *options).stdout)
    assert tally["mean_turns"] == pytest.approx(mean, abs=3.5 * spread / games**0.5)
    assert sum(tally["wins_by_seat"]) == pytest.approx(1)


def test_simulate_names_a_bad_player(tmp_path):
    result = pawlor_from_cold(tmp_path, "simulate", "mascotas", "--players", "easy,clever")
    assert result.returncode == 1
    assert "'clever'" in result.stderr


@pytest.fixture
def demo(monkeypatch, capfd, caplog):
    """Runs `pawlor demo` in this process, with no terminal, and returns what it printed. Its bot is a process still."""
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr("bot.cli.demo.start_logging", lambda level: None)  # It would outlast the test.

    def demo(*args):
        status = cli.main(["demo", *args])
        printed = capfd.readouterr()
        assert printed.err == ""
        assert [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING] == []
        assert status == 0
        return printed.out

    return demo


@pytest.mark.parametrize(("game", "where"), [("mascotas", "--no-dm"), ("diggity-dogs", "--dm")])
def test_the_demo_plays_a_whole_game_when_nobody_is_at_the_keyboard(demo, monkeypatch, game, where):
    fork_the_demos_bot(monkeypatch)
    printed = demo("--game", game, where)
    assert "has been restarted" in printed
    assert "The game finished" in printed


def test_the_demo_shows_a_tournament(demo, monkeypatch):
    fork_the_demos_bot(monkeypatch, "tests.process.nearly_won:main")
    shown = demo("--tournament")
    assert "The final of **Demo Cup**" in shown
    assert "wins **Demo Cup**" in shown
    assert "Called it" in shown
