"""What Discord does only now and then: a ban, a second READY, a Launch command, an alert that cannot be silent."""

import asyncio

import pytest

from bot.delivery.ban import PAUSE
from bot.delivery.commands import described, sync_if_changed
from bot.services.community import preferences
from bot.services.lobbies import seating
from bot.services.moderation import membership
from bot.services.tournaments import rulings
from engine.clock import HOUR
from tests.bot.seats import waiter
from tests.cups import signed_up
from tests.parlour import ANA, BEN, BOSS, CY, GUILD

ADD_TO_THREAD = "PUT /channels/{channel}/thread-members/{user}"


async def test_registration_keeps_the_launch_command_as_it_is(parlour):
    bot, launch = parlour.bot, parlour.discord.switch_on_activities()
    await sync_if_changed(bot.tree, bot.api, bot.store, bot.links)
    assert parlour.discord.counts["PUT /applications/{app}/commands"] == 1
    assert [command for command in parlour.discord.commands[None] if command["type"] == 4] == [launch]
    assert "launch" not in await bot.api.register_commands(bot.application_id, described(bot.tree))


async def on_record_as_left(parlour, user_ids):
    return await parlour.store.read(membership.on_record_as_left, GUILD, user_ids)


async def test_a_second_ready_marks_nobody_as_having_left(parlour):
    table, gateway = await parlour.start(ANA, BEN), parlour.discord.gateway
    gateway.ready_again()
    gateway.member_answers = "none"
    asking = asyncio.create_task(parlour.bot.roster.check(GUILD, [ANA.id, BEN.id]))
    await parlour.wait(0.5)
    gateway.ready_again()
    await asking
    assert await on_record_as_left(parlour, [ANA.id, BEN.id]) == set()
    assert (await parlour.table(table)).status == "playing"


async def test_only_an_answer_that_names_the_bot_is_believed(parlour):
    parlour.user(ANA)
    gone = set(range(1000, 1200))  # More than fit in one question.
    parlour.discord.gateway.member_answers = "empty"
    await parlour.bot.roster.check(GUILD, {ANA.id, *gone})
    assert await on_record_as_left(parlour, {ANA.id, *gone}) == set()
    parlour.discord.gateway.member_answers = "full"
    await parlour.bot.roster.check(GUILD, {ANA.id, *gone})
    assert await on_record_as_left(parlour, {ANA.id, *gone}) == gone


@pytest.mark.parametrize("met_by", ["an answer", "the courier"])
async def test_a_ban_pauses_deliveries_and_token_edits_until_it_is_over(parlour, met_by, errors_expected):
    discord = parlour.discord
    table = await parlour.start(ANA, BEN, pace="relaxed", rules="beginner")
    waiting = await waiter(parlour, table)
    hand = (await parlour.press(waiting, f"hand:{table}")).message
    lobby = await parlour.open(CY, pace="relaxed")
    note = (await parlour.press(BOSS, f"sit:{lobby}")).message
    await parlour.wait(5)
    hand, note = discord.latest(hand), discord.latest(note)

    discord.ban(60)
    if met_by == "an answer":
        await parlour.slash(CY, "help")
    else:
        await parlour.open(ANA, pace="relaxed")
    assert discord.requests[-1].status == 429
    made = len(discord.requests)
    await parlour.move(table)
    await parlour.do(seating.leave, BOSS, lobby)
    await parlour.wait(PAUSE - 10)
    assert discord.requests[made:] == []

    await parlour.wait(20)
    assert discord.latest(hand).text != hand.text
    assert discord.latest(note).text != note.text
    assert parlour.bot.courier.owed == 0
    assert any(request.route.startswith("POST /channels") for request in discord.requests[made:])


async def test_an_ordinary_429_on_a_token_pauses_nothing(parlour):
    parlour.discord.faults.inject("POST /interactions/*", 429, times=5)
    await parlour.slash(ANA, "help")
    parlour.discord.violations.clear()  # The answer never got through.
    await parlour.open(BEN)
    assert len(parlour.public()) == 1


async def cup_with_a_sleeper(parlour, pace):
    """The first entrant's quiet hours end two hours from now."""
    sleeper, *_ = await signed_up(parlour, 4, rounds=1, pace=pace)
    await parlour.do(preferences.change, sleeper, zone="UTC", quiet_hours=(8 * 60, 11 * 60))
    await parlour.do(rulings.start, BOSS, None)
    await parlour.wait(10)
    (thread,) = parlour.discord.threads(parlour.channel)
    return sleeper, thread


async def test_a_sleeper_is_added_to_a_thread_in_the_morning_even_across_a_restart(parlour):
    sleeper, thread = await cup_with_a_sleeper(parlour, "relaxed")
    assert thread.members == {2, 3, 4}
    await parlour.outage(10)
    await parlour.wait(2 * HOUR - 60)
    assert sleeper.id not in thread.members
    await parlour.wait(120)
    assert sleeper.id in thread.members


async def test_a_live_cup_adds_a_sleeper_at_once(parlour):
    sleeper, thread = await cup_with_a_sleeper(parlour, "live")
    assert sleeper.id in thread.members


async def test_a_table_that_finishes_first_is_archived_without_the_sleeper(parlour):
    _, thread = await cup_with_a_sleeper(parlour, "relaxed")
    await parlour.finish(1)
    await parlour.wait(10)
    assert thread.archived
    await parlour.wait(3 * HOUR)
    assert parlour.discord.counts[ADD_TO_THREAD] == 3
