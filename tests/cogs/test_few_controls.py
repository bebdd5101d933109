"""A shared message offers only what can be used now, and the rest waits behind More."""

import pytest

from bot.services.community import preferences
from bot.services.lobbies import departures
from engine.clock import HOUR, MINUTE, Pace
from tests.helpers import labels, moves_on
from tests.parlour import ANA, BEN, BOSS, CY, DEE, person
from tests.setups import every_game

EVA = person(50, locale="es-ES")


def offered(message):
    return [control.custom_id.partition(":")[0] for control in message.controls]


def remedies(message):
    return [name for name in offered(message) if name in ("nudge", "cover")]


async def seated(parlour, table):
    return [parlour.callers[user_id] for user_id in (await parlour.table(table)).people]


@every_game
async def test_nudge_and_going_on_appear_when_they_can_be_used_and_go_with_the_turn(parlour, name):
    table = await parlour.start(ANA, BEN, game=name)
    slow, waiter = await seated(parlour, table)
    await parlour.wait(29 * MINUTE)
    assert offered(parlour.public()[0]) == ["hand", "more"]
    assert remedies(parlour.dms(waiter)[-1]) == []
    await parlour.wait(2 * MINUTE)
    assert offered(parlour.public()[0]) == ["hand", "nudge", "more"]
    assert remedies(parlour.dms(slow)[-1]) == []
    hand = parlour.dms(waiter)[-1]
    await parlour.click(waiter, hand, "Nudge")
    assert offered(parlour.public()[0]) == ["hand", "more"]
    assert remedies(parlour.discord.latest(hand)) == []
    await parlour.outage(1)
    await parlour.wait(90 * MINUTE)
    assert offered(parlour.public()[0]) == ["hand", "cover", "more"]
    await parlour.click(waiter, hand, f"cover:{table}:0")
    assert parlour.refusals == []
    assert offered(parlour.public()[0]) == ["hand", "more"]


async def test_a_waiting_hand_loses_its_nudge_when_the_turn_ends(parlour):
    table = await parlour.start(ANA, BEN, CY, rules="beginner")
    *_, last = await seated(parlour, table)
    await parlour.wait(31 * MINUTE)
    assert remedies(parlour.dms(last)[-1]) == ["nudge"]
    await parlour.move(table)
    assert remedies(parlour.dms(last)[-1]) == []


async def test_neither_is_offered_while_the_player_sleeps(parlour):
    for caller in (ANA, BEN):
        await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=(10 * 60, 12 * 60))
    await parlour.start(ANA, BEN)  # At nine.
    seen = []
    for minutes in (45, 30, 120):
        await parlour.wait(minutes * MINUTE)
        seen.append(remedies(parlour.public()[0]))
    assert seen == [["nudge"], [], ["nudge"]]


async def test_nudge_goes_when_the_player_turns_reminders_off(parlour):
    table = await parlour.start(ANA, BEN)
    await parlour.wait(31 * MINUTE)
    await parlour.slash(await parlour.mover(table), "settings", reminders=False)
    assert remedies(parlour.public()[0]) == []


async def test_a_nudge_at_one_table_takes_the_button_from_another_for_an_hour(parlour):
    tables = [await parlour.start(ANA, BEN, rules="beginner", pace=Pace.RELAXED) for _ in range(2)]
    for table in tables:
        if await parlour.mover(table) != ANA:
            await parlour.move(table)
    await parlour.wait(31 * MINUTE)
    await parlour.press(BEN, f"nudge:{tables[0]}")
    assert [remedies(message) for message in parlour.public()] == [[], []]
    await parlour.wait(HOUR + 1)
    assert [remedies(message) for message in parlour.public()] == [[], ["nudge"]]


async def test_a_live_table_is_redrawn_only_once_a_turn_has_stalled(parlour):
    table = await parlour.start(ANA, BEN, pace=Pace.LIVE)
    _, waiter = await seated(parlour, table)
    before = len(parlour.sent)
    await parlour.wait(59)
    assert parlour.sent[before:] == []
    assert remedies((await parlour.click(waiter, parlour.public()[0], "More")).message) == ["nudge", "cover"]
    await parlour.wait(20)
    assert [sent.key.screen for sent in parlour.sent[before:]] == ["table"]
    assert offered(parlour.public()[0]) == ["hand", "cover", "more"]


async def test_what_a_table_has_no_room_for_is_behind_more(parlour):
    table = await parlour.start(ANA, BEN, CY, EVA)
    await parlour.do(departures.leave, CY, table)
    assert offered(parlour.public()[0]) == ["hand", "take-seat", "more"]
    await parlour.wait(2 * HOUR + MINUTE)
    assert offered(parlour.public()[0]) == ["hand", "cover", "more"]
    more = (await parlour.click(DEE, parlour.public()[0], "More")).message
    assert remedies(more) == []
    await parlour.click(DEE, more, "Take the empty seat")
    assert DEE.id in (await parlour.table(table)).people


