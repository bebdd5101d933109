"""What earlier releases offered must still be answered. Add a fixture for each release, and never edit an old one."""

import json
import shutil
from dataclasses import replace
from math import inf

import pytest

from db import tournaments
from tests.parlour import ANA, open_parlour
from tests.process.host import ROOT
from tests.stored import sql

FIXTURES = ROOT / "tests" / "fixtures"
every_release = pytest.mark.parametrize(
    "released", [pytest.param(json.loads(path.read_text()), id=path.stem) for path in FIXTURES.glob("surface-*.json")]
)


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
    async with open_parlour(shutil.copy(FIXTURES / "database-v5.db", tmp_path / "old.db")) as parlour:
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
