"""What earlier releases offered must still be answered. Add a fixture for each release, and never edit an old one."""

import json
import re
import shutil
from contextlib import asynccontextmanager
from dataclasses import replace
from math import inf
from unittest.mock import patch

import pytest

from bot.demo.standin import Channel
from bot.services.tables import clocks, scenes
from bot.services.tournaments import lookup
from db import ladder_records, regulars, schema, series, tournaments
from db.ladder_records import LadderRecord
from db.regulars import Wish
from db.table_kinds import InChat, Retry
from engine.clock import HOUR, MINUTE
from tests import endings
from tests.chats import asked_with_the_bots_token
from tests.clicking import in_dm
from tests.helpers import labels, moves_on
from tests.parlour import ANA, BEN, BOSS, CY, DEE, made_by, open_parlour, person
from tests.released import FIXTURES, flags, menu_commands, settings
from tests.stored import sql

pytestmark = pytest.mark.usefixtures("brief_reviews")

PEOPLE = [ANA, BEN, CY, DEE, *map(person, range(5, 9))]
DOWNTIME = 10 * MINUTE
SURFACES = {path.stem: json.loads(path.read_text()) for path in sorted(FIXTURES.glob("surface-*.json"))}
DATABASES = sorted(path.name for path in FIXTURES.glob("database-*.db"))
every_release = pytest.mark.parametrize("released", SURFACES.values(), ids=list(SURFACES))

# The tables of database-v16.db.
WITH_RESERVE, FROM_MEMORY, LADDER_WIN, SECOND_TRY, AGAINST_TRICKY, IN_CHAT = 6, 8, 9, 10, 11, 14


def as_left(database):
    """What the release that made a database said of it: when it stopped, and how each running game stood."""
    return json.loads((FIXTURES / database.replace("database", "hands")).with_suffix(".json").read_text())


@asynccontextmanager
async def upgraded(database, folder):
    """Today's bot on a copy, started a little after the release that made it was stopped."""
    path = shutil.copy(FIXTURES / database, folder / "old.db")
    has_chats = schema.version_of(path) >= 16
    with patch("tests.parlour.START", as_left(database)["at"] + DOWNTIME):
        async with open_parlour(path, members=PEOPLE, user_installs=has_chats) as parlour:
            yield parlour


@pytest.fixture
async def version_16(tmp_path):
    async with upgraded("database-v16.db", tmp_path) as parlour:
        yield parlour


async def at_the_table(parlour, user_id, table):
    """That person, in the chat that the table is in if it is in one."""
    caller = parlour.callers[user_id]
    if not isinstance(table.kind, InChat):
        return caller
    friends = [parlour.user(parlour.callers[one]) for one in table.people]
    parlour.discord.channels.setdefault(table.channel_id, Channel("Friends", people=friends, id=table.channel_id))
    return replace(caller, guild_id=None, channel_id=table.channel_id, in_private_chat=True)


async def deadline(parlour, table_id):
    return await parlour.store.read(clocks.deadline, await parlour.table(table_id))


async def finish_everything(parlour):
    """Returns how many games that was."""

    def finish_all(tx, tables):
        for (table,) in tables:
            endings.finish(tx, table, None, 0)

    played = 0
    while running := sql(parlour.store.path, "SELECT id FROM tables WHERE status = 'playing'"):
        await parlour.do(finish_all, running)
        played += len(running)
    return played


def test_every_release_has_both_a_database_and_a_surface():
    assert {surface.get("database", "database-v5.db") for surface in SURFACES.values()} == set(DATABASES)


@pytest.mark.parametrize(
    "released", [one for one in SURFACES.values() if "flags" in one], ids=lambda one: one["database"]
)
def test_every_setting_and_flag_is_still_taken(released):
    assert set(released["settings"]) <= set(settings())
    today = flags()
    for command, old in released["flags"].items():
        new = today[command]
        assert set(old["names"]) <= set(new["names"]), command
        assert new["positional"][: len(old["positional"])] == old["positional"], command
        assert set(new["required"]) <= set(old["required"]), command


