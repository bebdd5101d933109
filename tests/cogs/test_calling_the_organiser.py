"""A player calls the organiser from their table, and is told what became of the call."""

import re
from dataclasses import replace

import pytest

from bot.services import channels
from bot.services.community import preferences
from bot.services.privacy import forgetting, personal_data
from bot.services.tournaments import calls, organising, rulings
from db.screen_kinds import ScreenKind
from engine.clock import DAY, HOUR, MINUTE
from tests.cups import cup_options, open_tables, play_all, sign_up, signed_up, started
from tests.helpers import labels
from tests.parlour import ANA, BEN, BOSS, CHANNEL, GUILD, START, person
from tests.setups import every_game

CALL = "Call the organiser"
NAMES = ("Ana", "Ben", "Cy", "Dee")


async def call(parlour, caller, table=1):
    """Returns a way to read the receipt as it is by then."""
    receipt = (await parlour.press(caller, f"confirm:call-organiser:{table}")).message
    return lambda: parlour.discord.latest(receipt).text


def by_dm(parlour):
    return [sent for sent in parlour.sent if sent.key.screen is ScreenKind.ORGANISER_DM]


def in_channel(parlour):
    return [message for message in parlour.public() if "🙋" in message.content]


async def put_to_bed(parlour):
    """It is 09:00, and they sleep until noon."""
    await parlour.do(preferences.change, BOSS, zone="UTC", quiet_hours=(8 * 60, 12 * 60))


@every_game
@pytest.mark.parametrize("on_the_table", [False, True])
async def test_a_call_from_behind_more_reaches_the_organiser_with_a_link_and_no_hand(parlour, name, on_the_table):
    await started(parlour, 4, *NAMES, game=name)
    await parlour.wait(5)
    thread = parlour.discord.channels[(await parlour.table(1)).channel_id]
    table = next(message for message in parlour.public(thread) if "More" in labels(message))
    more = (await parlour.click(ANA, table if on_the_table else parlour.dms(ANA)[-1], "More")).message
    question = (await parlour.click(ANA, more, CALL)).message
    await parlour.wait(MINUTE)
    assert by_dm(parlour) == []
    receipt = (await parlour.click(ANA, question, "Call them")).message
    assert "on its way" in receipt.text
    await parlour.wait(5)
    assert "has your call in their DMs" in parlour.discord.latest(receipt).text
    (sent,) = by_dm(parlour)
    assert sent.notifies
    dm = parlour.dms(BOSS)[-1]
    heading, line = dm.text.strip().splitlines()
    assert "Cup" in heading
    link = f"https://discord.com/channels/{GUILD}/{thread.id}/{table.id}"
    assert re.fullmatch(rf"• \*\*Ana\*\* · \[.*table 1\]\({link}\) · <t:\d+:R>", line)
    assert not dm.attachments
    assert "table 1 · turn 1" in (await parlour.click(BOSS, dm, "Watch the table")).message.text
    assert f"/channels/{GUILD}/{CHANNEL}/" in (await parlour.click(BOSS, dm, "organise:1")).message.text


async def test_it_is_offered_to_no_onlooker_nor_to_the_organiser_nor_outside_a_tournament(parlour):
    await signed_up(parlour, 3)
    await sign_up(parlour, [BOSS])
    await parlour.do(rulings.start, BOSS, 1)
    casual = await parlour.start(ANA, BEN)
    for caller, table in ((person(50), 1), (BOSS, 1), (ANA, casual)):
        assert CALL not in labels((await parlour.press(caller, f"more:{table}")).message)
        await call(parlour, caller, table)
    assert parlour.refusals == ["not-seated", "calling-yourself", "no-tournament"]


async def test_a_burst_is_merged_and_every_call_is_told_once_however_many(parlour):
    people = await started(parlour, 24, *["_*" * 15 + f"{n:02}" for n in range(24)], pace="day")
    for table in await open_tables(parlour):
        for user_id in (await parlour.table(table)).people:
            await parlour.do(calls.call, parlour.callers[user_id], table)
    await parlour.wait(10 * MINUTE)
    sent = by_dm(parlour)
    assert 1 < len(sent) <= 4
    assert [one.notifies for one in sent] == [True] + [False] * (len(sent) - 1)
    assert sent[1].at - sent[0].at >= calls.BETWEEN_MESSAGES
    assert sum(one.text.count("•") for one in sent) == len(people)


async def test_an_organisers_two_cups_share_one_rate(parlour):
    people = await started(parlour, 4, pace="live")
    await parlour.do(organising.create, BOSS, cup_options(name="Plate", pace="live"))
    await sign_up(parlour, people, 2)
    await parlour.do(rulings.start, BOSS, 2)
    await call(parlour, ANA, 1)
    await parlour.wait(5)
    receipt = await call(parlour, BEN, 2)
    assert "It goes out on" in receipt()
    await parlour.wait(calls.BETWEEN_MESSAGES + 1)
    first, second = by_dm(parlour)
    assert second.at - first.at >= calls.BETWEEN_MESSAGES
    assert "Plate" in second.text
    assert "has your call" in receipt()


