"""Play asks when before anything else, says how long that takes, and leads to all that a player needs."""

from dataclasses import replace

import pytest

from bot.delivery.installing import invite_link
from bot.demo.standin import Guild
from bot.services.community import preferences, servers
from bot.services.lobbies import departures, hosting, lengths
from db.table_kinds import DailyAttempt, Practice
from engine.clock import HOUR, MINUTE, Pace, Timing
from engine.games import GAMES
from seeds.habits import Habits
from seeds.lengths import measured
from tests.clicking import in_dm
from tests.helpers import labels, moves_on
from tests.parlour import ANA, BEN, BOSS, CY, DEE, person

ANA_IN_A_DM = in_dm(ANA)


@pytest.fixture
def habits(monkeypatch):
    habits = Habits(looks_a_day=7, hours_per_look=3, hours_per_look_if_all_plan=2)
    monkeypatch.setattr(lengths, "usual_habits", lambda: habits)
    return habits


async def tap(parlour, caller, *buttons):
    """Those buttons in turn, from `/play` with nothing typed. Returns the last answer."""
    answer = await parlour.slash(caller, "play")
    for button in buttons:
        answer = await parlour.click(caller, answer.message, button)
    return answer


def is_on(table, preset):
    return set(table.switches) == set(GAMES[table.game].presets[preset])


def offers_quiet_hours(answer):
    return any(control.custom_id.startswith("quiet-zone") for shown in answer.messages for control in shown.controls)


async def test_play_with_nothing_typed_asks_when_and_opens_no_table(parlour):
    shown = (await tap(parlour, ANA)).message
    assert shown.ephemeral
    assert labels(shown) == ["Now", "Through the day", "Daily deal", "Learn", "More"]
    assert "minutes for 4 players" in shown.text
    assert "hours plus nights, if 4 players" in shown.text
    assert await parlour.summaries() == []


@pytest.mark.parametrize("game", ["mascotas", "diggity-dogs"])
async def test_through_the_day_names_its_house_rule_and_the_lobby_gives_the_same_length(parlour, habits, game):
    preset, name = lengths.rules_for_a_day(game), game.replace("-", " ").title()
    length = measured(game, preset, 4)
    planned, unplanned = round(length.looks_if_all_plan * 2), round(length.looks * 3)
    what = (await tap(parlour, ANA, "Through the day")).message
    assert what.text.count("House rule") == 2
    assert f"About {planned} hours if 4 players plan moves ahead, or {unplanned} hours if not" in what.text
    await parlour.click(ANA, what, f"{name} for 4")
    table = await parlour.table(1)
    assert table.timing == Timing.of(Pace.DAY)
    assert is_on(table, preset)
    assert f"About {planned} hours plus nights, if 4 players look in 7 times a day" in parlour.public()[0].text
    assert f"don't plan, {unplanned} hours" in parlour.public()[0].text
    assert "house rule" in parlour.public()[0].text


async def test_now_is_live_on_the_servers_rules_whatever_its_pace(parlour):
    await parlour.do(servers.change, BOSS, rules="beginner", pace=Pace.RELAXED)
    assert labels((await tap(parlour, ANA)).message)[:3] == ["Now", "Through the day", "Over a few days"]
    what = (await tap(parlour, ANA, "Now")).message
    assert "Beginner" in what.text
    await parlour.click(ANA, what, "Mascotas for 4")
    table = await parlour.table(1)
    assert table.pace is Pace.LIVE
    assert is_on(table, "beginner")


async def test_the_printed_game_is_one_tap_away_and_has_a_queue_of_its_own(parlour):
    await tap(parlour, ANA, "Through the day", "Printed rules", "Mascotas for 3")
    await tap(parlour, BEN, "Through the day", "Printed rules", "Fit into a day", "Mascotas for 3")
    await tap(parlour, CY, "Now", "Back", "Through the day", "Printed rules", "Mascotas for 3")
    printed, quick = await parlour.table(1), await parlour.table(2)
    assert is_on(printed, "standard")
    assert printed.people == [ANA.id, CY.id]
    assert is_on(quick, "quick")


