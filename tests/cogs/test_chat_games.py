"""Games in a friend's DM, a group DM, or a server that does not have the bot."""

from dataclasses import replace
from random import Random

import pytest

from bot.services import chat_limits, chat_switch
from bot.services.community import servers
from bot.services.lobbies import blocking, hosting
from bot.services.moderation import moderating
from bot.services.privacy import forgetting, personal_data
from db import log, tables
from db.table_facts import Ending
from engine.clock import DAY, HOUR, MINUTE
from tests.chats import PLACES, asked_with_the_bots_token, friends_dm, group_dm, server_without_the_bot
from tests.clicking import deal, in_dm
from tests.helpers import moves_on, use
from tests.parlour import ANA, BEN, BOSS, CY, DEE, made_by


def newest_with(parlour, caller, control_id):
    shown = parlour.public(parlour.place(caller))
    return next(one for one in reversed(shown) if any(c.custom_id == control_id for c in one.controls))


async def open_hand(parlour, caller, table):
    return (await parlour.click(caller, newest_with(parlour, caller, f"hand:{table}"), f"hand:{table}")).message


async def take_turn(parlour, table, dice):
    mover = await parlour.mover(table)
    hand = parlour.discord.latest(await open_hand(parlour, mover, table))
    await parlour.wait(2)
    await use(parlour.user(mover), hand, dice.choice(moves_on(hand)), dice.randrange(25))
    await parlour.wait(0)


def dms_tried(parlour):
    return [one for one in parlour.discord.requests if one.path.startswith(("/channels/", "/users/@me/channels"))]


@pytest.mark.parametrize("place", PLACES)
async def test_a_bare_play_posts_a_lobby_whose_host_can_change_the_game(anywhere, place):
    ana, ben = place(anywhere, ANA, BEN)
    lobby = (await anywhere.slash(ana, "play")).message
    assert not lobby.ephemeral
    await anywhere.click(ben, lobby, "Join")
    await anywhere.click(ana, lobby, "Play Diggity Dogs instead")
    await anywhere.click(ana, lobby, "Start")
    assert [(one.game, one.status) for one in await anywhere.summaries()] == [("diggity-dogs", "playing")]
    assert "Diggity Dogs" in (await anywhere.slash(ana, "play")).message.content
    assert anywhere.refusals == []


