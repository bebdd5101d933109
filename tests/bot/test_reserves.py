"""The reserve of a `day` game: it runs when a turn's own time is up, and refills from time saved."""

import pytest

from bot.services.community import preferences
from bot.services.lobbies import rematches
from bot.services.tables import absence
from bot.services.tables.match import load
from bot.services.tournaments import organising, rulings
from bot.services.tournaments.options import TournamentOptions
from db import tables
from engine.clock import DAY, HOUR, MINUTE
from tests.bot.seats import by_seat, deadline
from tests.cups import now, sign_up, signed_up, started
from tests.helpers import refused
from tests.parlour import ANA, BEN, BOSS, CY, START, made_by, person

DAYTIME = (10 * 60, 18 * 60)  # Quiet hours that begin an hour after the deal.


async def hours_left(parlour, table):
    return (await deadline(parlour, table) - parlour.now) / HOUR


async def take_turn_after(parlour, table, hours):
    """The other player answers at once, so that the turn comes back."""
    await parlour.wait(hours * HOUR)
    await parlour.move(table)
    await parlour.move(table)


async def duel(parlour, **wishes):
    return await parlour.start(ANA, BEN, rules="beginner", **wishes)


async def test_the_reserve_runs_after_the_turn_and_refills_from_time_saved(parlour):
    table, left = await duel(parlour), []
    for hours in (7, 2, 0.5, 0, 0, 0):
        await take_turn_after(parlour, table, hours)
        left.append(await hours_left(parlour, table))
    assert left == [5, 5, 6.5, 8.5, 10, 10]
    assert set(await made_by(parlour, table)) == {"person"}


async def test_a_hand_shows_one_deadline(parlour):
    table = await duel(parlour)
    shown = parlour.to(await parlour.mover(table))[-1].text
    assert shown.count("<t:") == 1
    assert f"<t:{int(START + 10 * HOUR)}:R>" in shown


async def test_the_reserve_counts_waking_hours_and_survives_an_outage(parlour):
    for caller in (ANA, BEN):
        await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(12 * 60, 20 * 60))
    table = await duel(parlour)
    assert await hours_left(parlour, table) == 18
    await parlour.wait(11 * HOUR)
    await parlour.outage(2 * HOUR)
    await take_turn_after(parlour, table, 1)
    assert await hours_left(parlour, table) == 8


@pytest.mark.parametrize(("at_the_deal", "later"), [((0, 0), DAYTIME), (DAYTIME, (0, 0))], ids=["set", "dropped"])
async def test_quiet_hours_that_change_during_a_turn_cost_none_of_the_reserve(parlour, at_the_deal, later):
    for caller in (ANA, BEN):
        await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=at_the_deal)
    table = await duel(parlour)
    await parlour.wait(9 * HOUR)
    await parlour.do(preferences.change, await parlour.mover(table), quiet_hours=later)
    await take_turn_after(parlour, table, 2)
    assert await hours_left(parlour, table) == 9  # Three waking hours: the turn's two, and one to spare.


@pytest.mark.parametrize(("comes_back", "hours"), [(False, 2), (True, 10)])
async def test_after_a_miss_there_is_no_reserve_until_they_are_back(parlour, comes_back, hours):
    table = await duel(parlour)
    absent = await parlour.mover(table)
    await parlour.wait(10 * HOUR)
    if comes_back:
        await parlour.slash(absent, "games")
    await parlour.move(table)
    assert await parlour.mover(table) == absent
    assert await hours_left(parlour, table) == hours


async def test_coming_back_gives_the_reserve_to_a_turn_under_way(parlour):
    table = await duel(parlour)
    absent = await parlour.mover(table)
    await parlour.wait(10 * HOUR)
    await parlour.move(table)
    await parlour.wait(1.75 * HOUR)
    await parlour.slash(absent, "games")
    shown = [message.content for message in parlour.dms(absent)]
    assert [f"<t:{int(START + 20 * HOUR)}:R>" in text for text in shown] == [True, True]  # The hand and the reminder.
    await parlour.wait(8 * HOUR)
    assert await made_by(parlour, table) == ["timeout", "person"]
    assert parlour.to(absent)[-1].at == START + 19 * HOUR


