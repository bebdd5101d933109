"""The turn comes to where a player is playing, and each game keeps one message in their DMs."""

import asyncio
from random import Random

import pytest

from bot.demo.standin.message import SILENT
from bot.screens.table_text import game_screen
from bot.screens.words import words_in
from bot.services.lobbies import departures
from bot.services.tables.scenes import Scene
from engine.clock import HOUR, MINUTE
from engine.games import GAMES
from tests.bot.seats import waiter
from tests.helpers import labels, moves_on, until, use
from tests.parlour import ANA, BEN, CY
from tests.setups import as_many_as_fit


async def tap(parlour, caller, message, dice=None):
    message = parlour.discord.latest(message)
    control = (dice or Random(0)).choice(moves_on(message))
    click = await use(parlour.user(caller), message, control, (dice or Random(0)).randrange(25))
    await parlour.wait(0)
    return click


def rings(parlour, caller):
    dm = parlour.user(caller).dm
    return sum(m.channel is dm and not m.edits and not m.flags & SILENT for m in parlour.discord.history)


async def two_players(parlour, pace="live"):
    """The first is to move."""
    table = await parlour.start(ANA, BEN, rules="beginner", pace=pace)
    first = await parlour.mover(table)
    return table, first, BEN if first == ANA else ANA


async def open_in_channel(parlour, caller):
    return (await parlour.click(caller, parlour.public()[0], "My hand")).message


async def test_a_hand_in_the_channel_follows_the_game_and_gets_the_turn_without_a_ring(parlour):
    table = await parlour.start(ANA, BEN, CY, rules="beginner", pace="live")
    last = parlour.callers[(await parlour.table(table)).players[2].user_id]
    hand = await open_in_channel(parlour, last)
    await parlour.move(table)
    assert "turn 2" in parlour.discord.latest(hand).text
    await parlour.move(table)
    await parlour.wait(9)
    await tap(parlour, last, hand)
    await parlour.wait(30)
    assert len(await parlour.log(table)) == 3
    assert rings(parlour, last) == 1


async def test_the_phone_rings_after_ten_seconds_and_at_once_the_next_time(parlour):
    table, first, _ = await two_players(parlour)
    await tap(parlour, first, parlour.dms(first)[-1])
    await parlour.move(table)
    await parlour.wait(9.9)
    assert rings(parlour, first) == 1
    assert moves_on(parlour.dms(first)[-1])
    await parlour.wait(1)
    assert rings(parlour, first) == 2
    assert len(parlour.dms(first)) == 1
    await tap(parlour, first, parlour.dms(first)[-1])
    await parlour.move(table)
    assert rings(parlour, first) == 3
    await tap(parlour, first, parlour.dms(first)[-1])
    await parlour.move(table)
    assert rings(parlour, first) == 3


async def test_the_wait_before_the_ring_costs_no_clock_time(parlour):
    table, first, _ = await two_players(parlour)
    await tap(parlour, first, parlour.dms(first)[-1])
    await parlour.move(table)
    await parlour.wait(129)
    assert len(await parlour.log(table)) == 2
    await parlour.wait(2)
    assert len(await parlour.log(table)) == 3


async def test_a_slow_game_rings_at_once(parlour):
    table, _, second = await two_players(parlour, "day")
    hand = await open_in_channel(parlour, second)
    assert rings(parlour, second) == 0
    await parlour.move(table)
    assert rings(parlour, second) == 1
    assert moves_on(parlour.discord.latest(hand))


@pytest.mark.parametrize("loss", ["restart", "expiry", "dismissed", "refused"])
async def test_without_the_token_the_dm_comes_at_once(parlour, loss):
    table = await parlour.start(ANA, BEN, rules="beginner", pace="live", turn_time=HOUR)
    second = await waiter(parlour, table)
    hand = await open_in_channel(parlour, second)
    if loss == "restart":
        await parlour.outage(1)
    elif loss == "expiry":
        await parlour.wait(15 * MINUTE)
    elif loss == "dismissed":
        parlour.discord.delete(hand)
    else:
        parlour.discord.faults.inject("PATCH /webhooks/*", 50027)
    await parlour.move(table)
    assert rings(parlour, second) == 2
    assert moves_on(parlour.dms(second)[-1])


async def test_a_turn_that_was_held_back_survives_a_restart(parlour):
    table, _, second = await two_players(parlour)
    await open_in_channel(parlour, second)
    await parlour.move(table)
    await parlour.outage(1)
    await parlour.wait(10)
    assert moves_on(parlour.dms(second)[-1])