async def test_a_host_goes_between_the_printed_game_and_one_that_fits_a_day(parlour):
    await parlour.slash(ANA, "play", game="mascotas")
    assert is_on(await parlour.table(1), "standard")
    options = (await parlour.click(ANA, parlour.public()[0], "Host options")).message
    await parlour.click(ANA, options, "Fit into a day")
    assert is_on(await parlour.table(1), "quick")
    await parlour.click(ANA, options, "Printed rules")
    assert is_on(await parlour.table(1), "standard")
    assert "house rule" not in parlour.public()[0].text


async def test_an_exact_turn_time_bounds_the_estimate(parlour, habits):
    table = await parlour.table(await parlour.open(ANA, turn_time=30 * MINUTE))
    assert lengths.estimate(table).usual == measured("mascotas", "standard", 4).looks * 30 * MINUTE


async def test_those_waiting_at_another_pace_are_not_offered_once_you_have_said_when(parlour):
    await parlour.open(ANA, pace="day")
    assert "Join table 1" in labels((await tap(parlour, BEN, "Through the day")).message)
    assert "Join table 1" not in labels((await tap(parlour, BEN, "Now")).message)


@pytest.mark.parametrize("guild_id", [ANA.guild_id, None], ids=["server", "DM"])
async def test_play_leads_to_the_turns_that_wait(parlour, guild_id):
    mover = replace(await parlour.mover(await parlour.start(ANA, BEN)), guild_id=guild_id)
    other = replace(BEN if mover.id == ANA.id else ANA, guild_id=guild_id)
    assert moves_on((await tap(parlour, mover, "Take my turn")).message)
    assert "Take my turn" not in labels((await tap(parlour, other)).message)
    assert "Your games" in (await tap(parlour, other, "My games")).message.text


async def test_play_leads_to_the_daily_deal_the_tutorial_and_the_rest(parlour):
    assert moves_on((await tap(parlour, ANA, "Daily deal", "Diggity Dogs")).message)
    table = await parlour.table(1)
    assert isinstance(table.kind, DailyAttempt)
    assert table.game == "diggity-dogs"
    assert moves_on((await tap(parlour, BEN, "Learn", "Mascotas")).message, "tutorial:")
    assert {"Practise", "Open tables", "Notify me"} <= set(labels((await tap(parlour, CY, "More")).message))
    assert "Quiet hours" in (await tap(parlour, CY, "More", "Settings")).message.text


async def test_in_a_dm_play_offers_practice(parlour):
    shown = (await tap(parlour, ANA_IN_A_DM)).message
    assert labels(shown) == ["Practise", "Learn", "More"]
    assert "in a server's channel" in shown.text


async def test_where_the_bot_is_missing_play_offers_what_works_and_the_link(parlour):
    guild = parlour.discord.put_guild(Guild("Commands only", has_bot=False, id=700))
    caller, link = person(5, guild_id=guild.id, channel_id=701), invite_link(parlour.discord.bot.id)
    shown = (await tap(parlour, caller)).message
    assert link in shown.text
    assert labels(shown) == ["Practise", "Learn", "More"]
    for button in labels(shown):
        assert link not in (await parlour.click(caller, shown, button)).message.text
    assert link in (await parlour.slash(caller, "play", pace="live")).message.text


@pytest.mark.parametrize(
    "typed",
    [
        {"pace": "live"},
        {"turn_time": "90s", "rated": False, "rules": "tense"},
        {"players": 4, "computers": 0},
        {"opponent": BEN, "computers": 1, "level": "hard"},
    ],
    ids=" ".join,
)
async def test_options_typed_without_a_game_open_the_same_table_once_it_is_chosen(parlour, typed):
    question = (await parlour.slash(ANA, "play", **typed)).message
    for _ in range(2):  # A double tap opens one table.
        await parlour.user(ANA).click(question, "Mascotas")
        await parlour.wait(1)
    await parlour.slash(replace(CY, channel_id=902), "play", game="mascotas", **typed)
    asked, named = [await parlour.table(one.id) for one in await parlour.summaries()]
    for term in ("switches", "timing", "seats", "kind"):
        assert getattr(asked, term) == getattr(named, term), term
    assert [player.level for player in asked.players] == [player.level for player in named.players]
    assert parlour.refusals == []


