"""Lobbies and solo games that version 9 stored, in every state that version 10 spells differently.

1: a live lobby in the roll call after a guest's Start. 2: Ana's private table for three, where Ben has declined, Cy
is invited and Dee was removed. 3: an unrated queue, of which person 8 has had a notice. 4: a practice game. 5: Ana's
daily attempt. 6: a game that was set aside, and can be read again.
"""

import shutil

import pytest

from bot.services.lobbies.lobby import Lobby
from bot.services.upkeep import damage
from db.schema import migrate
from db.table_kinds import DailyAttempt, InServer, Practice
from engine.clock import MINUTE
from tests.helpers import ROOT
from tests.parlour import ANA, BEN, CY, DEE, GUILD, START, open_parlour, person
from tests.stored import sql

FIXTURE = ROOT / "tests" / "fixtures" / "upgrades" / "lobbies-v9.db"


@pytest.fixture
async def upgraded(tmp_path):
    path = shutil.copy(FIXTURE, tmp_path / "old.db")
    began = "json_set(facts, '$.roll_call_at', ?)"  # The parlour's clock starts before the fixture's roll call did.
    sql(path, f"UPDATE tables SET facts = {began} WHERE id = 1", START)
    async with open_parlour(path, members=map(person, range(1, 9))) as parlour:
        yield parlour


async def test_each_table_has_its_kind(upgraded):
    assert (await upgraded.table(2)).kind == InServer(GUILD, is_private=True)
    assert (await upgraded.table(3)).kind == InServer(GUILD, is_rated=False)
    assert (await upgraded.table(4)).kind == Practice()
    assert (await upgraded.table(5)).kind == DailyAttempt(GUILD, daily_id=1)
    assert sql(upgraded.store.path, "SELECT kind, guild_id FROM tables WHERE id = 5") == [("daily", GUILD)]


async def test_a_roll_call_that_is_answered_deals(upgraded):
    await upgraded.press(person(6), "here:1")
    assert (await upgraded.table(1)).status == "playing"


async def test_a_roll_call_that_is_not_leaves_a_lobby_of_no_fixed_size(upgraded):
    await upgraded.wait(10 * MINUTE)
    table = await upgraded.table(1)
    assert table.people == [7]
    assert table.seats is None


async def test_guests_keep_their_standing(upgraded):
    assert Lobby.of(await upgraded.table(2)).invited == [CY.id]
    assert sql(upgraded.store.path, "SELECT user_id FROM invitees ORDER BY 1") == [(BEN.id,), (CY.id,)]
    await upgraded.press(DEE, "join:2")
    await upgraded.press(person(5), "join:2")
    assert upgraded.refusals == ["not-open-to-you", "invite-only"]
    await upgraded.press(BEN, "join:2")
    await upgraded.press(CY, "accept:2")
    table = await upgraded.table(2)
    assert table.status == "playing"
    assert sorted(table.people) == [ANA.id, BEN.id, CY.id]
    assert sql(upgraded.store.path, "SELECT user_id FROM invitees") == []


async def test_a_queue_keeps_its_terms_and_notify_me_its_choices(upgraded):
    await upgraded.press(BEN, "switches:3", "any")
    assert upgraded.refusals == ["terms-hold"]
    assert "a table that you'd like" in (await upgraded.press(person(8), "alerts")).message.text
    assert sql(upgraded.store.path, "SELECT subject FROM outbox WHERE screen = 'notify-me'") == [(3,)]


async def test_a_table_that_was_set_aside_can_still_be_recovered(upgraded):
    assert (await upgraded.do(damage.recover, 6)).status == "playing"
    assert await upgraded.flaws() == []


@pytest.mark.parametrize(
    "facts", ["", "[]", '{"id": 3}', '{"guild_id": 1, "status": "lobby", "players": 7}', b'"\xff"']
)
def test_a_damaged_table_is_left_as_it_was_and_stops_no_upgrade(tmp_path, facts):
    path = shutil.copy(FIXTURE, tmp_path / "old.db")
    sql(path, "UPDATE tables SET facts = CAST(? AS TEXT) WHERE id = 4", facts)
    query = "SELECT hex(facts) FROM tables WHERE id = 4"
    before = sql(path, query)
    migrate(path)
    assert sql(path, query) == before
    assert sql(path, "SELECT json_extract(facts, '$.kind.name') FROM tables WHERE id = 5") == [("daily",)]