async def test_a_dm_that_offered_a_turn_stops_offering_it_once_it_is_played_in_the_channel(parlour):
    _, first, _ = await two_players(parlour)
    await tap(parlour, first, await open_in_channel(parlour, first))
    await parlour.wait(4)
    assert not moves_on(parlour.dms(first)[-1])


async def test_an_open_hand_shows_nothing_more_once_its_seat_is_left(parlour):
    table = await parlour.start(ANA, BEN, CY, pace="live")
    hand = await open_in_channel(parlour, ANA)
    await parlour.do(departures.leave, ANA, table)
    await parlour.move(table)
    assert parlour.discord.latest(hand).text == "You no longer have a seat at table 1."


def assert_is_the_hand_of(match, seat, line):
    assert line in game_screen(words_in("en"), Scene(match.table, match.game, match.view(seat))).secrets()
    if match.game.name in ("mascotas", "diggity-dogs"):  # Their cards are spelt as their ids are.
        hand = match.state.hands[seat]
        for card in hand:
            assert card.split("-")[-1] in line.lower().replace(" ", "")
        assert line.count(",") == max(len(hand if match.game.name == "mascotas" else set(hand)) - 1, 0)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pace", ["live", "day"])
async def test_a_whole_game_leaves_one_dm_each_and_shows_nobody_anothers_cards(parlour, game, pace):
    people = as_many_as_fit(game, ANA, BEN, CY)
    table, dice = await parlour.start(*people, game=game, pace=pace), Random(1)
    await open_in_channel(parlour, ANA)
    while (match := await parlour.match(table)).table.status == "playing":
        mover = parlour.callers[match.table.waiting_for]
        await parlour.wait(100 * MINUTE if pace == "day" and match.table.moves == 3 else 3)
        offers = [m for m in parlour.user(mover).sees() if moves_on(m, f"move:{table}:{match.table.moves}:")]
        seen = len(parlour.discord.history)
        await tap(parlour, mover, offers[-1], dice)
        after = await parlour.match(table)
        for message in (
            m for m in parlour.discord.history[seen:] if "Your cards" in m.text and not after.state.outcome
        ):
            reader = message.viewer or message.channel.recipient
            line = next(line for line in message.text.splitlines() if "Your cards" in line)
            assert_is_the_hand_of(after, after.table.seat_of(reader.id), line)
    await parlour.wait(MINUTE)
    for caller in people:
        (result,) = parlour.dms(caller)
        assert "🏆" in result.content
        assert moves_on(result, "plan:") == []


async def test_calls_in_the_channel_replace_each_other_and_go_at_the_end(parlour):
    parlour.user(BEN).dms_open = False
    table = await parlour.start(ANA, BEN, rules="beginner")
    for _ in range(12):
        await parlour.wait(1)
        await parlour.move(table)
        calls = [message for message in parlour.public() if message.pinged]
        assert len(calls) == (1 if await parlour.mover(table) == BEN else 0)
    await parlour.finish(table)
    assert [message for message in parlour.public() if message.pinged] == []


async def test_next_game_opens_the_next_one_waiting_and_games_links_to_each(parlour):
    for table in [await parlour.start(ANA, BEN, rules="beginner") for _ in range(2)]:
        if await parlour.mover(table) == BEN:
            await parlour.move(table)
    listed = (await parlour.slash(ANA, "games")).message.text
    for message in parlour.public():
        assert f"/900/901/{message.id})" in listed
    assert listed.count(f"<t:{int(parlour.now + 10 * HOUR)}:R>") == 2
    played = await tap(parlour, ANA, next(m for m in parlour.dms(ANA) if "table 1" in m.content))
    onward = (await parlour.click(ANA, played.message, "Next game")).message
    assert moves_on(onward, "move:2:")
    assert "Next game" not in labels((await tap(parlour, ANA, onward)).message)


@pytest.mark.parametrize("in_channel", [False, True])
async def test_once_everyone_has_moved_a_live_move_costs_at_most_the_tables_edit(parlour, in_channel):
    _, *people = await two_players(parlour)
    hands = [await open_in_channel(parlour, one) if in_channel else None for one in people]
    for number in range(8):
        caller, before = people[number % 2], len(parlour.discord.requests)
        await tap(parlour, caller, hands[number % 2] or parlour.dms(caller)[-1])
        await parlour.wait(6)
        limited = [request.path for request in parlour.discord.requests[before:] if "/channels/" in request.path]
        if number >= 2:
            assert limited == ([] if in_channel else [f"/channels/901/messages/{parlour.public()[0].id}"])


