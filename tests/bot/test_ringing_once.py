"""In slow games a phone rings once, and one sitting clears every turn that waits."""

import pytest

from bot.services.community import preferences
from engine.clock import DAY, HOUR, MINUTE
from tests.bot.seats import game_that_ben_opens
from tests.cups import play_round, started
from tests.helpers import labels, moves_on, use
from tests.parlour import ANA, BEN, START


def rings(parlour, caller, since=0):
    return [sent for sent in parlour.to(caller, since) if sent.notifies]


async def turn_for_ana(parlour, **wishes):
    await parlour.move(table := await game_that_ben_opens(parlour, **wishes))
    return table


async def test_the_deal_is_silent_so_that_the_first_turn_rings(parlour):
    table = await game_that_ben_opens(parlour)
    assert len(parlour.dms(ANA)) == 1
    assert rings(parlour, ANA) == []
    await parlour.move(table)
    assert len(rings(parlour, ANA)) == 1


async def test_later_turns_are_silent_until_they_act_even_across_a_restart(parlour):
    games = [await game_that_ben_opens(parlour) for _ in range(3)]
    await parlour.move(games[0])
    await parlour.outage(MINUTE)
    await parlour.move(games[1])
    assert len(rings(parlour, ANA)) == 1
    assert moves_on(parlour.dms(ANA)[-1], f"move:{games[1]}:")
    await parlour.slash(ANA, "games")
    await parlour.move(games[2])
    assert len(rings(parlour, ANA)) == 2


@pytest.mark.parametrize(("later", "rung"), [(DAY - MINUTE, 1), (DAY + MINUTE, 2)])
async def test_a_ring_that_went_unanswered_silences_other_turns_for_a_day(parlour, later, rung):
    first, second = [await game_that_ben_opens(parlour, turn_time=3 * DAY) for _ in range(2)]
    await parlour.move(first)
    await parlour.wait(later)
    await parlour.move(second)
    assert len(rings(parlour, ANA)) == rung


async def test_a_live_turn_always_rings(parlour):
    slow, live = await game_that_ben_opens(parlour), await game_that_ben_opens(parlour, pace="live")
    await parlour.move(slow)
    seen = len(parlour.sent)
    await parlour.move(live)
    assert len(rings(parlour, ANA, seen)) == 1


async def test_one_reminder_rings_for_all_the_silent_turns(parlour):
    games = [await game_that_ben_opens(parlour) for _ in range(3)]
    for table in games:
        await parlour.move(table)
    await parlour.wait(9.5 * HOUR)
    _, reminder = rings(parlour, ANA)
    assert reminder.at == START + 9 * HOUR
    assert "3 games" in reminder.text


async def test_a_mornings_turns_ring_once_and_say_how_many_wait(parlour):
    await parlour.do(preferences.change, ANA, zone="UTC", quiet_hours=(10 * 60, 18 * 60))
    games = [await game_that_ben_opens(parlour) for _ in range(4)]
    await parlour.move(games[0])  # Last night's ring, which she never answered.
    await parlour.wait(2 * HOUR)
    seen = len(parlour.sent)
    for table in games[1:]:
        await parlour.move(table)
    await parlour.wait(8 * HOUR)
    (morning,) = rings(parlour, ANA, seen)
    assert morning.at == START + 9 * HOUR
    assert "4 games are waiting" in morning.text


@pytest.mark.parametrize("first", [0, -1])
async def test_one_sitting_clears_every_turn_from_any_of_them(parlour, first):
    games = [await turn_for_ana(parlour) for _ in range(4)]
    hand, used = parlour.dms(ANA)[first], set()
    while True:
        used.add(hand.id)
        hand = (await use(parlour.user(ANA), hand, moves_on(hand)[0])).message
        await parlour.wait(1)
        if not moves_on(hand, "next-game"):
            break
        hand = (await parlour.click(ANA, hand, moves_on(hand, "next-game")[0])).message
    assert [await parlour.mover(table) for table in games] == [BEN] * 4
    assert len(used) == 2  # The DM that she began from, and one below it for the rest.


async def test_next_game_counts_what_is_left(parlour):
    for _ in range(3):
        await turn_for_ana(parlour)
    hand = parlour.dms(ANA)[-1]
    assert "Next game (2 waiting)" in labels((await use(parlour.user(ANA), hand, moves_on(hand)[0])).message)


@pytest.mark.parametrize(("pace", "ringing"), [("day", 0), ("relaxed", 0), ("live", 3)])
async def test_results_ring_only_in_a_live_game(parlour, pace, ringing):
    table = await parlour.start(ANA, BEN, pace=pace)
    for caller in (ANA, BEN):
        await parlour.slash(caller, "games")
    seen = len(parlour.sent)
    await parlour.finish(table)
    assert {"closing", "hand"} <= {sent.key.screen for sent in parlour.sent[seen:]}
    assert sum(sent.notifies for sent in parlour.sent[seen:]) == ringing


async def test_a_slow_tournaments_results_ring_nobody(parlour):
    people = await started(parlour, 4, rounds=1, round_time=2 * DAY)
    for caller in people:
        await parlour.slash(caller, "games")
    seen = len(parlour.sent)
    await play_round(parlour)
    assert all(parlour.to(caller, seen) for caller in people)
    assert any(sent.key.screen == "bulletin" for sent in parlour.sent[seen:])
    assert [sent.key for sent in parlour.sent[seen:] if sent.notifies] == []


async def test_calls_in_the_channel_ring_once_too(parlour):
    parlour.user(ANA).dms_open = False
    games = [await game_that_ben_opens(parlour) for _ in range(2)]
    for table in games:
        await parlour.wait(1)
        await parlour.move(table)
    calls = [message for message in parlour.public() if f"<@{ANA.id}>" in message.content]
    assert [ANA.id in call.pinged for call in calls] == [True, False]