async def test_a_player_may_call_every_ten_minutes_and_five_times_a_day(parlour):
    await started(parlour, 4, pace="day")
    for _ in range(calls.CALLS_A_DAY):
        await call(parlour, ANA)
        await parlour.wait(MINUTE)
        assert "already called" in (await call(parlour, ANA))()
        await parlour.wait(calls.BETWEEN_CALLS)
    assert f"<t:{int(START + DAY)}:F>" in (await call(parlour, ANA))()
    await parlour.wait(5)
    assert len(by_dm(parlour)) == calls.CALLS_A_DAY


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_slow_cups_call_waits_out_quiet_hours_and_a_restart(parlour, dms_open):
    await started(parlour, 4, pace="day")
    parlour.user(BOSS).dms_open = dms_open
    await put_to_bed(parlour)
    assert f"<t:{int(START + 3 * HOUR)}:f>" in (await call(parlour, ANA))()
    await parlour.outage(MINUTE)
    await parlour.wait(2 * HOUR)
    assert "already called" in (await call(parlour, ANA))()
    assert by_dm(parlour) + in_channel(parlour) == []
    await parlour.wait(HOUR)
    assert len(by_dm(parlour) if dms_open else in_channel(parlour)) == 1


async def test_a_live_cups_call_rings_through_quiet_hours(parlour):
    await started(parlour, 4, pace="live")
    await put_to_bed(parlour)
    await call(parlour, ANA)
    await parlour.wait(5)
    assert [sent.notifies for sent in by_dm(parlour)] == [True]


async def test_once_a_live_cup_is_over_a_call_waits_out_quiet_hours(parlour):
    await started(parlour, 4, pace="live", rounds=1)
    await play_all(parlour)
    await put_to_bed(parlour)
    await call(parlour, ANA)
    await parlour.wait(4 * HOUR)
    (sent,) = by_dm(parlour)
    assert sent.at >= START + 3 * HOUR


async def test_with_their_dms_closed_the_organiser_is_mentioned_in_the_channel(parlour):
    await started(parlour, 4, *NAMES, pace="day")
    parlour.user(BOSS).dms_open = False
    for caller in (ANA, BEN):  # The second time, it is known.
        receipt = await call(parlour, caller)
        await parlour.wait(3 * MINUTE)
        assert f"I've called them in <#{CHANNEL}>" in receipt()
        assert caller.name in in_channel(parlour)[-1].text
    assert in_channel(parlour)[0].pinged == {BOSS.id}
    for caller in (BOSS, ANA):
        await parlour.click(caller, in_channel(parlour)[0], "organise:1")
    assert parlour.refusals == ["organisers-only"]


@pytest.mark.parametrize("how", ["left", "forgotten before", "forgotten meanwhile"])
async def test_with_the_organiser_gone_the_channel_is_asked(parlour, how):
    await started(parlour, 4, pace="day")
    if how == "left":
        parlour.user(BOSS).guilds = []
    if how == "forgotten before":
        await parlour.do(forgetting.forget, BOSS)
    receipt = await call(parlour, ANA)
    if how == "forgotten meanwhile":
        await parlour.do(forgetting.forget, BOSS)
    await parlour.wait(10)
    (asked,) = in_channel(parlour)
    assert "has lost its organiser" in asked.text
    assert not asked.pinged
    assert by_dm(parlour) == []
    assert "isn't here any more, so I've asked" in receipt()


@pytest.mark.parametrize("goes_first", [True, False])
async def test_a_call_that_reaches_nobody_says_so(parlour, goes_first):
    await started(parlour, 4, pace="day")
    await parlour.wait(5)
    parlour.user(BOSS).dms_open = False
    if goes_first:
        await parlour.do(channels.channel_gone, CHANNEL)
    receipt = await call(parlour, replace(ANA, guild_id=None, channel_id=None))
    await parlour.wait(calls.GATHERING + 1)
    if not goes_first:
        await parlour.do(channels.channel_gone, CHANNEL)
    await parlour.wait(10)
    assert "couldn't reach the organiser" in receipt()


async def test_a_result_can_be_disputed_until_a_day_after_the_cup(parlour):
    await started(parlour, 4, rounds=1)
    await play_all(parlour)
    assert CALL in labels((await parlour.press(ANA, "more:1")).message)
    await call(parlour, ANA)
    await parlour.wait(DAY + 1)
    await call(parlour, BEN)
    assert len(by_dm(parlour)) == 1
    assert parlour.refusals == ["too-late-to-call"]


async def test_a_call_is_exported_and_goes_with_its_caller(parlour):
    await started(parlour, 4, pace="day")
    await parlour.do(calls.call, ANA, 1)
    exported = await parlour.store.read(personal_data.export, ANA)
    assert exported["organiser_calls"] == [{"table": 1, "at": pytest.approx(START, abs=5), "progress": "for-dm"}]
    await parlour.do(forgetting.forget, ANA)
    await parlour.wait(MINUTE)
    assert by_dm(parlour) + in_channel(parlour) == []