@pytest.mark.parametrize("at", [9.8, 10.0, 10.1, 10.2])
async def test_a_move_made_as_the_ring_goes_out_leaves_no_false_turn(parlour, at):
    _, first, _ = await two_players(parlour)
    await tap(parlour, first, parlour.dms(first)[-1])
    await parlour.move(1)
    parlour.discord.faults.latency = 0.2
    await asyncio.sleep(at)
    await tap(parlour, first, parlour.dms(first)[0])
    await parlour.wait(30)
    assert [dm for dm in parlour.dms(first) if moves_on(dm)] == []
    assert sum(not dm.ephemeral for dm in parlour.dms(first)) == 1


async def test_a_turn_taken_before_discord_confirms_showing_it_needs_no_dm(parlour):
    table, first, _ = await two_players(parlour)
    await tap(parlour, first, parlour.dms(first)[-1])
    await parlour.wait(5)
    parlour.discord.faults.latency, before = 1, len(parlour.discord.requests)
    hand, other = parlour.dms(first)[-1], asyncio.create_task(parlour.move(table))
    await until(lambda: moves_on(parlour.discord.latest(hand)))
    await tap(parlour, first, hand)
    await other
    await parlour.wait(8)
    assert len(await parlour.log(table)) == 3
    assert [one for one in parlour.discord.requests[before:] if f"/channels/{hand.channel.id}/" in one.path] == []


async def test_a_hand_catches_up_with_a_move_made_while_its_answer_was_on_the_way(parlour):
    table = await parlour.start(ANA, BEN, CY, rules="beginner", pace="live")
    first, _, third = (parlour.callers[one.user_id] for one in (await parlour.table(table)).players)
    await open_in_channel(parlour, third)  # Or their turn's DM would have every hand looked at again.
    hand = parlour.dms(first)[-1]
    parlour.discord.faults.latency = 1
    answer = asyncio.create_task(tap(parlour, first, hand))
    await asyncio.sleep(0.1)
    await parlour.move(table)
    await answer
    await parlour.wait(3)
    assert "turn 3" in parlour.discord.latest(hand).text


async def test_a_turns_dm_does_not_wait_long_for_an_answer_that_hangs(parlour):
    table, first, _ = await two_players(parlour)
    fault = parlour.discord.faults.inject("POST */callback", "hang", applied=True)
    answer = asyncio.create_task(tap(parlour, first, parlour.dms(first)[-1]))
    await fault.hit.wait()
    await parlour.move(table)
    await parlour.wait(4)
    assert rings(parlour, first) == 2
    assert moves_on(parlour.dms(first)[-1])
    await answer


async def test_a_dm_that_got_its_turn_through_a_token_stops_offering_it_too(parlour):
    table, _, second = await two_players(parlour)
    await parlour.click(second, parlour.dms(second)[-1], "Refresh")
    await parlour.move(table)
    await tap(parlour, second, await open_in_channel(parlour, second))
    await parlour.wait(60)
    assert not moves_on(parlour.dms(second)[-1])


async def test_opening_a_hand_again_removes_the_one_that_would_go_stale(parlour):
    _, first, _ = await two_players(parlour)
    earlier, later = [await open_in_channel(parlour, first) for _ in range(2)]
    assert parlour.discord.latest(earlier) is None
    await tap(parlour, first, parlour.dms(first)[-1])
    assert parlour.discord.latest(later) is None
    assert len(parlour.dms(first)) == 1


async def test_an_open_hand_and_the_ring_give_the_same_deadline(parlour):
    table, _, second = await two_players(parlour)
    hand = await open_in_channel(parlour, second)
    await parlour.move(table)
    deadline = f"<t:{int(parlour.now + 130)}:R>"
    await parlour.wait(20)
    assert deadline in parlour.discord.latest(hand).content
    assert deadline in parlour.dms(second)[-1].content


async def test_only_the_player_to_move_is_called_in_the_channel(parlour):
    for caller in (ANA, BEN, CY):
        parlour.user(caller).dms_open = False
    table = await parlour.start(ANA, BEN, CY, rules="beginner")
    for _ in range(7):
        await parlour.wait(20)
        await parlour.move(table)
    (call,) = parlour.public()[1:]
    assert call.content.startswith(f"<@{(await parlour.table(table)).waiting_for}>")