async def test_only_games_that_suit_the_typed_options_are_offered(parlour):
    assert labels((await parlour.slash(ANA, "play", players=6)).message) == ["Mascotas"]
    await parlour.slash(ANA, "play", players=10**15)
    assert parlour.refusals == ["table-size"]


async def test_options_typed_without_a_game_in_a_dm_deal_a_practice_game(parlour):
    question = (await parlour.slash(ANA_IN_A_DM, "play", computers=1, rules="beginner")).message
    await parlour.click(ANA, question, "Mascotas")
    table = await parlour.table(1)
    assert isinstance(table.kind, Practice)
    assert len(table.players) == 2
    assert is_on(table, "beginner")


async def choose_pace(parlour, pace):
    return await parlour.choose(ANA, (await parlour.press(ANA, "host:1")).message, "pace:1", pace)


@pytest.mark.parametrize(
    ("label", "pace"), [("Now", "live"), ("Through the day", "day"), ("Over a few days", "relaxed")]
)
async def test_a_host_changes_the_pace_and_gets_its_usual_clock(parlour, label, pace):
    await parlour.open(ANA, BEN, turn_time=3 * HOUR)
    await choose_pace(parlour, label)
    assert "3 hours a turn" not in parlour.public()[0].text
    await parlour.outage(1)
    await parlour.click(ANA, parlour.public()[0], "Start")
    table = await parlour.table(1)
    assert table.status == "playing"
    assert table.timing == Timing.of(Pace(pace))


async def test_whoever_sat_down_to_a_slow_game_long_ago_is_asked_before_it_is_dealt_live(parlour):
    await parlour.open(ANA, BEN)
    await parlour.wait(20 * MINUTE)
    await choose_pace(parlour, "Now")
    await parlour.click(ANA, parlour.public()[0], "Start")
    assert (await parlour.table(1)).status == "lobby"
    await parlour.click(BEN, parlour.dms(BEN)[-1], "I'm here")
    assert (await parlour.table(1)).status == "playing"


async def test_nobody_loses_their_seat_to_a_roll_call_once_the_game_is_slow(parlour):
    await parlour.open(ANA, BEN, CY, pace="live")
    await parlour.wait(6 * MINUTE)
    await parlour.click(BEN, parlour.public()[0], "Start")
    await choose_pace(parlour, "Through the day")
    await parlour.wait(5 * MINUTE)
    assert (await parlour.table(1)).people == [ANA.id, BEN.id, CY.id]


async def test_a_pace_named_in_a_challenge_in_return_holds(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN, players=3)
    await parlour.slash(BEN, "play", game="mascotas", opponent=ANA, players=3, pace="day")
    await parlour.press(ANA, "pace:1", "relaxed")
    assert parlour.refusals == ["terms-hold"]


async def test_a_family_who_queued_for_the_day_can_play_now_once_each_agrees(parlour):
    for caller in (ANA, BEN, CY):
        await tap(parlour, caller, "Through the day", "Mascotas for 4")
    await choose_pace(parlour, "Now")
    await parlour.click(BEN, parlour.dms(BEN)[-1], "I'm here")
    await parlour.press(DEE, "join:1")
    assert (await parlour.table(1)).lobby.roll_call.silent == [CY.id]
    await parlour.click(CY, parlour.dms(CY)[-1], "I'm here")
    table = await parlour.table(1)
    assert table.status == "playing"
    assert table.pace is Pace.LIVE


async def test_whoever_queued_for_now_is_never_dealt_a_slow_game(parlour):
    for caller in (ANA, BEN):
        await tap(parlour, caller, "Now", "Mascotas for 4")
    assert not moves_on((await parlour.press(ANA, "host:1")).message, "pace:")
    await parlour.press(ANA, "pace:1", "day")
    assert parlour.refusals == ["terms-hold"]


async def test_a_guest_hears_of_a_new_pace_in_one_message_and_can_leave_from_it(parlour):
    await parlour.open(ANA, BEN)
    await choose_pace(parlour, "Now")
    (first,) = parlour.dms(BEN)
    assert "**Now**, with 2 minutes a turn" in first.text
    await choose_pace(parlour, "Over a few days")
    (latest,) = parlour.dms(BEN)
    assert latest.id == first.id
    assert "**Over a few days**" in latest.text
    await parlour.click(BEN, latest, "Leave")
    assert (await parlour.table(1)).people == [ANA.id]


