"""Finding opponents: queues, open tables, notices, and lobbies that look after themselves."""

import asyncio
from dataclasses import replace

import pytest

from bot.demo.standin.message import SILENT
from bot.services.community import preferences
from bot.services.lobbies import (
    blocking,
    departures,
    hosting,
    invitations,
    notify_me,
    opening,
    seating,
)
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.options import TableOptions
from bot.services.moderation import moderating
from engine.clock import DAY, HOUR, MINUTE
from engine.games import GAMES
from seeds.lengths import is_measured, measured
from tests.helpers import labels
from tests.parlour import ANA, BEN, CY, DEE, MOD, person
from tests.setups import computers_beside_two
from tests.stored import sql
from tools import measure_lengths


async def seated(parlour):
    summaries = await parlour.summaries()
    return [(one.status, sorted((await parlour.table(one.id)).people)) for one in summaries]


async def queue(parlour, *callers, players=3, game="mascotas", **options):
    for caller in callers:
        await parlour.slash(caller, "play", game=game, players=players, **options)


async def test_simultaneous_requests_fill_tables_exactly(parlour):
    people = [parlour.user(person(number)) for number in range(1, 12)]
    await asyncio.gather(*(one.slash(parlour.channel, "play", game="mascotas", players=3) for one in people))
    await parlour.wait(10)
    found = await seated(parlour)
    assert [(status, len(ids)) for status, ids in found] == [("playing", 3)] * 3 + [("lobby", 2)]
    assert sorted(one for _, ids in found for one in ids) == list(range(1, 12))
    assert len(parlour.public()) == 4


@pytest.mark.parametrize(
    ("wish", "table"),
    [
        ({}, 1),
        ({"pace": "live"}, 2),
        ({"rules": "quick"}, 2),
        ({"rated": False}, 2),
        ({"rated": True, "pace": "day"}, 1),
        ({"players": 4}, 3),
        ({"game": "diggity-dogs"}, 3),
        ({"turn_time": "3h"}, 3),
        ({"computers": 1}, 3),
    ],
)
async def test_you_are_seated_at_the_oldest_table_that_fits(parlour, wish, table):
    await queue(parlour, ANA)
    await queue(parlour, BEN, pace="live", rules="quick", rated=False)
    await queue(parlour, CY, **wish)
    assert CY.id in (await parlour.table(table)).people


async def test_other_channels_private_tables_and_blocks_are_passed_over(parlour):
    await queue(parlour, replace(ANA, channel_id=902))
    await queue(parlour, BEN, opponent=DEE)
    await queue(parlour, CY)
    await parlour.do(blocking.block, CY, DEE.id)
    await queue(parlour, DEE)
    assert [ids for _, ids in await seated(parlour)] == [[1], [2], [3], [4]]


@pytest.mark.parametrize(
    ("options", "refusal"),
    [({"players": 9}, "table-size"), ({"computers": 3}, "computers"), ({}, "already-waiting")],
)
async def test_an_impossible_or_repeated_request_is_refused(parlour, options, refusal):
    await queue(parlour, ANA)
    await queue(parlour, ANA, **options)
    assert parlour.refusals == [refusal]
    assert await seated(parlour) == [("lobby", [1])]


async def test_plain_play_opens_its_own_lobby_and_points_out_one_that_fits(parlour):
    await parlour.slash(ANA, "play", game="mascotas")
    answer = await parlour.slash(BEN, "play", game="mascotas")
    (pointer,) = (message for message in answer.messages if "already waiting" in message.text)
    await parlour.click(BEN, pointer, "Join")
    assert await seated(parlour) == [("lobby", [1, 2]), ("lobby", [2])]


async def test_the_host_hears_of_joiners_without_a_ring_for_each_and_can_start_from_there(parlour):
    table = await parlour.open(ANA, BEN, CY, DEE, pace="live")
    await parlour.wait(MINUTE)
    first, second = (sent for sent in parlour.to(ANA) if sent.notifies)
    assert "Ben" in first.text
    assert "Dee" not in first.text
    assert "Dee" in second.text
    assert second.at - first.at >= seating.BETWEEN_NEWS
    await parlour.click(ANA, parlour.dms(ANA)[0], "Start")
    assert (await parlour.table(table)).status == "playing"
    assert len(parlour.dms(ANA)) == 1
    assert "to play" in parlour.public()[0].text