@pytest.mark.parametrize("played", [("mascotas", "diggity-dogs"), ("diggity-dogs", "mascotas")])
async def test_a_bare_play_opens_the_game_that_its_person_played_last(anywhere, played):
    for game in played:
        await anywhere.start(ANA, BEN, game=game)
    await anywhere.start(BEN, CY, game=played[0])
    ana, _ = friends_dm(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play")
    assert (await anywhere.table(4)).game == played[-1]


@pytest.mark.parametrize("place", PLACES)
async def test_an_opponent_is_asked_in_the_chat(anywhere, place):
    ana, ben = place(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play", opponent=ben)
    await anywhere.wait(5)
    await anywhere.click(ben, newest_with(anywhere, ben, "accept:1"), "accept:1")
    assert (await anywhere.table(1)).status == "playing"


async def test_an_opponent_in_the_bots_own_dm_is_told_the_way(anywhere):
    answer = await anywhere.slash(in_dm(ANA), "play", opponent=BEN)
    assert "Open your chat with them" in answer.message.content


@pytest.mark.parametrize(("game", "place"), [("mascotas", friends_dm), ("diggity-dogs", server_without_the_bot)])
async def test_two_finish_a_game_with_hours_between_moves(anywhere, game, place):
    ana, ben = place(anywhere, ANA, BEN)
    table, dice = await deal(anywhere, ana, ben, game=game), Random(1)
    while (now := await anywhere.table(table)).status == "playing":
        await anywhere.wait(dice.choice([3, 14]) * HOUR)
        if now.moves == 3:
            await anywhere.outage(MINUTE)
        await take_turn(anywhere, table, dice)
        while (now := await anywhere.table(table)).turn and now.turn.seen_at:  # It came straight back to them.
            await take_turn(anywhere, table, dice)
    await anywhere.wait(10)
    assert now.status == "finished"
    assert set(await made_by(anywhere, table)) == {"person"}
    assert anywhere.refusals == []
    assert asked_with_the_bots_token(anywhere, anywhere.place(ana)) == []
    await anywhere.click(ben, newest_with(anywhere, ben, "rematch:1"), "rematch:1")
    await anywhere.wait(10)
    await anywhere.click(ana, newest_with(anywhere, ana, "accept:2"), "accept:2")
    assert (await anywhere.table(2)).status == "playing"
    for caller in (ana, ben):
        person = await anywhere.stored(caller)
        assert not person.dms_closed
        assert person.dm_channel_id != ana.channel_id
    assert not any("Privacy Settings" in message.content for message in anywhere.discord.history)


async def test_the_clock_starts_when_the_hand_is_opened(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    table = await deal(anywhere, ana, ben, pace="live")
    await anywhere.wait(5)
    assert any("Your clock starts when" in one.content for one in anywhere.public(anywhere.place(ana)))
    await anywhere.wait(DAY)
    assert await made_by(anywhere, table) == []
    assert not any("<t:" in one.content for one in anywhere.discord.history)
    hand = await open_hand(anywhere, await anywhere.mover(table), table)
    await anywhere.wait(MINUTE)
    assert "Your turn ends" in anywhere.discord.latest(hand).text
    assert await made_by(anywhere, table) == []
    await anywhere.wait(2 * MINUTE)
    assert (await made_by(anywhere, table))[0] == "timeout"


@pytest.mark.parametrize(("pace", "runs"), [("live", True), ("day", False)])
async def test_a_hand_left_open_counts_only_in_a_live_game(anywhere, pace, runs):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    table, dice = await deal(anywhere, ana, ben, pace=pace), Random(1)
    waiter = ben if await anywhere.mover(table) == ana else ana
    await open_hand(anywhere, waiter, table)
    while await anywhere.mover(table) != waiter:
        await take_turn(anywhere, table, dice)
    await anywhere.wait(5)
    assert ((await anywhere.hand(waiter, table)).deadline is not None) is runs


async def test_a_dm_that_arrives_starts_the_clock(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN, strangers=False)
    table = await deal(anywhere, ana, ben)
    await anywhere.wait(10)
    assert "Your turn ends" in anywhere.dms(await anywhere.mover(table))[-1].text
    await anywhere.wait(11 * HOUR)
    assert (await made_by(anywhere, table))[0] == "timeout"


async def test_a_refused_dm_is_not_tried_again_for_a_week(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    table, dice = await deal(anywhere, ana, ben), Random(1)
    await anywhere.wait(MINUTE)
    tried = len(dms_tried(anywhere))
    assert tried > 0
    await deal(anywhere, ana, ben)
    for _ in range(3):
        await take_turn(anywhere, table, dice)
        await anywhere.wait(HOUR)
    assert len(dms_tried(anywhere)) == tried
    await anywhere.wait(7 * DAY - 4 * HOUR)
    await anywhere.start(ana, ben)
    await anywhere.wait(MINUTE)
    assert len(dms_tried(anywhere)) == tried
    await anywhere.wait(2 * HOUR)
    await anywhere.start(ana, ben)
    await anywhere.wait(MINUTE)
    assert len(dms_tried(anywhere)) > tried


async def test_the_others_go_on_after_a_fair_while(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    table = await deal(anywhere, ana, ben)
    waiter = ben if await anywhere.mover(table) == ana else ana
    await anywhere.wait(9 * HOUR)
    await anywhere.press(waiter, f"cover:{table}:0")
    assert anywhere.refusals == ["too-soon-to-go-on"]
    await anywhere.wait(2 * HOUR)
    await open_hand(anywhere, waiter, table)
    await anywhere.wait(5)
    await anywhere.click(waiter, newest_with(anywhere, waiter, f"cover:{table}:0"), f"cover:{table}:0")
    assert await anywhere.mover(table) == waiter


@pytest.mark.parametrize(("turn_time", "wait"), [(MINUTE, 5 * MINUTE), (3 * DAY, DAY)])
async def test_someone_who_never_looks_is_given_five_minutes_at_least_and_a_day_at_most(anywhere, turn_time, wait):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    table = await anywhere.start(ana, ben, turn_time=turn_time)
    waiter = ben if await anywhere.mover(table) == ana else ana
    await anywhere.wait(wait - 1)
    await anywhere.press(waiter, f"cover:{table}:0")
    assert anywhere.refusals == ["too-soon-to-go-on"]
    await anywhere.wait(1)
    await anywhere.press(waiter, f"cover:{table}:0")
    assert await anywhere.mover(table) == waiter


async def test_a_quiet_week_closes_it(anywhere):
    table = await deal(anywhere, *friends_dm(anywhere, ANA, BEN))
    await anywhere.wait(7 * DAY - HOUR)
    assert (await anywhere.table(table)).status == "playing"
    await anywhere.wait(2 * HOUR)
    assert (await anywhere.table(table)).ending == Ending.UNHEARD
    assert await made_by(anywhere, table) == []


async def test_who_is_in_reach(anywhere):
    ana, ben, cy = group_dm(anywhere, ANA, BEN, CY)
    await anywhere.slash(ana, "play")
    for outsider in (DEE, in_dm(DEE)):
        await anywhere.press(outsider, "join:1")
    await anywhere.do(blocking.block, ana, CY.id)
    await anywhere.click(cy, newest_with(anywhere, cy, "join:1"), "join:1")
    await anywhere.press(ana, f"join:{await anywhere.open(DEE)}")
    assert anywhere.refusals == ["table-in-a-chat", "table-in-a-chat", "not-open-to-you", "table-elsewhere"]
    await anywhere.click(ben, newest_with(anywhere, ben, "join:1"), "join:1")
    await anywhere.press(in_dm(ana), "start:1")
    assert "table 1" in (await anywhere.slash(in_dm(ana), "games")).message.text.lower()
    assert "Mascotas" in (await anywhere.slash(in_dm(ana), "hand")).message.text


async def test_a_server_that_adds_the_bot_has_its_bans_and_channels_kept(anywhere):
    await anywhere.open(replace(ANA, in_server_without_bot=True), BEN)
    await anywhere.do(moderating.ban, BOSS, CY.id)
    await anywhere.press(CY, "join:1")
    await anywhere.press(ANA, "start:1")
    await anywhere.finish(1, ANA)
    await anywhere.do(servers.change, BOSS, channels=[902])
    await anywhere.press(ANA, "rematch:1")
    assert anywhere.refusals == ["banned", "wrong-channel"]
    assert (await anywhere.rating(ANA)).games == 0


async def test_friends_see_their_record_until_one_is_forgotten(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    for winner in (ana, ben, ana):
        table = await deal(anywhere, ana, ben)
        await anywhere.finish(table, winner)
        await anywhere.wait(10)
    assert "Ana **2**" in newest_with(anywhere, ana, "rematch:3").text
    assert "You vs Ana so far: **1–2**" in (await anywhere.press(ben, "hand:3")).message.text
    assert "You vs Ben so far: **2–1**" in (await anywhere.slash(ana, "stats")).message.text
    export = await anywhere.store.read(personal_data.export, ben)
    assert str(ben.channel_id) in str(export)
    await anywhere.do(forgetting.forget, ben)
    assert "Nothing to show" in (await anywhere.slash(ana, "stats")).message.text


def copy_game(tx, table_id, times):
    """As if it had been played that many times more."""
    table, sittings = tables.get(tx.db, table_id)[0], log.sittings(tx.db, table_id)
    for _ in range(times):
        tables.add(tx.db, table)  # Under a new number.
        for sitting in sittings:
            log.add_sitting(tx.db, table.id, sitting, tx.now)


async def test_a_record_covers_the_latest_two_hundred_games(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    for winner in (ben, ana):
        await anywhere.finish(await anywhere.start(ana, ben, rules="quick"), winner)
    await anywhere.store.write(copy_game, 2, 198)
    assert "**199–1**" in (await anywhere.slash(ana, "stats")).message.text
    await anywhere.store.write(copy_game, 2, 1)
    assert "**200–0**" in (await anywhere.slash(ana, "stats")).message.text


@pytest.mark.parametrize("place", PLACES)
async def test_what_needs_a_server_gives_the_invite_link(anywhere, place):
    ana, _ = place(anywhere, ANA, BEN)
    for control in ("daily", "open-tables"):
        assert "discord.com/oauth2/authorize" in (await anywhere.press(ana, control)).message.content
    await anywhere.slash(ana, "play", rated=True)
    assert anywhere.refusals[-1] == "chats-are-unrated"


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [("TABLES_PER_PERSON", "too-many-chat-tables"), ("TABLES_PER_CHAT", "chat-full"), ("TABLES_IN_ALL", "chats-full")],
)
async def test_the_limits_on_open_tables_leave_servers_alone(anywhere, monkeypatch, limit, refusal):
    monkeypatch.setattr(chat_limits, limit, 2)
    ana, _ = friends_dm(anywhere, ANA, BEN, strangers=False)
    for _ in range(3):
        await anywhere.slash(ana, "play")
    await anywhere.slash(ANA, "play", game="mascotas")
    assert anywhere.refusals == [refusal]
    assert len(await anywhere.summaries()) == 3


async def test_the_daily_limit_and_the_operators_switch(anywhere, monkeypatch):
    monkeypatch.setattr(chat_limits, "ENDED_PER_DAY", 1)
    ana, _ = friends_dm(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play")
    await anywhere.do(hosting.cancel, ana, 1)
    await anywhere.slash(ana, "play")
    await anywhere.do(chat_switch.turn, on=False)
    await anywhere.slash(ana, "play")
    assert anywhere.refusals == ["too-many-chat-tables-today", "chats-are-off"]


async def test_they_are_deleted_sooner_than_a_servers(anywhere, monkeypatch):
    monkeypatch.setattr(chat_limits, "GAMES_KEPT", 4 * DAY)
    monkeypatch.setattr(chat_limits, "LOBBIES_KEPT", DAY)
    ana, ben = friends_dm(anywhere, ANA, BEN)
    await anywhere.finish(await anywhere.start(CY, DEE))
    await anywhere.finish(await deal(anywhere, ana, ben))
    await anywhere.slash(ana, "play")
    await anywhere.do(hosting.cancel, ana, 3)
    for kept in ([1, 2], [1]):
        await anywhere.wait(3 * DAY)
        assert [one.id for one in await anywhere.summaries()] == kept
    assert (await anywhere.stored(ben)).locale == ""


async def test_after_a_restart_a_stale_lobby_and_the_hand_command_carry_on(anywhere):
    ana, ben = group_dm(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play", computers=1, level="hard")
    await anywhere.click(ben, newest_with(anywhere, ben, "join:1"), "join:1")
    await anywhere.outage(HOUR)
    await anywhere.press(in_dm(ana), "start:1")  # No token can show the deal in the chat.
    await anywhere.wait(HOUR)
    await anywhere.click(ben, newest_with(anywhere, ben, "join:1"), "join:1")
    await anywhere.wait(10)
    await take_turn(anywhere, 1, Random(1))
    await anywhere.outage(HOUR)
    controls = (await anywhere.slash(ana, "hand")).message.controls
    assert any(one.custom_id.startswith(("move:1", "refresh:1")) for one in controls)
    assert "person" in await made_by(anywhere, 1)


@pytest.mark.parametrize("place", PLACES)
async def test_plans_reactions_and_replay_need_no_server(anywhere, place):
    ana, ben = place(anywhere, ANA, BEN)
    table = await deal(anywhere, ana, ben)
    hand = await open_hand(anywhere, ben if await anywhere.mover(table) == ana else ana, table)
    viewer = ana if hand.viewer.id == ana.id else ben
    for name in ("planner", "plan", "reactions", "react"):
        await anywhere.wait(2)
        offered = moves_on(anywhere.discord.latest(hand), f"{name}:")
        if name == "planner" and not offered:  # It is unfolded already.
            continue
        await use(anywhere.user(viewer), anywhere.discord.latest(hand), offered[0])
        await anywhere.wait(0)
    assert (await anywhere.hand(viewer, table)).plan.steps
    await anywhere.finish(table)
    await anywhere.wait(10)
    await anywhere.click(ben, newest_with(anywhere, ben, "replay:1"), "replay:1")
    assert anywhere.refusals == []
    assert not any("oauth2" in message.content for message in anywhere.discord.history)


async def test_an_expired_lobby_is_asked_again_only_in_its_chat(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    await anywhere.slash(ana, "play", opponent=ben)
    await anywhere.wait(4 * DAY)
    await anywhere.press(in_dm(ana), "ask-again:1")
    assert anywhere.refusals == ["rematch-in-its-chat"]
    await anywhere.click(ben, newest_with(anywhere, ben, "host:1"), "host:1")
    await anywhere.wait(10)
    await anywhere.click(ben, newest_with(anywhere, ben, "ask-again:1"), "ask-again:1")
    await anywhere.wait(10)
    await anywhere.click(ana, newest_with(anywhere, ana, "accept:2"), "accept:2")
    assert (await anywhere.table(2)).status == "playing"