@pytest.mark.parametrize(("guest", "is_needed"), [(BEN, False), (person(51, locale="en-GB"), False), (EVA, True)])
async def test_my_language_is_offered_only_where_a_player_reads_another(parlour, guest, is_needed):
    await parlour.slash(ANA, "play", game="mascotas")
    await parlour.click(guest, parlour.public()[0], "Join")
    await parlour.click(ANA, parlour.public()[0], "Start")
    assert bool(moves_on(parlour.public()[0], "read:")) == is_needed
    await parlour.finish(1)
    assert [bool(moves_on(message, "read:")) for message in parlour.public()] == [is_needed] * 2


@every_game
@pytest.mark.parametrize("pace", ["live", "day"])
async def test_a_lobby_has_five_controls_and_the_fifth_suits_the_moment(parlour, name, pace):
    def expected(fifth):
        return ["join", "leave-lobby", "start", fifth, "host"]

    await parlour.slash(ANA, "play", game=name, pace=pace)
    assert offered(parlour.public()[0]) == expected("computers")
    assert "</rules:" in parlour.public()[0].text
    await parlour.click(BEN, parlour.public()[0], "Join")
    assert offered(parlour.public()[0]) == expected("rules")
    await parlour.click(BEN, parlour.public()[0], "Leave")
    await parlour.click(EVA, parlour.public()[0], "Join")
    assert offered(parlour.public()[0]) == expected("read")


async def test_with_guests_there_the_host_adds_a_computer_from_their_options(parlour):
    table = await parlour.open(ANA, BEN)
    options = (await parlour.click(ANA, parlour.public()[0], "Host options")).message
    seats = (await parlour.click(ANA, options, "Seats")).message
    await parlour.choose(ANA, seats, "host-computers:1:1", ["easy"])
    assert [player.level for player in (await parlour.table(table)).players if not player.user_id] == ["easy"]


@pytest.mark.parametrize(("member", "is_needed"), [(BEN, False), (EVA, True)])
async def test_other_shared_messages_offer_my_language_only_to_those_who_need_it(parlour, member, is_needed):
    await parlour.open(CY, member)
    await parlour.press(CY, "cancel:1")
    await parlour.finish(await parlour.start(CY, member))
    await parlour.slash(ANA, "play", game="mascotas", opponent=member)
    await parlour.slash(BOSS, "panel")
    await parlour.slash(BOSS, "tournament create", name="Cup", game="mascotas")
    offers = {control.custom_id for message in parlour.public() for control in moves_on(message, "read:")}
    wanted = {
        "read:table:1",
        "read:table:2",
        "read:closing:2",
        "read:invitation:3",
        "read:welcome:0",
        "read:tournament:1",
    }
    assert offers == (wanted if is_needed else set())


async def test_a_challenge_has_no_start_until_there_is_a_game_to_start(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    lobby = parlour.public()[0]
    assert offered(lobby) == ["join", "leave-lobby", "fill", "host"]
    await parlour.click(BEN, parlour.public()[1], "Accept")
    assert offered(parlour.discord.latest(lobby)) == ["hand", "more"]


async def test_learn_waits_behind_more_while_a_turn_waits(parlour):
    mover = await parlour.mover(await parlour.start(ANA, BEN))
    shown = (await parlour.slash(mover, "play")).message
    assert labels(shown) == ["Now", "Through the day", "Take my turn", "My games", "Daily deal", "More"]
    assert "Learn" in labels((await parlour.click(mover, shown, "More")).message)


@pytest.mark.parametrize(("pace", "has_refresh"), [(Pace.DAY, False), (Pace.LIVE, True)])
async def test_refresh_gives_way_to_next_game_on_a_slow_hand(parlour, pace, has_refresh):
    table = await parlour.start(ANA, BEN, rules="beginner", pace=pace)
    if await parlour.mover(table) == ANA:
        await parlour.move(table)
    assert "refresh" in offered((await parlour.slash(ANA, "hand", table=table)).message)
    other = await parlour.start(ANA, CY, rules="beginner")
    if await parlour.mover(other) != ANA:
        await parlour.move(other)
    hand = (await parlour.slash(ANA, "hand", table=table)).message
    assert offered(hand)[0] == "next-game"
    assert ("refresh" in offered(hand)) == has_refresh
    assert "refresh" in offered((await parlour.click(ANA, hand, "Plan")).message)


async def test_the_list_of_games_says_where_a_computer_has_taken_over(parlour):
    table = await parlour.start(ANA, BEN, pace=Pace.LIVE)
    while not (away := [one for one in (await parlour.table(table)).players if one.away]):
        await parlour.wait(MINUTE)
    absent = parlour.callers[away[0].user_id]
    present = BEN if absent == ANA else ANA
    assert "a computer is playing for you" in (await parlour.slash(absent, "games")).message.text
    assert "a computer is playing for you" not in (await parlour.slash(present, "games")).message.text
    await parlour.press(absent, f"back:{table}")
    assert "a computer is playing for you" not in (await parlour.slash(absent, "games")).message.text
