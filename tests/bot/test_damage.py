"""One bad row, or one bug of ours, harms nothing beside it."""

import time
from dataclasses import replace
from unittest.mock import Mock

import pytest
from pydantic import TypeAdapter

from bot.services.privacy import forgetting
from bot.services.tournaments import rulings
from bot.services.upkeep import damage
from db import tables
from db.database import UnusableError
from engine.clock import DAY, HOUR, MINUTE
from tests.chats import group_dm
from tests.cli import pawlor
from tests.cups import started
from tests.helpers import labels
from tests.parlour import ANA, BEN, BOSS, CY, open_parlour, person
from tests.stored import dump, sql


def games_as_stored(parlour):
    return [sql(parlour.store.path, f"SELECT * FROM {name}") for name in ("tables", "moves", "set_aside")]


def break_validation(patching):
    """As a release would that added a field without a default."""
    patching.setattr(tables, "_SECRETS", TypeAdapter(int))


@pytest.mark.parametrize(
    "ruin",
    [
        'UPDATE tables SET secrets = \'{"seed": "hush\' WHERE id = 1',
        "UPDATE tables SET secrets = json_set(secrets, '$.state', 'hush') WHERE id = 1",
        "UPDATE tables SET facts = 'hush' WHERE id = 1",
        "UPDATE tables SET facts = 'hush', secrets = CAST(CAST(secrets AS BLOB) || x'ff' AS TEXT) WHERE id = 1",
        "UPDATE moves SET events = 'hush' WHERE table_id = 1",
    ],
)
async def test_an_unreadable_game_is_set_aside_and_reported_while_the_others_go_on(
    parlour, ruin, caplog, errors_expected
):
    bad, good = await parlour.start(ANA, BEN), await parlour.start(ANA, CY)
    await parlour.move(bad)
    sql(parlour.store.path, ruin)
    await parlour.move(good)
    await parlour.finish(good)
    await parlour.press(ANA, f"back:{bad}")
    assert "had to close it" in "".join(sent.text for sent in parlour.to(BEN))
    assert await parlour.flaws() == [
        "Table 1 could not be read and was set aside. `pawlor recover 1` tries to put it back."
    ]
    assert "hush" in str(sql(parlour.store.path, "SELECT CAST(facts || secrets || moves AS BLOB) FROM set_aside"))
    assert "Table 1 cannot be read" in caplog.text
    assert "hush" not in caplog.text


@pytest.mark.parametrize("mistake", [TypeError, KeyError, ValueError])
async def test_a_bug_in_our_loading_code_is_not_taken_for_damage(parlour, monkeypatch, errors_expected, mistake):
    running, finished = await parlour.start(ANA, BEN), await parlour.start(ANA, BEN)
    await parlour.finish(finished)
    before = games_as_stored(parlour)
    with monkeypatch.context() as buggy:
        buggy.setattr("bot.services.tables.match.load_game", Mock(side_effect=mistake))
        for control in (f"hand:{running}", f"back:{running}", f"replay:{finished}", f"rematch:{finished}"):
            await parlour.press(ANA, control)
        await parlour.wait(HOUR)
    assert parlour.refusals == ["fault"] * 4
    assert games_as_stored(parlour) == before


async def test_looking_at_an_unreadable_game_changes_nothing(parlour, errors_expected):
    await parlour.finish(await parlour.start(ANA, BEN))
    sql(parlour.store.path, "UPDATE tables SET secrets = 'hush'")
    before = games_as_stored(parlour)
    await parlour.slash(ANA, "replay")
    await parlour.press(ANA, "export-me")
    assert parlour.refusals == ["unreadable"]
    assert games_as_stored(parlour) == before


async def test_setting_aside_stops_after_three_and_recover_puts_them_back(tmp_path, monkeypatch, errors_expected):
    async with open_parlour(tmp_path / "pawlor.db") as parlour:
        games = [await parlour.start(ANA, BEN) for _ in range(5)]
        for table in games:
            await parlour.move(table)
        with monkeypatch.context() as buggy:
            break_validation(buggy)
            await parlour.wait(HOUR)
        assert [(await parlour.table(table)).status for table in games] == ["cancelled"] * 3 + ["playing"] * 2
        await parlour.stop_bot()
        assert "Play goes on" in pawlor(tmp_path, "recover", 1).stdout
        assert "has not been set aside" in pawlor(tmp_path, "recover", 1).stderr
        pawlor(tmp_path, "confirm-clock")
        parlour.time.elapsed += time.time() - parlour.now  # The commands read the real clock.
        await parlour.start_bot()
        assert "Your turn" in [m for m in parlour.dms(await parlour.mover(1)) if "table 1" in m.content][-1].content
        assert len(await parlour.log(1)) == 1
        await parlour.move(1)
        await parlour.finish(1)
        assert [flaw[:8] for flaw in await parlour.flaws()] == ["Table 2 ", "Table 3 "]


async def test_recover_keeps_the_copy_of_a_game_that_is_still_unreadable(parlour, errors_expected):
    await parlour.start(ANA, BEN)
    sql(parlour.store.path, "UPDATE tables SET secrets = 'hush'")
    await parlour.wait(HOUR)
    before = games_as_stored(parlour)
    with pytest.raises(UnusableError, match="still cannot be read"):
        await parlour.do(damage.recover, 1)
    assert games_as_stored(parlour) == before