async def test_a_host_without_dms_hears_in_the_channel(parlour):
    parlour.user(ANA).dms_open = False
    await parlour.open(ANA, BEN)
    (call,) = (message for message in parlour.public() if ANA.id in message.pinged)
    assert "Ben" in call.text


async def test_everyone_hears_when_their_lobby_expires_but_not_aloud_at_night(parlour):
    await parlour.do(preferences.change, BEN, zone="UTC", quiet_hours=(14 * 60, 20 * 60))
    await parlour.open(ANA, BEN, pace="live")
    await parlour.wait(7 * HOUR)
    (awake,), (asleep,) = parlour.dms(ANA), parlour.dms(BEN)
    assert "six hours" in awake.text
    assert "six hours" in asleep.text
    assert not awake.flags & SILENT
    assert asleep.flags & SILENT


async def test_the_others_can_start_once_the_host_has_gone_quiet(parlour):
    table = await parlour.open(ANA, BEN)
    await parlour.wait(20 * MINUTE)
    await parlour.do(hosting.set_switches, ANA, table, [])
    await parlour.wait(20 * MINUTE)
    await parlour.outage(HOUR)
    await parlour.click(BEN, parlour.public()[0], "Start")
    assert parlour.refusals == ["host-only"]
    await parlour.wait(11 * MINUTE)
    await parlour.click(CY, parlour.public()[0], "Start")
    await parlour.click(BEN, parlour.dms(BEN)[-1], "Start")
    assert parlour.refusals == ["host-only"] * 2
    assert await seated(parlour) == [("playing", [1, 2])]


async def test_a_waiting_player_fills_the_table_with_computers(parlour):
    await queue(parlour, ANA, BEN, players=4)
    await parlour.click(BEN, parlour.public()[0], "Fill with computers")
    await parlour.wait(1)
    table = await parlour.table(1)
    assert table.status == "playing"
    assert len(table.players) == 4
    assert len(table.people) == 2


@pytest.mark.parametrize("is_there", [True, False])
async def test_someone_who_queued_long_ago_for_a_live_game_is_asked_first(parlour, is_there):
    await queue(parlour, ANA, players=2, pace="live")
    await parlour.wait(20 * MINUTE)
    await queue(parlour, BEN, players=2)
    await parlour.outage(HOUR)
    await parlour.wait(MINUTE)
    assert await seated(parlour) == [("lobby", [1, 2])]
    assert parlour.dms(BEN) == []
    if is_there:
        await parlour.click(ANA, parlour.dms(ANA)[-1], "I'm here")
    await parlour.wait(MINUTE + 1)
    assert await seated(parlour) == [("playing", [1, 2]) if is_there else ("lobby", [2])]
    assert is_there or [message.text for message in parlour.dms(ANA)] == ["You no longer have a seat at table 1."]


@pytest.mark.parametrize(("waited", "status"), [(5 * MINUTE, "playing"), (5 * MINUTE + 1, "lobby")])
async def test_a_live_table_asks_only_those_who_sat_down_over_five_minutes_ago(parlour, waited, status):
    table = await parlour.open(ANA, players=2, pace="live")
    await parlour.wait(waited)
    await parlour.do(seating.join, BEN, table)
    assert await seated(parlour) == [(status, [1, 2])]


async def test_a_slow_game_needs_no_roll_call(parlour):
    await queue(parlour, ANA, players=2)
    await parlour.wait(5 * HOUR)
    await queue(parlour, BEN, players=2)
    assert await seated(parlour) == [("playing", [1, 2])]


async def test_open_tables_lists_what_you_could_join_and_can_see(parlour):
    hidden = parlour.place(replace(ANA, channel_id=902))
    parlour.hide(hidden, DEE)
    running = await parlour.start(ANA, BEN, CY)
    await parlour.do(departures.leave, CY, running)
    lobby = await parlour.open(replace(ANA, channel_id=903))
    await parlour.open(replace(BEN, channel_id=902))
    await parlour.open(BEN, opponent=Invitee(CY.id))
    await parlour.open(person(5, guild_id=7, channel_id=8))
    await parlour.start(ANA, BEN)
    listing = (await parlour.click(DEE, (await parlour.slash(DEE, "games")).message, "Open tables")).message
    assert [option["value"] for option in listing.controls[0].options] == [str(lobby), str(running)]
    for table in (lobby, running):
        await parlour.user(DEE).choose(listing, "sit", str(table))
        await parlour.wait(1)
        assert DEE.id in (await parlour.table(table)).people
    theirs = (await parlour.press(CY, "open-tables")).message
    assert [option["value"] for option in theirs.controls[0].options] == ["4", "2", "3"]