@pytest.mark.parametrize(("since_they_sat", "refusals"), [(MINUTE, []), (HOUR, ["guest-asleep"])])
async def test_a_slow_game_is_not_made_live_over_a_sleeping_guest(parlour, since_they_sat, refusals):
    await parlour.do(preferences.change, BEN, zone="UTC", quiet_hours=(8 * 60, 12 * 60))
    await parlour.open(ANA, BEN)
    await parlour.wait(since_they_sat)
    await choose_pace(parlour, "Now")
    assert parlour.refusals == refusals


async def test_a_host_sees_how_long_the_new_pace_takes(parlour):
    await parlour.open(ANA, pace="live")
    assert "players plan moves ahead" in (await choose_pace(parlour, "Through the day")).messages[0].text


@pytest.mark.parametrize(
    ("taps", "pace", "preset"),
    [
        (["Now"], Pace.LIVE, "standard"),
        (["Now", "Back", "Through the day"], Pace.DAY, "short"),
        (["Through the day", "Printed rules"], Pace.DAY, "standard"),
    ],
)
@pytest.mark.parametrize("route", ["menu", "command"])
async def test_a_challenge_asks_when_too(parlour, route, taps, pace, preset):
    if route == "menu":
        asked = await parlour.user(ANA).use_on(parlour.user(BEN), parlour.channel, "Challenge")
    else:
        asked = await parlour.slash(ANA, "play", opponent=BEN)
    assert labels(asked.message) == ["Now", "Through the day"]
    assert "hours plus nights, if 2 players" in asked.message.text
    for button in (*taps, "Diggity Dogs"):
        await parlour.click(ANA, asked.message, button)
    await parlour.press(BEN, "accept:1")
    table = await parlour.table(1)
    assert table.status == "playing"
    assert table.pace is pace
    assert is_on(table, preset)


async def test_play_offers_no_tables_where_games_may_not_start(parlour):
    await parlour.do(servers.change, BOSS, channels=[902])
    await tap(parlour, ANA, "Now")
    assert parlour.refusals == ["wrong-channel"]


async def test_a_crowded_lobbys_host_can_still_remove_people_and_computers(parlour):
    await parlour.open(ANA, BEN, game="diggity-dogs")
    await parlour.do(hosting.set_computers, ANA, 1, 1)
    options = (await parlour.press(ANA, "host:1")).message
    for button in ("Seats", "Host options", "Seats", "Remove computer", "Seats"):
        await parlour.click(ANA, options, button)
    await parlour.choose(ANA, options, "remove-guest:1", "Ben")
    assert len((await parlour.table(1)).players) == 1


@pytest.mark.parametrize(("when", "is_offered"), [("Through the day", True), ("Now", False)])
async def test_quiet_hours_are_offered_on_the_way_into_a_slow_game(parlour, when, is_offered):
    for caller in (ANA, BEN):
        assert offers_quiet_hours(await tap(parlour, caller, when, "Mascotas for 2")) == is_offered


async def test_switching_pictures_off_does_not_use_up_the_offer(parlour):
    await parlour.press(ANA, "pictures:0")
    assert offers_quiet_hours(await tap(parlour, ANA, "Through the day", "Mascotas for 2"))


async def test_quiet_hours_are_offered_to_a_host_who_slows_the_game(parlour):
    await parlour.open(ANA, pace="live")
    assert offers_quiet_hours(await choose_pace(parlour, "Through the day"))


@pytest.mark.parametrize("control", ["take-seat:1", "sit:1"])
async def test_quiet_hours_are_offered_with_a_vacant_seat(parlour, control):
    await parlour.do(departures.leave, CY, await parlour.start(ANA, BEN, CY))
    assert offers_quiet_hours(await parlour.press(person(5), control))


async def test_quiet_hours_are_offered_with_a_rematch(parlour):
    await parlour.finish(await parlour.start(ANA, BEN))
    assert offers_quiet_hours(await parlour.press(ANA, "rematch:1"))