async def test_the_others_can_go_on_once_the_turns_own_time_has_run(parlour):
    table = await parlour.start(ANA, BEN, CY)
    _, second, third = await by_seat(parlour, table)
    await parlour.wait(119 * MINUTE)
    with refused("too-soon-to-go-on"):
        await parlour.do(absence.vote_to_cover, second, table, 0)
    assert f"<t:{int(START + 2 * HOUR)}" in (await parlour.press(second, f"cover:{table}:0")).message.text
    await parlour.wait(MINUTE)
    for voter in (second, third):
        await parlour.do(absence.vote_to_cover, voter, table, 0)
    assert await made_by(parlour, table) == ["timeout"]


@pytest.mark.parametrize("wishes", [{"turn_time": 2 * HOUR}, {"pace": "day", "turn_time": 2 * HOUR}])
async def test_a_turn_time_that_was_typed_is_exact_in_the_rematch_too(parlour, wishes):
    table = await duel(parlour, **wishes)
    await take_turn_after(parlour, table, 0)
    assert await hours_left(parlour, table) == 2
    await parlour.finish(table)
    assert not (await parlour.do(rematches.rematch, ANA, table)).table.reserve


async def test_a_game_stored_without_a_reserve_keeps_its_terms_and_its_rematch_has_one(parlour):
    def take_out_the_reserve(tx):
        old = load(tx, table)[0]
        old.reserve, old.turn.allowed = None, old.turn_time
        tables.save(tx.db, old)

    table = await duel(parlour)
    await parlour.store.write(take_out_the_reserve)
    await take_turn_after(parlour, table, 0)
    assert await hours_left(parlour, table) == 2
    await parlour.finish(table)
    assert (await parlour.do(rematches.rematch, ANA, table)).table.reserve == 8 * HOUR


async def test_a_slow_tournament_has_reserves(parlour):
    await started(parlour, 4, rounds=1, round_time=5 * DAY)
    assert await hours_left(parlour, 1) == 10
    await parlour.wait(9 * HOUR)
    assert await made_by(parlour, 1) == []


async def test_no_reserve_outlasts_a_bank_or_the_round(parlour):
    await started(parlour, 4, rounds=1, table_size=4, round_time=12 * HOUR)
    assert await hours_left(parlour, 1) == 3
    ends = (await now(parlour)).deadline
    while (await parlour.table(1)).status == "playing":
        assert parlour.now + await hours_left(parlour, 1) * HOUR <= ends
        await parlour.wait(HOUR)
    assert parlour.now <= ends


async def round_with_a_night_in_it(parlour):
    """Table 1's first turn would run until 14 hours from now, but the round ends in 11."""
    for caller in await signed_up(parlour, 4, rounds=1, table_size=2, round_time=11 * HOUR):
        await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(10 * 60, 18 * 60 + 30))
    await parlour.do(rulings.start, BOSS, None)
    return await parlour.mover(1)


async def test_a_hand_promises_no_time_after_the_round_even_before_its_warning(parlour):
    mover = await round_with_a_night_in_it(parlour)
    assert f"<t:{int(START + 11 * HOUR)}:R>" in parlour.dms(mover)[-1].content
    await parlour.outage(HOUR / 2)
    assert f"<t:{int(START + 11.5 * HOUR)}:R>" in parlour.dms(mover)[-1].content


async def test_the_rounds_warning_is_a_reminder_for_whoever_is_to_move(parlour):
    await started(parlour, 4, rounds=1, table_size=2, round_time=20 * HOUR)
    await parlour.wait(8 * HOUR)
    await parlour.move(1)
    mover = await parlour.mover(1)
    await parlour.wait(7.5 * HOUR)
    assert [sent.at - START for sent in parlour.to(mover) if sent.notifies][-2:] == [8 * HOUR, 15 * HOUR]


async def test_a_tournament_names_the_reserve_wherever_it_names_the_turn(parlour):
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas")
    await parlour.press(ANA, "sign-up:1")
    texts = [message.text for message in parlour.discord.history if "2 hours" in message.text]
    assert len(texts) >= 3
    assert [text for text in texts if "8 hours to spare" not in text] == []


@pytest.mark.parametrize(("wishes", "days"), [({}, 8), ({"turn_time": 2 * HOUR}, 5)])
async def test_a_default_round_leaves_room_for_reserves(parlour, wishes, days):
    await parlour.do(organising.create, BOSS, TournamentOptions(name="Cup", game="mascotas", **wishes))
    await sign_up(parlour, [person(number) for number in range(1, 17)])
    await parlour.do(rulings.start, BOSS, 1)
    assert (await now(parlour)).deadline == START + days * DAY