def notices(parlour, caller):
    return [message for message in parlour.dms(caller) if "looking for players" in message.text]


async def test_notify_me_tells_of_the_chosen_tables_once_an_hour_until_stopped(parlour):
    await parlour.choose(DEE, (await parlour.press(DEE, "alerts")).message, "choose-alerts", ["mascotas.day"])
    await parlour.open(ANA, pace="live")
    await parlour.open(ANA, game="diggity-dogs")
    await parlour.open(BEN, opponent=Invitee(CY.id))
    await parlour.open(person(5, guild_id=7, channel_id=8))
    assert notices(parlour, DEE) == []
    table = await parlour.open(BEN)
    await parlour.open(CY)
    (notice,) = notices(parlour, DEE)
    await parlour.click(DEE, notice, "Join")
    assert DEE.id in (await parlour.table(table)).people
    await parlour.wait(HOUR)
    await parlour.open(CY)
    await parlour.click(DEE, notices(parlour, DEE)[0], "Stop")
    await parlour.wait(HOUR)
    await parlour.open(CY)
    assert notices(parlour, DEE) == []


async def test_nobody_is_told_at_night_of_a_hidden_channel_or_of_someone_they_block(parlour):
    asleep, outsider, wary, gone, keen = people = [person(number) for number in range(11, 16)]
    for caller in people:
        await parlour.do(notify_me.choose, caller, [("mascotas", "live")])
    await parlour.do(preferences.change, asleep, zone="UTC", quiet_hours=(8 * 60, 12 * 60))
    await parlour.do(blocking.block, wary, ANA.id)
    parlour.user(gone).guilds = [parlour.discord.add_guild()]
    parlour.hide(parlour.channel, outsider)
    await parlour.open(ANA, pace="live")
    await parlour.wait(4 * HOUR)
    assert [caller for caller in people if notices(parlour, caller)] == [keen]


async def test_notify_me_is_silent_for_a_whole_hour_after_a_notice_and_during_days_away(parlour):
    for caller in (CY, DEE):
        await parlour.do(notify_me.choose, caller, [("mascotas", "day")])
    await parlour.do(preferences.change, CY, away_days=1)
    for wait, told in ((0, 1), (HOUR - 1, 1), (2, 2)):
        await parlour.wait(wait)
        await parlour.open(ANA)
        assert len(notices(parlour, DEE)) == told
    assert notices(parlour, CY) == []


async def test_one_table_tells_a_bounded_number_and_the_next_tells_the_others(parlour):
    people = [person(number) for number in range(11, 41)]
    for caller in people:
        await parlour.do(notify_me.choose, caller, [("mascotas", "day")])
    for host, told in ((ANA, 20), (BEN, 30)):
        await parlour.open(host)
        await parlour.wait(MINUTE)
        assert sum(len(notices(parlour, caller)) for caller in people) == told


async def test_a_wish_to_be_notified_lapses_and_takes_its_person_with_it(parlour):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    for days, left in ((89, 1), (3, 0)):
        await parlour.wait(days * DAY)
        assert len(sql(parlour.store.path, "SELECT 1 FROM notify_me_choices")) == left
        assert len(sql(parlour.store.path, "SELECT 1 FROM people")) == left


@pytest.mark.parametrize("game", ["mascotas", "diggity-dogs"])
def test_planning_shortens_a_game_and_the_stored_lengths_match_todays_rules(game):
    kind = GAMES[game]
    now = measure_lengths.measure(kind.from_box(kind.presets["standard"]), 4, games=30)
    assert now.looks == pytest.approx(measured(game, "standard", 4).looks, rel=0.2)
    assert now.looks > now.looks_if_half_plan > now.looks_if_all_plan


@pytest.mark.parametrize("game", [game for game in GAMES if is_measured(game)])
def test_the_stored_lengths_cover_every_table(game):
    kind = GAMES[game]
    assert all(measured(game, preset, size).moves for preset in kind.ways_to_play() for size in kind.seats)


