"""Deadlines, sleep, reminders and absence, on a virtual clock."""

import asyncio
from dataclasses import replace
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.services.community import preferences
from bot.services.lobbies import departures, vacancies
from bot.services.tables import absence, deadlines, moves
from engine.clock import DAY, HOUR, MINUTE
from engine.contract import Move
from tests.bot.seats import by_seat, deadline, waiter
from tests.helpers import refused
from tests.parlour import ANA, BEN, CY, DEE, START, made_by
from tests.positions import holding
from tests.setups import all_cards, every_game

NIGHT = (23 * 60, 7 * 60)
EXACT = {"turn_time": 2 * HOUR}


async def sleepers(parlour, *callers, zone="UTC"):
    for caller in callers:
        await parlour.do(preferences.change, caller, zone=zone, quiet_hours=NIGHT)


def rings(parlour):
    return [sent for sent in parlour.sent if sent.notifies and sent.key.user_id]


@pytest.mark.parametrize(
    ("wishes", "allowed"),
    [({}, 10 * HOUR), (EXACT, 2 * HOUR), ({"pace": "live"}, 120), ({"pace": "relaxed"}, DAY), ({"turn_time": 10}, 10)],
)
async def test_at_the_deadline_easy_plays_one_turn_and_the_table_says_so(parlour, wishes, allowed):
    table = await parlour.start(ANA, BEN, **wishes)
    assert f"<t:{int(START + allowed)}:R>" in parlour.to(await parlour.mover(table))[-1].text
    await parlour.wait(allowed - 1)
    assert await made_by(parlour, table) == []
    await parlour.wait(2)
    assert await made_by(parlour, table) == ["timeout"]
    assert "A computer played for" in next(sent for sent in parlour.sent[::-1] if sent.key.screen == "table").text


@every_game
@pytest.mark.parametrize("piles", ["reshuffle", "empty"])
async def test_a_timeout_with_the_piles_run_out_loses_no_card(parlour, name, piles):
    table = await parlour.start(ANA, BEN, game=name, **EXACT)
    await parlour.rig(table, lambda s: replace(s, deck=(), discards=s.deck if piles == "reshuffle" else ()))
    before = await parlour.match(table)
    await parlour.wait(2 * HOUR)
    assert await made_by(parlour, table) == ["timeout"]
    assert all_cards(before.game, (await parlour.match(table)).state) == all_cards(before.game, before.state)


async def test_a_timeout_during_the_choice_between_dogs(parlour):
    table = await parlour.start(ANA, BEN, game="diggity-dogs", **EXACT)
    await parlour.rig(table, lambda state: holding(state, "bed bone bowl carrot", "teddy"))
    await parlour.move(table, lambda _: Move.parse("ask.1.teddy"))
    await parlour.wait(2 * HOUR)
    assert [(entry.move.what, entry.made_by) for entry in await parlour.log(table)] == [
        ("ask", "person"),
        ("adopt", "timeout"),
    ]


@pytest.mark.parametrize("click_first", [True, False])
async def test_a_click_racing_its_own_deadline_makes_one_move(parlour, click_first):
    table = await parlour.start(ANA, BEN, **EXACT)
    mover = await parlour.mover(table)
    scene = await parlour.hand(mover, table)
    await parlour.wait(2 * HOUR - 1)
    await parlour.freeze(1)
    race = [
        parlour.store.write(moves.play, mover, table, 0, scene.game.moves(scene.view)[0]),
        parlour.store.write(deadlines.on_timer, table),
    ]
    await asyncio.gather(*(race if click_first else race[::-1]))
    assert await made_by(parlour, table) == ["person" if click_first else "timeout"]


async def test_an_outage_is_given_back_and_the_new_deadline_is_shown(parlour):
    table = await parlour.start(ANA, BEN, **EXACT)
    await parlour.wait(HOUR)
    await parlour.outage(5 * HOUR)
    assert f"<t:{int(START + 7 * HOUR)}:R>" in parlour.to(await parlour.mover(table))[-1].text
    await parlour.wait(HOUR - 1)
    assert await made_by(parlour, table) == []
    await parlour.wait(1)
    assert await made_by(parlour, table) == ["timeout"]


async def test_a_frozen_process_counts_as_an_outage(parlour):
    table = await parlour.start(ANA, BEN, pace="live")
    await parlour.freeze(2 * HOUR)
    await parlour.wait(0)
    assert await deadline(parlour, table) == START + 2 * HOUR + 120


async def test_the_clock_waits_for_the_turn_notice(parlour):
    await parlour.bot.courier.stop(0)
    table = await parlour.start(ANA, BEN, pace="live")
    await parlour.wait(5 * MINUTE)
    await parlour.bot.courier.start()
    await parlour.wait(119)
    assert await made_by(parlour, table) == []
    assert await deadline(parlour, table) == START + 7 * MINUTE