async def test_a_recovered_game_whose_tournament_has_moved_on_stays_closed(parlour, monkeypatch, errors_expected):
    await started(parlour, 4, rounds=1)
    await parlour.move(1)
    with monkeypatch.context() as buggy:
        break_validation(buggy)
        await parlour.wait(HOUR)
    assert (await parlour.do(damage.recover, 1)).status == "cancelled"
    assert len(await parlour.log(1)) == 1


@pytest.mark.parametrize("ruin", ["'hush'", "json_set(facts, '$.zone', 'Mars/Olympus', '$.quiet_hours[1]', 60)"])
async def test_a_damaged_person_plays_on_the_defaults_and_their_row_is_kept(parlour, ruin):
    table = await parlour.start(ANA, BEN)
    sql(parlour.store.path, f"UPDATE people SET facts = {ruin} WHERE id = {BEN.id}")
    for _ in range(4):
        await parlour.move(table)
    await parlour.finish(table)
    assert "🏆" in parlour.dms(BEN)[-1].content
    assert await parlour.flaws() == ["Person 2 cannot be read."]
    await parlour.slash(BEN, "settings", reminders=False)
    assert await parlour.flaws() == []


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ("tournaments", "Tournament 1 cannot be read."),
        ("pairings", "A pairing of tournament 1 cannot be read."),
        ("bulletins", "A bulletin of tournament 1 cannot be read."),
        ("servers", "Server 900 cannot be read."),
    ],
)
async def test_a_damaged_row_stops_no_other_tournament_deletion_or_chore(tmp_path, errors_expected, rows, found):
    async with open_parlour(tmp_path / "test.db", keep_days=1) as parlour:
        await parlour.slash(BOSS, "server", own_dogs=False)
        people = await started(parlour, 4)
        old = await parlour.start(person(7, guild_id=5, channel_id=6), computers=1)
        await parlour.finish(old)
        sql(parlour.store.path, f"UPDATE {rows} SET facts = 'hush' WHERE id != 5")
        assert await parlour.flaws() == [found]

        await parlour.move(1)
        await parlour.finish(1)
        await parlour.slash(
            elsewhere := replace(BOSS, channel_id=902), "tournament create", name="New", game="mascotas"
        )
        await parlour.click(
            elsewhere, (await parlour.slash(elsewhere, "tournament cancel")).message, "Yes, call it off"
        )
        for control in ("export-me", "forget"):
            await parlour.press(people[0], control)
        await parlour.wait(2 * DAY + 2 * HOUR)
        assert parlour.refusals == []
        assert sql(parlour.store.path, f"SELECT id FROM tables WHERE id = {old}") == []


async def test_a_tournament_with_a_damaged_pairing_can_be_cancelled(parlour, errors_expected):
    await started(parlour, 4)
    sql(parlour.store.path, "UPDATE pairings SET facts = 'hush'")
    await parlour.do(rulings.cancel, BOSS, None)
    assert (await parlour.table(1)).status == "cancelled"


async def test_deleting_your_data_spares_an_unreadable_game_and_reaches_it_later(parlour, monkeypatch, errors_expected):
    gone = person(777000777, "Zebedee")
    set_aside, untouched = await parlour.start(gone, ANA, BEN), await parlour.start(gone, ANA, BEN)
    with monkeypatch.context() as buggy:
        break_validation(buggy)
        await parlour.press(ANA, f"back:{set_aside}")
        await parlour.do(forgetting.forget, gone)
    await parlour.do(damage.recover, set_aside)
    await parlour.wait(2 * HOUR - 1)
    assert [sorted((await parlour.table(table)).people) for table in (set_aside, untouched)] == [[1, 2]] * 2
    assert [trace for trace in ("777000777", "Zebedee") if trace in dump(parlour.store.path)] == []


async def test_however_many_games_are_unreadable_they_can_be_ended(parlour, errors_expected):
    await started(parlour, 10, table_size=2, rounds=1, round_time=2 * HOUR)
    sql(parlour.store.path, "UPDATE tables SET secrets = 'hush'")
    await parlour.wait(MINUTE)
    assert "closed" in (await parlour.slash(BOSS, "end", table=4)).message.text
    await parlour.wait(2 * HOUR + 5 * MINUTE)
    assert "wins **Cup**" in parlour.public()[-1].content


@pytest.mark.parametrize(
    "ruin",
    [
        "UPDATE tables SET facts = json_set(facts, '$.players', json('[]'))",
        "UPDATE tables SET facts = json_set(facts, '$.id', 7)",
        "UPDATE people SET facts = json_set(facts, '$.id', 7) WHERE id = 1",
        "UPDATE outbox SET alert = 'hush' WHERE screen = 'table'",
    ],
)
async def test_check_finds_rows_that_are_well_formed_and_wrong(parlour, ruin):
    await parlour.start(ANA, BEN)
    sql(parlour.store.path, ruin)
    assert len(await parlour.flaws()) == 1


async def test_a_chats_damaged_table_names_no_command(anywhere, errors_expected):
    ana, ben = group_dm(anywhere, ANA, BEN)
    chat = anywhere.place(ana)
    await anywhere.slash(ana, "play", game="mascotas", opponent=ben)
    await anywhere.click(ben, anywhere.public(chat)[-1], "Accept")
    table = next(message for message in anywhere.public(chat) if "My hand" in labels(message))
    sql(anywhere.store.path, "UPDATE tables SET secrets = json_set(secrets, '$.state', 'hush')")
    await anywhere.click(ben, table, "My hand")
    await anywhere.wait(MINUTE)
    shown = "".join(message.text for message in anywhere.public(chat))
    assert "had to close it" in shown
    assert "/play" not in shown