async def test_a_newcomers_lobby_has_no_more_than_eight_controls(parlour):
    for game in GAMES:
        await parlour.open(ANA, BEN, game=game, computers=computers_beside_two(game))
    assert max(len(message.controls) for message in parlour.public()) <= 8


async def test_one_person_cannot_fill_a_channel_with_lobbies(parlour):
    for _ in range(10):
        await parlour.slash(ANA, "play", game="mascotas")
    assert len(parlour.public()) == 3
    for table in range(1, 6):
        await parlour.do(seating.leave, ANA, table)
        await parlour.slash(ANA, "play", game="mascotas")
    assert parlour.refusals[-1] == "opening-too-fast"
    await parlour.wait(10 * MINUTE)
    await parlour.open(ANA)


async def test_nobody_is_given_an_unusual_clock_unasked(parlour):
    await queue(parlour, ANA, players=2, pace="day", turn_time="10s")
    await parlour.press(BEN, "find:mascotas:2:day")
    assert await seated(parlour) == [("lobby", [1]), ("lobby", [2])]


async def test_play_shows_who_is_waiting_already(parlour):
    await parlour.open(ANA)
    await parlour.click(BEN, (await parlour.press(BEN, "find-pace")).message, "Join table 1")
    answer = await parlour.slash(CY, "play", game="mascotas", players=3)
    assert (await seated(parlour))[0] == ("lobby", [1, 2])
    assert any("already waiting" in message.text for message in answer.messages)


async def test_a_host_who_is_back_has_the_start_again(parlour):
    table = await parlour.open(ANA, BEN)
    await parlour.wait(31 * MINUTE)
    await parlour.do(hosting.set_switches, ANA, table, [])
    await parlour.click(BEN, parlour.public()[0], "Start")
    assert parlour.refusals == ["host-only"]
    assert "The host is away" not in parlour.public()[0].text


async def test_a_start_whose_roll_call_fails_leaves_an_open_lobby_and_tells_its_new_host(parlour):
    table = await parlour.open(ANA, BEN, pace="live")
    await parlour.wait(6 * MINUTE)
    await parlour.click(BEN, parlour.public()[0], "Start")
    await parlour.wait(3 * MINUTE)
    after = await parlour.table(table)
    assert after.people == [BEN.id]
    assert after.seats is None
    assert "You're the host" in parlour.dms(BEN)[-1].text


async def test_a_notice_is_taken_down_when_its_table_is_dealt(parlour):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    await queue(parlour, ANA, players=2)
    assert notices(parlour, DEE)
    await queue(parlour, BEN, players=2)
    assert parlour.dms(DEE) == []


@pytest.mark.parametrize("route", ["command", "button", "join"])
async def test_the_terms_that_someone_queued_for_hold(parlour, route):
    await queue(parlour, ANA, rules="quick")
    if route == "command":
        await queue(parlour, BEN, rules="quick", rated=True)
    else:
        await parlour.press(BEN, "find:mascotas:3:day" if route == "button" else "join:1")
    host_options = (await parlour.press(ANA, "host:1")).message
    assert "Make unrated" not in labels(host_options)
    assert "joined for these rules" in host_options.text
    await parlour.press(ANA, "rated:1:0")
    await parlour.press(ANA, "switches:1", "tornado")
    await parlour.press(ANA, "printed-rules:1")
    await parlour.press(ANA, "pace:1", "relaxed")
    assert parlour.refusals == ["terms-hold"] * 4
    (paces,) = (control for control in host_options.controls if control.custom_id == "pace:1")
    assert [option["value"] for option in paces.options] == ["live"]
    await parlour.click(ANA, parlour.public()[0], "Start")
    table = await parlour.table(1)
    assert table.status == "playing"
    assert table.kind.is_rated
    assert set(table.switches) == set(GAMES["mascotas"].presets["quick"])
    assert len(table.players) == (2 if route == "join" else 3)  # Join asks for no size.


async def test_terms_can_change_again_once_whoever_was_matched_has_gone_or_hosts(parlour):
    await queue(parlour, ANA, BEN)
    await parlour.do(seating.leave, ANA, 1)
    await parlour.press(BEN, "rated:1:0")
    assert not (await parlour.table(1)).kind.is_rated