@every_release
async def test_every_command_still_takes_whatever_it_took(parlour, released):
    assert released.get("menus", {}).items() <= menu_commands(parlour).items()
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
    async with upgraded(released.get("database", "database-v5.db"), tmp_path) as parlour:
        await parlour.slash(in_dm(ANA), "play", game="mascotas")  # Hint needs a practice game.
        parlour.discord.grant(parlour.user(ANA), "manage_guild")  # Or many would be refused before they were read.
        for control_id, values in released["controls"].items():
            picked = [person(value["member"]) if isinstance(value, dict) else value for value in values]
            answer = await parlour.press(ANA, control_id, *picked)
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


@pytest.mark.parametrize("database", DATABASES)
async def test_an_upgrade_in_mid_game_keeps_hands_clocks_and_buttons_and_every_game_ends(tmp_path, database):
    left = {int(table_id): was for table_id, was in as_left(database)["tables"].items()}
    async with upgraded(database, tmp_path) as parlour:
        ((cup,),) = sql(parlour.store.path, "SELECT id FROM tournaments WHERE ended_at IS NULL")
        ((ended_before,),) = sql(parlour.store.path, "SELECT min(id) FROM tables WHERE status = 'finished'")
        for table_id, was in left.items():
            match = await parlour.match(table_id)
            assert match.table.waiting_for == was["mover"], table_id
            assert [list(hand) for hand in match.state.hands] == was["cards"], table_id
            given_back = was["deadline"] and pytest.approx(was["deadline"] + DOWNTIME, abs=1)
            assert await deadline(parlour, table_id) == given_back, table_id
        for table_id, was in left.items():
            await move_by_an_old_control(parlour, table_id, was)

        assert await finish_everything(parlour) >= len(left)
        assert (await parlour.store.read(lookup.load, cup)).status == "finished"
        assert await parlour.flaws() == []
        one_of_each_game = {(await parlour.table(table_id)).game: table_id for table_id in reversed(left)}
        for table_id in (ended_before, *one_of_each_game.values()):
            player = parlour.callers[(await parlour.table(table_id)).people[0]]
            review = parlour.discord.latest((await parlour.press(player, f"review:{table_id}")).message)
            assert re.search("[▁-█]{3}", review.text), table_id  # How the game swung, in any language.
        assert parlour.refusals == []


async def move_by_an_old_control(parlour, table_id, was):
    """The old hand must have offered just the moves that are legal today."""
    match = await parlour.match(table_id)
    legal = {str(move): move for move in match.game.moves(match.view(match.turn))}
    offered = {
        move: (control_id, values and [move])
        for control_id, values in was["moves"].items()
        for move in values or [control_id.split(":")[-1]]
    }
    assert set(offered) == set(legal), table_id
    move, (control_id, picked) = max(offered.items())
    await parlour.press(await at_the_table(parlour, was["mover"], match.table), control_id, *picked)
    made = (await parlour.log(table_id))[match.table.moves]
    assert made.move == legal[move], table_id
    assert made.made_by == "person", table_id


async def test_a_stored_series_and_daily_deal_go_on(tmp_path):
    async with upgraded("database-v9.db", tmp_path) as parlour:
        assert moves_on((await parlour.slash(BEN, "daily")).message, "move:13:6:")
        await finish_everything(parlour)
        assert "of 2" in (await parlour.slash(BEN, "daily")).message.text
        season = (await parlour.slash(ANA, "season")).message.text
        assert all(text in season for text in ("season 2", "is this season's champion", "The next cup"))
        assert any("Sign up" in labels(message) for message in parlour.public())


