import json

import pytest

from tests.cli import pawlor
from tests.parlour import ANA, BEN


def test_a_missing_token_gets_two_lines(tmp_path):
    result = pawlor(tmp_path, "run")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 2)
    assert "DISCORD_TOKEN" in result.stderr


async def test_tables_lists_every_table_beside_a_running_bot(parlour, tmp_path):
    await parlour.open(ANA)
    mover = await parlour.mover(await parlour.start(ANA, BEN))
    assert json.loads(pawlor(tmp_path, "tables", "--json", PAWLOR_DATABASE=parlour.store.path).stdout) == [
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
    options = ["--players", "random,random,random,random", "--games", 1000, "--seed", 1, "--rules", rules, "--json"]
    tally = json.loads(pawlor(tmp_path, "simulate", game, *options).stdout)
    assert tally["mean_turns"] == pytest.approx(mean, abs=3.5 * spread / 1000**0.5)
    assert sum(tally["wins_by_seat"]) == pytest.approx(1)


def test_simulate_names_a_bad_player(tmp_path):
    result = pawlor(tmp_path, "simulate", "mascotas", "--players", "easy,clever")
    assert result.returncode == 1
    assert "'clever'" in result.stderr


@pytest.mark.parametrize(("game", "where"), [("mascotas", "--no-dm"), ("diggity-dogs", "--dm")])
def test_the_demo_plays_a_whole_game_when_nobody_is_at_the_keyboard(tmp_path, game, where):
    result = pawlor(tmp_path, "demo", "--game", game, where)
    assert (result.returncode, result.stderr) == (0, "")
    assert "has been restarted" in result.stdout
    assert "The game finished" in result.stdout


def test_the_demo_shows_a_tournament(tmp_path):
    result = pawlor(tmp_path, "demo", "--tournament")
    assert (result.returncode, result.stderr) == (0, "")
    assert "wins **Demo Cup**" in result.stdout