async def test_someone_who_asked_for_no_computers_gets_none_unless_they_fill_the_table_themselves(parlour):
    await queue(parlour, ANA)
    await queue(parlour, BEN, computers=0)
    for control in ("fill:1", "start:1", "host-computers:1:1"):
        await parlour.press(ANA, control)
    assert parlour.refusals == ["computers-hold"] * 3
    await parlour.press(BEN, "fill:1")
    assert await seated(parlour) == [("playing", [1, 2])]


@pytest.mark.parametrize("wants_both", [True, False])
async def test_someone_in_two_live_queues_is_asked_before_a_second_game(parlour, wants_both):
    for game in ("mascotas", "diggity-dogs"):
        await queue(parlour, ANA, players=2, pace="live", game=game)
    await queue(parlour, BEN, players=2)
    await parlour.wait(30)
    await queue(parlour, CY, players=2, game="diggity-dogs")
    assert await seated(parlour) == [("playing", [1, 2]), ("lobby", [1, 3])]
    (question,) = (message for message in parlour.dms(ANA) if "this one too?" in message.text)
    await parlour.click(ANA, question, "I'm here" if wants_both else "Leave")
    assert (await seated(parlour))[1] == (("playing", [1, 3]) if wants_both else ("lobby", [3]))


async def test_two_live_tables_that_fill_in_one_instant_do_not_both_deal_to_one_person(parlour):
    first, second = [await parlour.open(ANA, players=2, pace="live") for _ in range(2)]
    await parlour.do(lambda tx, *_: [seating.join(tx, BEN, first), seating.join(tx, CY, second)], BEN, CY)
    assert sorted(status for status, _ in await seated(parlour)) == ["lobby", "playing"]


async def test_a_table_in_a_hidden_channel_does_not_use_up_the_hour(parlour):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    hidden = parlour.place(replace(ANA, channel_id=902))
    parlour.hide(hidden, DEE)
    await parlour.open(replace(ANA, channel_id=902))
    await parlour.open(BEN)
    (notice,) = notices(parlour, DEE)
    assert "Ben" in notice.text


async def test_two_tables_in_one_instant_make_one_notice(parlour):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    options = TableOptions("mascotas")
    await parlour.do(lambda tx, *hosts: [opening.open_table(tx, host, options) for host in hosts], ANA, BEN)
    assert len(notices(parlour, DEE)) == 1


@pytest.mark.parametrize(
    "change",
    [
        (hosting.set_private, ANA, 1, 1),
        (invitations.invite, ANA, 1, [Invitee(BEN.id)]),
        (hosting.cancel, ANA, 1),
        (blocking.block, ANA, DEE.id),
        (blocking.block, DEE, ANA.id),
        (moderating.ban, MOD, DEE.id),
    ],
    ids=["closed to others", "seat held", "cancelled", "blocked", "blocking", "banned"],
)
async def test_a_notice_goes_as_soon_as_its_join_would_be_refused(parlour, change):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    await parlour.open(ANA, players=2)
    assert notices(parlour, DEE)
    await parlour.do(*change)
    assert parlour.dms(DEE) == []


async def test_a_notice_follows_its_reader_to_a_seat_and_away_again(parlour):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    await parlour.open(ANA, players=3)
    await parlour.click(DEE, parlour.public()[0], "Join")
    (notice,) = parlour.dms(DEE)
    assert "You have a seat" in notice.text
    assert labels(notice) == ["Fill with computers"]
    await parlour.do(hosting.remove, ANA, 1, DEE.id)
    assert [labels(message) for message in parlour.dms(DEE)] == [[]]


async def test_you_have_a_seat_keeps_itself_true(parlour):
    anas, bens = [(await parlour.press(caller, "find:mascotas:4:day")).message for caller in (ANA, BEN)]
    await parlour.wait(1)
    assert "2 more players" in parlour.discord.latest(anas).text
    await parlour.do(seating.leave, BEN, 1)
    await parlour.wait(1)
    assert "no longer have a seat" in parlour.discord.latest(bens).text
    assert labels(parlour.discord.latest(bens)) == []
    await parlour.click(ANA, parlour.public()[0], "Fill with computers")
    await parlour.wait(1)
    assert labels(parlour.discord.latest(anas)) == ["My hand"]


