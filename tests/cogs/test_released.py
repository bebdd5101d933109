"""What earlier releases offered must still be answered. Add a fixture for each release, and never edit an old one."""

import json
import shutil
from dataclasses import replace
from math import inf
from random import Random

import pytest

from bot.services.tournaments import lookup
from db import series, tournaments
from tests.helpers import ROOT, moves_on
from tests.parlour import ANA, BEN, BOSS, open_parlour, person
from tests.stored import sql

FIXTURES = ROOT / "tests" / "fixtures"
every_release = pytest.mark.parametrize(
    "released", [pytest.param(json.loads(path.read_text()), id=path.stem) for path in FIXTURES.glob("surface-*.json")]
)


def open_copy(fixture, folder):
    return open_parlour(shutil.copy(fixture, folder / "old.db"), members=map(person, range(1, 9)))


@every_release
async def test_every_command_still_takes_whatever_it_took(parlour, released):
    commands = parlour.commands()
    for name, old_options in released["commands"].items():
        options = {option["name"]: option for option in commands[name].get("options", [])}
        required = {option for option in options if options[option].get("required")}
        assert required <= {option for option in old_options if old_options[option]["required"]}, name
        for option, old in old_options.items():
            new = options[option]
            assert new["type"] == old["type"], (name, option)
            if choices := {choice["value"] for choice in new.get("choices", [])}:
                assert set(old["choices"]) <= choices, (name, option)
            for kind in ("value", "length"):
                assert new.get(f"min_{kind}", -inf) <= old.get(f"min_{kind}", -inf), (name, option)
                assert new.get(f"max_{kind}", inf) >= old.get(f"max_{kind}", inf), (name, option)


@every_release
async def test_every_control_already_posted_is_still_understood(tmp_path, released):
    database = FIXTURES / released.get("database", "database-v5.db")
    async with open_copy(database, tmp_path) as parlour:
        await parlour.slash(replace(ANA, guild_id=None), "play", game="mascotas")  # Hint needs a practice game.
        for control_id, values in released["controls"].items():
            answer = await parlour.press(ANA, control_id, *values)
            assert answer.ack is not None, control_id
            assert not {"old-control", "fault"} & set(parlour.refusals), control_id


async def test_a_tournament_is_stored_under_the_same_keys(tmp_path):
    path, query = shutil.copy(FIXTURES / "database-v5.db", tmp_path / "old.db"), "SELECT facts FROM tournaments"
    before = json.loads(sql(path, query)[0][0])
    async with open_parlour(path) as parlour:
        await parlour.do(lambda tx: tournaments.save(tx.db, tournaments.get(tx.db, 1)))
    after = json.loads(sql(path, query)[0][0])
    assert before["terms"].items() <= after["terms"].items()
    assert all(after[key] == before[key] for key in ("seed", "seeds", "pace", "status"))


async def play_everything_out(parlour):
    """Returns how many games that was."""
    await parlour.wait(0)
    played = 0
    while running := sql(parlour.store.path, "SELECT id FROM tables WHERE status = 'playing'"):
        await parlour.play_out(running[0][0], Random(0))
        played += 1
    return played


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.name)
async def test_the_database_of_every_release_opens_and_its_games_finish(tmp_path, fixture):
    async with open_copy(fixture, tmp_path) as parlour:
        ((cup,),) = sql(parlour.store.path, "SELECT id FROM tournaments WHERE ended_at IS NULL")
        assert await play_everything_out(parlour) >= 4
        assert (await parlour.store.read(lookup.load, cup)).status == "finished"
        assert await parlour.flaws() == []


async def test_a_stored_series_and_daily_deal_go_on(tmp_path):
    async with open_copy(FIXTURES / "database-v9.db", tmp_path) as parlour:
        assert moves_on((await parlour.slash(BEN, "daily")).message, "move:13:6:")
        await play_everything_out(parlour)
        assert "of 2" in (await parlour.slash(BEN, "daily")).message.text
        season = (await parlour.slash(ANA, "season")).message.text
        assert all(text in season for text in ("season 2", "is this season's champion", "The next cup"))
        assert any("Sign up" in [control.label for control in message.controls] for message in parlour.public())


async def test_a_series_under_way_keeps_its_terms_and_gains_no_final(tmp_path):
    async with open_copy(FIXTURES / "database-v9.db", tmp_path) as parlour:
        before = await parlour.store.read(lambda tx: series.get(tx.db, 1))
        await play_everything_out(parlour)
        await parlour.slash(BOSS, "tournament edit", name="Vase", whole_series=True)
        after = await parlour.store.read(lambda tx: series.get(tx.db, 1))
        held, following = [await parlour.store.read(lookup.load, one.cup_id) for one in (before, after)]
    assert (held.status, held.rounds, held.bracket_seeds) == ("finished", 2, [])
    assert following.terms.format == "swiss"
    assert following.terms == replace(before.model.terms, name="Vase", starts_at=following.terms.starts_at)