async def test_a_series_under_way_keeps_its_terms_and_gains_no_final(tmp_path):
    async with upgraded("database-v9.db", tmp_path) as parlour:
        before = await parlour.store.read(lambda tx: series.get(tx.db, 1))
        await finish_everything(parlour)
        await parlour.slash(BOSS, "tournament edit", name="Vase", whole_series=True)
        after = await parlour.store.read(lambda tx: series.get(tx.db, 1))
        held, following = [await parlour.store.read(lookup.load, one.cup_id) for one in (before, after)]
    assert held.status == "finished"
    assert held.rounds == 2
    assert held.bracket_seeds == []
    assert following.terms.format == "swiss"
    assert following.terms == replace(before.model.terms, name="Vase", starts_at=following.terms.starts_at)


async def test_a_stored_game_in_a_private_chat_goes_on_there(version_16):
    table = await version_16.table(IN_CHAT)
    mover = await at_the_table(version_16, table.waiting_for, table)
    hand = (await version_16.press(mover, f"hand:{IN_CHAT}")).message
    assert table.kind == InChat()
    assert hand.ephemeral
    assert moves_on(hand, f"move:{IN_CHAT}:3:")
    await version_16.finish(IN_CHAT, winner=mover)
    assert "Rematch" in labels((await version_16.press(mover, f"hand:{IN_CHAT}")).message)
    assert asked_with_the_bots_token(version_16, version_16.place(mover)) == []


async def test_a_stored_reserve_runs_out_when_it_was_going_to(version_16):
    """Of ten hours, three went on an earlier turn and three on this one."""
    table = await version_16.table(WITH_RESERVE)
    assert table.reserve == 8 * HOUR
    assert table.player(table.waiting_for).reserve_used == pytest.approx(3 * HOUR, abs=1)
    time_left = await deadline(version_16, WITH_RESERVE) - version_16.now
    assert time_left == pytest.approx(4 * HOUR, abs=10 * MINUTE)
    await version_16.wait(time_left - 1)
    assert await made_by(version_16, WITH_RESERVE) == ["person", "person"]
    await version_16.wait(2)
    assert await made_by(version_16, WITH_RESERVE) == ["person", "person", "timeout"]


async def test_what_was_spent_of_a_stored_reserve_is_missing_from_the_next_turn(version_16):
    await version_16.move(WITH_RESERVE)
    await version_16.move(WITH_RESERVE)
    assert await deadline(version_16, WITH_RESERVE) - version_16.now == pytest.approx(6 * HOUR, abs=10 * MINUTE)


async def test_a_stored_standing_entry_enters_its_player_in_the_next_cup(version_16):
    assert (await version_16.store.read(lambda tx: regulars.get(tx.db, 1, ANA.id))).wish is Wish.EVERY
    await finish_everything(version_16)
    following = await version_16.store.read(lookup.load, 3)
    assert [following.entrants[player].name for player in following.active] == ["Ana"]


async def test_a_stored_ladder_record_counts_the_stored_game_but_not_the_second_try(version_16):
    def records(tx):
        return ladder_records.of(tx.db, ANA.id)

    beaten = LadderRecord("mascotas", "gentle", games=1, wins=1, first_win=LADDER_WIN)
    assert await version_16.store.read(records) == [beaten]
    second_try = await version_16.match(SECOND_TRY)
    assert isinstance(second_try.table.kind, Retry)
    assert second_try.table.kind.table_id == LADDER_WIN
    assert second_try.earlier(second_try.table.seat_of(ANA.id))
    assert second_try.state_after(await version_16.log(SECOND_TRY)) == second_try.state
    assert {player.level for player in (await version_16.table(AGAINST_TRICKY)).players if player.robot} == {"tricky"}

    await version_16.finish(SECOND_TRY, winner=ANA)
    await version_16.finish(AGAINST_TRICKY)
    newest, older = await version_16.store.read(records)
    assert newest.game == "diggity-dogs"
    assert newest.level == "tricky"
    assert newest.games == 1
    assert older == beaten


async def test_a_stored_game_from_memory_still_tells_only_the_last_move(version_16):
    assert (await version_16.table(FROM_MEMORY)).moves == 3
    assert [entry.number for entry in (await version_16.store.read(scenes.public, FROM_MEMORY)).recent] == [3]
