"""Every SQL table is some subject's, and the subjects between them leave nothing behind."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.services import channels
from bot.services.community import customs, mod_log, preferences, servers
from bot.services.lobbies import blocking, invitations, notify_me, table_holding
from bot.services.lobbies.invitations import Invitee
from bot.services.moderation import moderating
from bot.services.privacy import forgetting, personal_data, server_data
from bot.services.privacy.register import REGISTER
from bot.services.tables import reactions
from bot.services.tournaments import calls, games, lookup, returning
from bot.services.upkeep import damage
from db import (
    corrections,
    cup_events,
    ladder_records,
    leavers,
    moderation,
    organiser_calls,
    outbox,
    picks,
    role_holders,
    tables,
)
from db import servers as stored_servers
from db.corrections import Carried
from db.cup_events import CupEvent
from db.database import UnreadableError
from db.organiser_calls import Progress
from db.ratings import Ladder
from db.reactions import ReactionKind
from db.role_holders import Holder
from db.timers import TimerKind
from engine.clock import DAY, HOUR
from engine.tournament.ratings import Rating
from tests import head_start
from tests.cups import sign_up
from tests.parlour import ANA, BEN, person
from tests.stored import dump, sql

SERVER, CHANNEL, LOG_CHANNEL = 555000555000, 555000555001, 555000555002


def member(number, name, **details):
    return person(number, name, guild_id=SERVER, channel_id=CHANNEL, **details)


ZEB = member(777000777001, "Zebedee", is_manager=True, is_moderator=True, threads_possible=True)
YOLANDA = member(777000777002, "Yolanda")
XERXES = member(777000777003, "Xerxes")
WILHELMINA = member(777000777004, "Wilhelmina")
VLADIMIR = member(777000777005, "Vladimir")
URSULA = member(777000777006, "Ursula", is_manager=True, is_moderator=True)
MEMBERS = (ZEB, YOLANDA, XERXES, WILHELMINA, VLADIMIR, URSULA)
PHOTO = b"a photo of Zebedog"

HOLDING_NOBODYS_DATA = ("notes", "outages")  # The SQL tables that no subject need claim.
CLAIMED = [name for holding in REGISTER for name in holding.sql_tables]
EXPORTED = {
    "format",
    "version",
    "settings",
    "tables",
    "tournaments",
    "ratings",
    "against_computers",
    "dogs",
    "reactions",
    "picks",
    "organiser_calls",
    "blocked",
    "notify_me",
    "daily_deals",
    "daily_streaks",
    "season_places",
    "trophies",
    "champion_roles",
    "series_organised",
    "series_choices",
    "series_replies",
    "banned_in",
    "servers_left",
}
MAY_IDENTIFY = re.compile(r"id|.*_id|facts|secrets|subject|lane")


def tables_in(path):
    query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    return [name for (name,) in sql(path, query)]


def columns_of(path, table):
    return [name for (name,) in sql(path, "SELECT name FROM pragma_table_info(?)", table)]


def tables_holding(parlour, trace):
    """Those whose rows have that id or name anywhere in them."""
    rows = [line for line in dump(parlour.store.path).splitlines() if line.startswith("INSERT INTO")]
    return {row.split('"')[1] for row in rows if str(trace) in row}


def claimed_tables_with_rows(parlour):
    return {name for name in CLAIMED if sql(parlour.store.path, f"SELECT 1 FROM {name}")}


@pytest.fixture
def schema(tmp_path):
    head_start.create_database(tmp_path / "empty.db")
    return tmp_path / "empty.db"


def test_every_table_is_claimed_once_or_listed_as_holding_nobodys_data(schema):
    assert Counter([*CLAIMED, *HOLDING_NOBODYS_DATA]) == Counter(tables_in(schema))


@pytest.mark.parametrize("table", HOLDING_NOBODYS_DATA)
def test_a_table_that_nobody_claims_has_no_column_that_could_hold_an_id(schema, table):
    assert [column for column in columns_of(schema, table) if MAY_IDENTIFY.fullmatch(column)] == []


async def organise_a_series(parlour):
    await parlour.do(preferences.change, ZEB, zone="Asia/Thimphu")
    terms = {"name": "Cup", "game": "mascotas", "setup": "evening", "rounds": 1, "table_size": 8, "check_in": False}
    terms["format"] = "swiss"
    await parlour.slash(ZEB, "tournament create", start="monday 8pm", repeat="weekly", season_cups=2, **terms)
    assert parlour.refusals == []


async def win_a_season(parlour):
    for cup_id in (1, 2):
        cup = await parlour.store.read(lookup.load, cup_id)
        await sign_up(parlour, [ZEB, YOLANDA, XERXES, WILHELMINA], cup_id)
        await parlour.wait(cup.terms.starts_at - parlour.now + 1)
        (table,) = await parlour.store.read(games.open_tables, cup)
        await parlour.do(calls.call, YOLANDA, table)
        await parlour.do(lambda tx, *at: organiser_calls.add(tx.db, *at, ZEB.id, tx.now, Progress.BY_DM), cup_id, table)
        await parlour.finish(table, winner=ZEB)


async def try_the_daily_deal(parlour, caller):
    await parlour.slash(caller, "daily", game="mascotas")
    return (await parlour.summaries())[-1].id


async def set_aside(parlour, table):
    sql(parlour.store.path, "UPDATE tables SET facts = json_set(facts, '$.pace', 'hush') WHERE id = ?", table)
    await parlour.do(damage.put_aside, UnreadableError("table", table))


def leave_work_half_done(tx):
    """A ratings correction and an entry for the log channel, each of which is usually done within seconds."""
    corrections.add(tx.db, Ladder(SERVER, "mascotas"), {1: None})
    corrections.advance(tx.db, 1, 1, {ZEB.id: Carried(Rating(), 0, 0)})
    tx.set_timer(TimerKind.CORRECTIONS, SERVER, tx.now + HOUR)
    cup_events.put(tx.db, CupEvent(3, SERVER, "link", tx.now + DAY, tx.now + 2 * DAY))
    role_holders.add(tx.db, Holder(SERVER, 1, ZEB.id))
    mod_log.record(tx, URSULA, "history", ZEB.id)
    (key,) = tx.owed
    tx.owed[key] = outbox.postpone(tx.db, outbox.get(tx.db, key), tx.now + HOUR)


@pytest.fixture
async def full(parlour, errors_expected):
    """A server with a row in every table that is claimed. Zebedee is in as many of them as one person can be."""
    parlour.place(replace(ZEB, channel_id=LOG_CHANNEL))
    await parlour.do(channels.server_joined, SERVER, LOG_CHANNEL, "en-US")
    await parlour.do(servers.change, URSULA, log_channel=LOG_CHANNEL)
    await parlour.do(customs.save_dog, ZEB, "lola", "Zebedog", PHOTO)
    await parlour.do(notify_me.choose, ZEB, [("mascotas", "day")])
    await organise_a_series(parlour)
    await win_a_season(parlour)
    await parlour.do(lambda tx: picks.save(tx.db, picks.Pick(1, ZEB.id, ZEB.name, 1, tx.now)))
    await parlour.do(returning.enter_every_time, ZEB, 2, Invitee(ZEB.id, ZEB.name))

    await parlour.finish(await try_the_daily_deal(parlour, ZEB))
    await try_the_daily_deal(parlour, YOLANDA)
    playing = await parlour.start(ZEB, YOLANDA, XERXES, game="diggity-dogs")
    await parlour.do(reactions.send, ZEB, playing, ReactionKind.BARK)
    await parlour.do(reactions.unfold, ZEB, playing)
    await parlour.do(invitations.invite, XERXES, await parlour.open(XERXES), [Invitee(ZEB.id, ZEB.name)])

    await set_aside(parlour, await parlour.start(VLADIMIR, WILHELMINA))
    await parlour.do(forgetting.forget, VLADIMIR)

    await parlour.do(lambda tx: ladder_records.add_game(tx.db, ZEB.id, "mascotas", "easy", 99, is_won=True))
    await parlour.do(blocking.block, ZEB, VLADIMIR.id)
    await parlour.do(moderating.ban, URSULA, WILHELMINA.id)
    await parlour.do(lambda tx: leavers.add(tx.db, SERVER, ZEB.id, tx.now))
    await parlour.do(leave_work_half_done)
    await parlour.do(lambda tx: stored_servers.mark_departed(tx.db, SERVER, tx.now))
    assert claimed_tables_with_rows(parlour) == set(CLAIMED)
    return parlour


async def test_the_export_and_the_counts_have_something_from_every_subject(full):
    counts = await full.store.read(personal_data.counts, ZEB)
    assert counts == {"tables": 5, "tournaments": 3, "ratings": 1, "dogs": 1, "blocks": 1, "notify_me": 1, "series": 1}
    await full.do(lambda tx: moderation.ban(tx.db, SERVER, ZEB.id))
    exported = await full.store.read(personal_data.export, ZEB)
    assert set(exported) == EXPORTED
    assert [key for key in EXPORTED if not exported[key]] == []
    assert exported["version"] == 1
    (invited_to,) = [table for table in exported["tables"] if table["invited"]]
    assert invited_to["names"] == ["Zebedee"]
    assert "Yolanda" not in str(exported)


async def test_a_forgotten_person_is_left_only_where_the_policy_says(full):
    await full.do(forgetting.forget, ZEB)
    for trace in ("Zebed", PHOTO.hex().upper()):
        assert tables_holding(full, trace) == set(), trace
    assert tables_holding(full, "Thimphu") == {"series"}  # Its dates are on that clock.
    assert tables_holding(full, ZEB.id) == {"mod_acts", "role_holders"}
    await full.wait(HOUR + 1)
    assert tables_holding(full, ZEB.id) == set()

    await full.do(forgetting.forget, WILHELMINA)
    assert tables_holding(full, WILHELMINA.id) == {"bans", "set_aside", "pending_erasures"}
    assert tables_holding(full, VLADIMIR.id) == {"set_aside", "pending_erasures"}


async def test_someone_elses_block_outlasts_being_forgotten(parlour):
    await parlour.do(blocking.block, YOLANDA, ZEB.id)
    await parlour.do(forgetting.forget, ZEB)
    assert tables_holding(parlour, ZEB.id) == {"blocks"}


async def test_a_server_is_known_from_any_one_table_that_names_it(full):
    def known_from(tx, only):
        tx.db.execute("SAVEPOINT emptied")
        for table in set(naming_a_server) - {only}:
            tx.db.execute(f"DELETE FROM {table}")
        known = server_data.known(tx)
        tx.db.execute("ROLLBACK TO emptied")
        return known

    naming_a_server = ["servers", *(table for table in CLAIMED if "guild_id" in columns_of(full.store.path, table))]
    naming_a_server.remove("departed_servers")  # It follows from being known.
    for table in naming_a_server:
        assert await full.do(known_from, table) == {SERVER}, table


def assert_no_trace_of_the_server(parlour):
    for trace in (SERVER, CHANNEL, LOG_CHANNEL, *(one.name for one in MEMBERS)):
        assert tables_holding(parlour, trace) == set(), trace
    for one in MEMBERS:
        assert tables_holding(parlour, one.id) <= {"blocks", "ladder_records"}, one.name


async def test_deleting_a_server_takes_all_of_its_rows_and_no_others_a_step_at_a_time(full, monkeypatch):
    def delete_in_steps(tx):
        left = []
        while server_data.delete_some(tx, SERVER):
            left.append(len(tables.summaries(tx.db)))
        return left

    before = dump(full.store.path)
    await full.do(server_data.delete_some, SERVER + 1)
    assert dump(full.store.path) == before

    monkeypatch.setattr(table_holding, "TABLES_PER_STEP", 2)
    assert await full.do(delete_in_steps) == [5, 3, 1, 0]
    assert_no_trace_of_the_server(full)
    assert claimed_tables_with_rows(full) == {"blocks", "ladder_records", "timers"}
    assert sql(full.store.path, "SELECT kind FROM timers") == [("chores",)]


async def test_the_chores_delete_a_departed_server_and_spare_the_rest(full):
    elsewhere = await full.start(ANA, BEN)
    await full.finish(elsewhere, winner=ANA)
    unreadable = await full.start(YOLANDA, XERXES)
    sql(full.store.path, "UPDATE tables SET facts = json_set(facts, '$.pace', 'hush') WHERE id = ?", unreadable)
    sql(full.store.path, "DELETE FROM timers WHERE kind = 'turn' AND subject = ?", unreadable)
    full.discord.remove_guild(full.discord.guilds[SERVER])
    await full.wait(31 * DAY)
    assert_no_trace_of_the_server(full)
    assert [summary.id for summary in await full.summaries()] == [elsewhere]
    assert (await full.rating(ANA)).games == 1
    assert await full.flaws() == []


async def test_an_attempt_goes_with_its_server_long_after_its_deal_has_gone(parlour):
    await parlour.finish(await try_the_daily_deal(parlour, ZEB))
    await try_the_daily_deal(parlour, YOLANDA)
    await parlour.wait(33 * DAY)
    assert sql(parlour.store.path, "SELECT id FROM dailies") == []
    assert tables_holding(parlour, "Yolanda") == {"tables"}
    parlour.discord.remove_guild(parlour.discord.guilds[SERVER])
    await parlour.wait(31 * DAY)
    assert_no_trace_of_the_server(parlour)


async def test_an_invitee_of_a_lobby_that_was_set_aside_is_forgotten_when_it_is_put_back(parlour, errors_expected):
    lobby = await parlour.open(XERXES)
    await parlour.do(invitations.invite, XERXES, lobby, [Invitee(ZEB.id, ZEB.name)])
    await set_aside(parlour, lobby)
    await parlour.do(forgetting.forget, ZEB)
    sql(parlour.store.path, "UPDATE set_aside SET facts = json_set(facts, '$.pace', 'day')")
    await parlour.do(damage.recover, lobby)
    assert tables_holding(parlour, ZEB.id) == set()
    assert tables_holding(parlour, ZEB.name) == set()


async def test_the_organiser_of_a_series_that_cannot_be_read_is_forgotten(parlour):
    await organise_a_series(parlour)
    sql(parlour.store.path, "UPDATE series SET facts = json_set(facts, '$.repeat', 'hush')")
    sql(parlour.store.path, "DELETE FROM timers WHERE kind = 'series'")
    assert "series" in tables_holding(parlour, ZEB.id)
    await parlour.do(forgetting.forget, ZEB)
    assert tables_holding(parlour, ZEB.id) == set()
