"""A game's record: exporting it, verifying it, and who may have it."""

import json
from hashlib import sha256

import pytest

from bot.cli.records import verify
from bot.services.lobbies import departures
from bot.services.tables import replays
from bot.settings import SetupError
from engine.games import GAMES
from engine.record import Record, moves_digest
from tests.cli import pawlor
from tests.helpers import refused
from tests.parlour import ANA, BEN, CY, MOD, person
from tests.released import FIXTURES
from tests.setups import computers_beside_two, every_game


@pytest.fixture
def record():
    return json.loads((FIXTURES / "mascotas-record-v1.json").read_text())


def check(tmp_path, content):
    (tmp_path / "r.json").write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    verify(tmp_path / "r.json")


@every_game
async def test_an_exported_game_verifies_with_the_hashes_that_a_player_was_shown(parlour, tmp_path, name):
    table = await parlour.start(ANA, BEN, game=name, computers=computers_beside_two(name))
    at_first = (await parlour.press(ANA, f"fair-deal:{table}")).message
    assert pawlor(tmp_path, "export", table, PAWLOR_DATABASE=parlour.store.path).returncode == 1
    await parlour.finish(table)
    (tmp_path / "r.json").write_text(pawlor(tmp_path, "export", table, PAWLOR_DATABASE=parlour.store.path).stdout)
    *_, deal, moves = (line.split()[-1] for line in pawlor(tmp_path, "verify", "r.json").stdout.splitlines())
    assert f"Deal:{deal}" in at_first.text.replace(" ", "")
    assert f"Moves:{moves}" in (await parlour.press(ANA, f"fair-deal:{table}")).message.text.replace(" ", "")


@pytest.mark.parametrize("name", ["mascotas", "diggity-dogs"])
def test_records_of_version_one_still_verify(name, capsys):
    verify(FIXTURES / f"{name}-record-v1.json")
    assert "Verified" in capsys.readouterr().out


def test_the_shuffle_is_as_documented(record):
    game = GAMES["mascotas"].from_box(GAMES["mascotas"].presets["standard"])
    cards, seed = sorted(game.rules.cards()), record["seed"]
    deck = [
        card for _, card in sorted((sha256(f"{seed}:deck-0:{i}".encode()).hexdigest(), c) for i, c in enumerate(cards))
    ]
    state = game.start(2, seed)
    assert state.hands[1] == tuple(sorted(deck[4:8]))
    assert state.deck == tuple(deck[8:])


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda r: r.update(seed="f" * 64), "deal hash"),
        (lambda r: r["rules"]["box"]["states"].update(flea=4), "deal hash"),
        (lambda r: r.update(winners=[(r["winners"][0] + 1) % 3]), "result is wrong"),
        (lambda r: r["moves"].pop(), "result is wrong"),
        (lambda r: r["moves"][4].update(move="fly"), "Move 5, 'fly', is illegal"),
        (lambda r: r["moves"][4].update(seat=7), "Move 5 is by seat 7"),
        (lambda r: r["moves"][4].update(by="timeout"), "A move was changed"),
        (lambda r: r.update(version=2), "newer Pawlor"),
        (lambda r: r.pop("seed"), "damaged at seed"),
        (lambda r: r.update(rules={}), "rules are damaged"),
    ],
)
def test_verify_names_the_first_thing_that_is_wrong(tmp_path, record, tamper, complaint):
    tamper(record)
    with pytest.raises(SetupError, match=complaint):
        check(tmp_path, record)


def test_any_changed_move_changes_the_digest(record):
    moves = [(step.seat, step.by, step.move) for step in Record.model_validate(record).moves]
    assert moves_digest(moves) == record["moves_digest"]
    changed = {moves_digest([*moves[:n], (*moves[n][:2], "x"), *moves[n + 1 :]]) for n in range(len(moves))}
    assert len(changed - {record["moves_digest"]}) == len(moves)


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00\xfe", b"[" * 100_000, b"[]", b" " * 3_000_000, b'{"format": "pawlor-rec'], ids=range(6)
)
def test_a_damaged_huge_or_deeply_nested_file_is_refused(tmp_path, content):
    with pytest.raises(SetupError, match="does not verify"):
        check(tmp_path, content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_saved_again_by_an_editor_verifies_as_before(tmp_path, record, capsys, encoding):
    record["players"][0] = "José"
    check(
        tmp_path,
        json.dumps(record, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n").encode(encoding),
    )
    assert record["moves_digest"] in capsys.readouterr().out


async def test_nothing_is_shown_while_a_game_runs_nor_to_other_servers(parlour, tmp_path, capsys):
    table = await parlour.start(ANA, BEN)
    for service, details in ((replays.record, ()), (replays.at_move, (0,))):
        with refused("still-running"):
            await parlour.store.read(service, ANA, table, *details)
    await parlour.do(departures.end, MOD, table)
    with refused("not-your-replay"):
        await parlour.store.read(replays.record, person(7, guild_id=5), table)
    check(tmp_path, (await parlour.store.read(replays.record, CY, table)).model_dump())
    assert "ended early" in capsys.readouterr().out