async def test_quiet_hours_hold_the_notice_and_the_clock_except_in_live_games(parlour):
    await sleepers(parlour, ANA, BEN)
    await parlour.wait(15 * HOUR)
    slow = await parlour.start(ANA, BEN, **EXACT)
    assert rings(parlour) == []
    assert await deadline(parlour, slow) == START + DAY
    live = await parlour.start(ANA, BEN, pace="live")
    assert await deadline(parlour, live) == parlour.now + 120
    await parlour.wait(7 * HOUR)
    assert [sent.at for sent in parlour.sent if sent.notifies and sent.key[:2] == ("hand", slow)] == [START + 22 * HOUR]


@pytest.mark.parametrize("asleep_at_the_start", [False, True])
async def test_no_change_of_settings_extends_a_turn_by_more_than_one_night(parlour, asleep_at_the_start):
    if asleep_at_the_start:
        await sleepers(parlour, ANA, BEN, zone="Pacific/Honolulu")
    table = await parlour.start(ANA, BEN)
    mover, promised = await parlour.mover(table), await deadline(parlour, table)
    while not await parlour.log(table):
        minute = int(parlour.now % DAY // 60)
        await parlour.do(preferences.change, mover, zone="UTC", quiet_hours=(minute, (minute + 720) % 1440))
        await parlour.wait(HOUR)
        assert parlour.now <= promised + 12 * HOUR


async def test_dropping_quiet_hours_releases_the_notice_and_costs_no_time(parlour):
    await sleepers(parlour, ANA, BEN)
    await parlour.wait(15 * HOUR)
    table = await parlour.start(ANA, BEN, **EXACT)
    await parlour.wait(4 * HOUR)
    mover = await parlour.mover(table)
    await parlour.do(preferences.change, mover, quiet_hours=(0, 0))
    assert parlour.to(mover)[-1].notifies
    assert await deadline(parlour, table) == START + DAY


async def test_quiet_hours_need_a_zone_and_last_twelve_hours_at_most(parlour):
    with refused("zone-first"):
        await parlour.do(preferences.change, ANA, quiet_hours=NIGHT)
    with refused("night-too-long"):
        await parlour.do(preferences.change, ANA, zone="UTC", quiet_hours=(1200, 481))
    assert (await parlour.do(preferences.change, ANA, zone="UTC", quiet_hours=(1200, 480))).quiet_hours == (1200, 480)


async def test_a_game_across_a_night_in_three_time_zones_with_an_outage(parlour):
    zones = {ANA.id: "Europe/Madrid", BEN.id: "America/Mexico_City", CY.id: "Asia/Tokyo"}
    for caller in (ANA, BEN, CY):
        await sleepers(parlour, caller, zone=zones[caller.id])

    def is_asleep(user_id, at):
        return not 7 <= datetime.fromtimestamp(at, ZoneInfo(zones[user_id])).hour < 23

    table, dice = await parlour.start(ANA, BEN, CY), Random(1)
    while (now := await parlour.table(table)).status == "playing":
        if now.moves == 7:
            await parlour.outage(9 * HOUR)
        while is_asleep(now.waiting_for, parlour.now):
            await parlour.wait(10 * MINUTE)
        await parlour.wait(110 * MINUTE)
        await parlour.move(table, dice.choice)
    assert parlour.now > START + 2 * DAY
    assert set(await made_by(parlour, table)) == {"person"}
    assert {sent.key.user_id for sent in rings(parlour)} == set(zones)
    assert [sent for sent in rings(parlour) if is_asleep(sent.key.user_id, sent.at)] == []


async def test_one_reminder_serves_all_of_a_players_games(parlour):
    for _ in range(3):
        await parlour.start(ANA, computers=1, **EXACT)
        await parlour.wait(5 * MINUTE)
    await parlour.wait(100 * MINUTE)
    (reminder,) = [sent for sent in parlour.sent if sent.key.screen == "reminder"]
    assert reminder.at == START + 90 * MINUTE
    assert "3 games" in reminder.text


@pytest.mark.parametrize(("turn_time", "reminded_after"), [(59, []), (60, [45])])
async def test_a_turn_of_under_a_minute_has_no_reminder(parlour, turn_time, reminded_after):
    await parlour.start(ANA, BEN, turn_time=turn_time)
    await parlour.wait(turn_time - 1)
    assert [sent.at - START for sent in parlour.sent if sent.key.screen == "reminder"] == reminded_after


@pytest.mark.parametrize(("turn_time", "pace"), [(15 * MINUTE, "live"), (15 * MINUTE + 1, "day")])
async def test_a_turn_time_of_up_to_fifteen_minutes_makes_a_live_game(parlour, turn_time, pace):
    assert (await parlour.table(await parlour.open(ANA, turn_time=turn_time))).pace == pace


async def test_reminders_can_be_turned_off(parlour):
    await parlour.do(preferences.change, ANA, reminders=False)
    await parlour.start(ANA, computers=1, **EXACT)
    await parlour.wait(119 * MINUTE)
    assert "reminder" not in [sent.key.screen for sent in parlour.sent]


async def test_nudges_cannot_harass(parlour):
    table = await parlour.start(ANA, BEN)
    nudger = await waiter(parlour, table)
    with refused("too-soon"):
        await parlour.do(absence.nudge, nudger, table)
    await parlour.wait(31 * MINUTE)
    with refused("not-seated"):
        await parlour.do(absence.nudge, DEE, table)
    await parlour.do(absence.nudge, nudger, table)
    assert "nudge" in parlour.to(await parlour.mover(table))[-1].text
    await parlour.wait(61 * MINUTE)
    with refused("already-nudged"):
        await parlour.do(absence.nudge, nudger, table)


async def test_a_nudge_and_going_on_wait_for_a_quarter_of_a_short_turn(parlour):
    table = await parlour.start(ANA, BEN, turn_time=40 * MINUTE)
    other = await waiter(parlour, table)
    await parlour.wait(10 * MINUTE - 1)
    with refused("too-soon"):
        await parlour.do(absence.nudge, other, table)
    with refused("too-soon-to-go-on"):
        await parlour.do(absence.vote_to_cover, other, table, 0)
    await parlour.wait(1)
    await parlour.do(absence.nudge, other, table)
    await parlour.do(absence.vote_to_cover, other, table, 0)
    assert await made_by(parlour, table) == ["timeout"]


async def test_after_two_misses_a_computer_keeps_the_seat_until_they_are_back(parlour):
    table = await parlour.start(ANA, BEN, rules="beginner", **EXACT)
    absent = await parlour.mover(table)
    for _ in range(2):
        await parlour.wait(2 * HOUR)
        await parlour.move(table)
    assert await made_by(parlour, table) == ["timeout", "person", "timeout", "person", "timeout"]
    assert "plays for you until" in parlour.to(absent)[-1].text
    await parlour.do(absence.come_back, absent, table)
    await parlour.move(table)
    assert await parlour.mover(table) == absent


async def test_only_misses_in_a_row_count(parlour):
    table = await parlour.start(ANA, BEN, rules="beginner", **EXACT)
    forgetful = await parlour.mover(table)
    for _ in range(2):
        await parlour.wait(2 * HOUR)
        await parlour.move(table)
        assert await parlour.mover(table) == forgetful
        await parlour.move(table)
        await parlour.move(table)
    assert await made_by(parlour, table) == ["timeout", "person", "person", "person"] * 2


async def test_the_others_can_agree_to_go_on_sooner(parlour):
    table = await parlour.start(ANA, BEN, CY, **EXACT)
    _, second, third = await by_seat(parlour, table)
    await parlour.wait(31 * MINUTE)
    assert [await parlour.do(absence.vote_to_cover, voter, table, 0) for voter in (second, second, third)] == [1, 1, 0]
    assert await made_by(parlour, table) == ["timeout"]


async def test_with_everyone_away_the_game_pauses_and_closes_after_a_week(parlour):
    table = await parlour.start(ANA, BEN, computers=1)
    await parlour.wait(DAY)
    paused = await parlour.table(table)
    await parlour.wait(6 * DAY)
    assert (await parlour.table(table)).moves == paused.moves
    assert (await parlour.table(table)).status == "playing"
    await parlour.wait(DAY)
    assert (await parlour.table(table)).ending == "abandoned"


async def test_days_away_let_the_others_play_on_and_end_by_themselves(parlour):
    table = await parlour.start(ANA, BEN)
    first, second = await parlour.mover(table), await waiter(parlour, table)
    await parlour.do(preferences.change, first, away_days=2)
    assert await parlour.mover(table) == second
    await parlour.do(preferences.change, second, away_days=5)
    await parlour.wait(2 * DAY - 1)
    assert (await parlour.table(table)).waiting_for is None
    await parlour.wait(1)
    assert await parlour.mover(table) == first


async def test_only_someone_who_never_sat_there_may_take_a_seat_that_was_left(parlour):
    table = await parlour.start(ANA, BEN, CY)
    with refused("no-vacant-seat"):
        await parlour.do(vacancies.take_seat, DEE, table)
    await parlour.do(departures.leave, ANA, table)
    for old_hand in (ANA, BEN):
        with refused("sat-here-before"):
            await parlour.do(vacancies.take_seat, old_hand, table)
    await parlour.do(vacancies.take_seat, DEE, table)
    assert "Your pet" in parlour.to(DEE)[-1].text