async def test_you_have_a_seat_loses_its_button_when_it_can_no_longer_be_kept_true(parlour):
    note = (await parlour.press(ANA, "find:mascotas:4:day")).message
    await parlour.wait(15 * MINUTE)
    assert labels(parlour.discord.latest(note)) == []


async def test_a_note_that_a_restart_left_behind_is_mended_by_a_tap(parlour):
    note = (await parlour.press(ANA, "find:mascotas:2:day")).message
    await parlour.outage(MINUTE)
    await queue(parlour, BEN, players=2)
    await parlour.click(ANA, note, "Fill with computers")
    assert labels(parlour.discord.latest(note)) == ["My hand"]


async def test_the_pointer_to_another_table_loses_its_join_when_that_table_is_dealt(parlour):
    await parlour.open(ANA, CY)
    answer = await parlour.slash(BEN, "play", game="mascotas")
    (pointer,) = (message for message in answer.messages if "already waiting" in message.text)
    await parlour.press(ANA, "start:1")
    await parlour.wait(1)
    assert labels(parlour.discord.latest(pointer)) == []


async def test_a_guests_start_goes_when_the_host_is_back(parlour):
    table = await parlour.open(ANA, BEN)
    await parlour.wait(31 * MINUTE)
    assert labels(parlour.dms(BEN)[-1]) == ["Start"]
    await parlour.do(hosting.set_switches, ANA, table, [])
    assert labels(parlour.dms(BEN)[-1]) == []


async def test_what_the_first_in_a_queue_asked_for_holds_too(parlour):
    await queue(parlour, ANA, players=4, computers=0)
    await queue(parlour, BEN, players=4)
    await parlour.wait(31 * MINUTE)
    assert labels(parlour.dms(BEN)[-1]) == []
    await parlour.press(BEN, "fill:1")
    await parlour.press(BEN, "start:1")
    assert parlour.refusals == ["computers-hold"] * 2


async def test_someone_who_declined_and_then_queues_is_matched_like_anyone(parlour):
    await queue(parlour, ANA, players=4)
    await parlour.do(invitations.invite, ANA, 1, [Invitee(CY.id)])
    await parlour.do(invitations.decline, CY, 1)
    await queue(parlour, CY, players=4)
    await parlour.press(ANA, "rated:1:0")
    assert parlour.refusals == ["terms-hold"]


async def test_only_the_host_starts_without_an_invitee_and_is_asked_before_a_computer_gets_their_seat(parlour):
    await queue(parlour, ANA)
    await parlour.do(invitations.invite, ANA, 1, [Invitee(BEN.id, "Ben")])
    await queue(parlour, CY)
    await parlour.wait(HOUR)
    await parlour.press(CY, "start:1")
    assert parlour.refusals == ["host-only"]
    assert "Ben is invited" in parlour.dms(ANA)[-1].text
    asked = (await parlour.click(ANA, parlour.public()[0], "Start")).message
    assert "<@2> hasn't answered" in asked.text
    assert await seated(parlour) == [("lobby", [1, 3])]
    await parlour.do(invitations.decline, BEN, 1)
    await parlour.wait(31 * MINUTE)
    await parlour.press(CY, "start:1")
    assert await seated(parlour) == [("playing", [1, 3])]


async def test_a_hosts_start_asks_someone_who_has_been_dealt_another_live_game(parlour):
    await parlour.open(ANA, BEN, pace="live")
    await queue(parlour, BEN, CY, players=2, pace="live")
    await parlour.press(ANA, "start:1")
    await parlour.press(DEE, "join:1")
    assert parlour.refusals == ["about-to-deal"]
    await parlour.press(BEN, "here:1")
    assert await seated(parlour) == [("playing", [1, 2]), ("playing", [2, 3])]


async def test_a_notice_goes_when_its_channel_is_hidden(parlour):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    await parlour.open(ANA)
    assert notices(parlour, DEE)
    parlour.hide(parlour.channel, DEE)
    await parlour.wait(1)
    assert parlour.dms(DEE) == []


async def test_the_answer_to_stop_outlives_the_lobby(parlour):
    await parlour.do(notify_me.choose, DEE, [("mascotas", "day")])
    await parlour.open(ANA)
    await parlour.click(DEE, notices(parlour, DEE)[0], "Stop")
    await parlour.do(hosting.cancel, ANA, 1)
    assert "no more notices" in parlour.dms(DEE)[0].text
