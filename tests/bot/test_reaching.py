"""A turn always reaches its player, or the game goes on."""

import re
from dataclasses import replace

import pytest

from bot.services.privacy import forgetting
from bot.services.tournaments import disputes, rulings
from engine.clock import HOUR, MINUTE
from tests.bot.seats import waiter
from tests.cups import play_all, play_round, signed_up, started
from tests.helpers import moves_on
from tests.parlour import ANA, BEN, BOSS, CY, open_parlour, person
from tests.stored import sql

DMS = "POST /users/@me/channels"
ANNOUNCEMENT_CHANNEL = 5  # Discord's number for that type.


def calls(parlour, caller):
    return [message for message in parlour.public() if caller.id in message.pinged]


async def about_to_be_called(parlour, **wishes):
    """A game in which the person returned gets the next turn."""
    table = await parlour.start(ANA, BEN, rules="beginner", **wishes)
    return table, await waiter(parlour, table)


def fail_dms(parlour, caller, outcome, times=10**6):
    parlour.discord.faults.inject(f"POST /channels/{parlour.user(caller).dm.id}/messages", outcome, times=times)


async def test_cards_come_at_once_and_the_thread_is_attached_when_it_comes(parlour):
    parlour.discord.faults.threads = (1, 280)
    people = await started(parlour, 8, rounds=1, round_time=48 * HOUR)
    for caller in people:
        assert "Your cards" in parlour.dms(caller)[-1].text
    assert {player.bank for table in (1, 2) for player in (await parlour.table(table)).players} == {12 * HOUR}
    await parlour.move(2)
    await parlour.wait(281)
    first, second = parlour.discord.threads(parlour.channel)
    (shown,) = parlour.public(second)
    assert "turn 2" in shown.text
    assert second.members == set((await parlour.table(2)).people)
    assert sum(request.status == 429 for request in parlour.discord.requests) == 1

    await parlour.finish(1)
    await parlour.wait(10)
    assert first.archived
    assert not second.archived
    assert "🏆" in parlour.public(first)[-1].content


async def test_a_player_without_dms_is_called_in_the_channel_until_there_is_a_thread(parlour):
    parlour.discord.faults.threads = (0, 280)
    for caller in await signed_up(parlour, 4):
        parlour.user(caller).dms_open = False
    await parlour.do(rulings.start, BOSS, None)
    assert "your turn" in calls(parlour, await parlour.mover(1))[-1].content


@pytest.mark.parametrize("noticed", [True, False])
async def test_a_table_whose_thread_is_deleted_moves_to_the_channel(parlour, noticed):
    await started(parlour, 4, rounds=1, games_per_round=2)
    if not noticed:
        await parlour.stop_bot()
    parlour.discord.delete(*parlour.discord.threads(parlour.channel))
    if not noticed:
        await parlour.start_bot()
    await play_round(parlour)
    assert {re.search(r"table \d", m.text)[0] for m in parlour.public() if "Deal:" in m.text} == {
        "table 1",
        "table 2",
    }


async def test_a_reopened_threads_table_catches_up_even_after_a_restart(parlour):
    await started(parlour, 4)
    (thread,) = parlour.discord.threads(parlour.channel)
    parlour.discord.set_thread(thread, archived=True, locked=True)
    await parlour.move(1)
    await parlour.outage(1)
    assert "turn 1" in parlour.public(thread)[-1].text
    parlour.discord.set_thread(thread)
    await parlour.wait(0)
    assert "turn 2" in parlour.public(thread)[-1].text


async def test_a_dm_is_opened_at_sign_up_and_only_then(parlour):
    await signed_up(parlour, 4)
    assert parlour.discord.counts[DMS] == 5
    await parlour.do(rulings.start, BOSS, None)
    assert parlour.discord.counts[DMS] == 5


async def test_dms_that_were_not_opened_at_sign_up_are_paced(parlour):
    people = await signed_up(parlour, 12, rounds=1)
    sql(parlour.store.path, "UPDATE people SET facts = json_remove(facts, '$.dm_channel_id')")
    await parlour.do(rulings.start, BOSS, None)
    assert sum(bool(parlour.dms(caller)) for caller in people) <= 2
    await parlour.wait(6)
    for caller in people:
        assert parlour.dms(caller)


async def test_when_dms_are_opened_too_fast_all_opening_pauses_and_play_goes_on(parlour):
    parlour.discord.faults.dms = (0, 1000)
    table = await parlour.start(ANA, BEN, CY, pace="live")
    for _ in range(3):
        call = calls(parlour, await parlour.mover(table))[-1]
        assert "your turn" in call.content
        assert [control.label for control in call.controls] == ["My hand"]
        await parlour.move(table)
    assert parlour.discord.counts[DMS] == 1
    assert [message for message in parlour.public() if "Privacy Settings" in message.content] == []
    parlour.discord.faults.dms = None
    await parlour.wait(65)
    for caller in (ANA, BEN, CY):
        assert "Your cards" in parlour.dms(caller)[-1].text


async def test_an_emoji_that_discord_refuses_is_left_out_and_the_field_is_logged(parlour, caplog):
    parlour.discord.faults.refused_emoji = {"📖"}
    mover = await parlour.mover(await parlour.start(ANA, BEN))
    assert moves_on(parlour.dms(mover)[-1])
    assert moves_on((await parlour.slash(mover, "hand")).message)
    assert re.search(r"hand screen of 1, naming components\.\d\.components\.0\.emoji\.name", caplog.text)


@pytest.mark.parametrize("outcome", [50035, 50013, 10013, 503, 500, "reset", "hang"])
async def test_whatever_stops_a_dm_the_player_is_called_and_has_their_whole_turn(parlour, errors_expected, outcome):
    table, waiting = await about_to_be_called(parlour, pace="live")
    fail_dms(parlour, waiting, outcome)
    await parlour.move(table)
    await parlour.wait(30)
    (call,) = calls(parlour, waiting)
    assert "Privacy Settings" not in call.content
    called_at = parlour.discord.posted_at[str(call.id)]
    await parlour.wait(called_at + 119 - parlour.time.elapsed)
    assert len(await parlour.log(table)) == 1
    await parlour.wait(2)
    assert len(await parlour.log(table)) == 2


async def test_a_hand_that_cannot_be_drawn_blocks_nothing(parlour, monkeypatch, errors_expected):
    table, waiting = await about_to_be_called(parlour, pace="live")
    with monkeypatch.context() as buggy:
        buggy.setattr("bot.delivery.composers.tables.hand_screen", lambda *_: 1 / 0)
        await parlour.move(table)
        assert len(calls(parlour, waiting)) == 1
        await parlour.wait(121)
    assert [entry.made_by for entry in await parlour.log(table)] == ["person", "timeout"]


async def test_a_player_who_cannot_be_told_at_all_holds_the_game_for_ten_minutes(parlour):
    table, _ = await about_to_be_called(parlour, pace="live")
    parlour.discord.faults.inject("POST /channels/*", 503, times=10**6)
    await parlour.move(table)
    await parlour.wait(12 * MINUTE - 1)
    assert len(await parlour.log(table)) == 1
    await parlour.wait(2)
    assert len(await parlour.log(table)) == 2


async def test_a_stored_dm_channel_that_stops_working_is_opened_again(parlour):
    table, waiting = await about_to_be_called(parlour)
    parlour.discord.replace_dm(parlour.user(waiting))
    await parlour.move(table)
    (notice,) = parlour.dms(waiting)
    assert "Your turn" in notice.content
    assert calls(parlour, waiting) == []


@pytest.mark.parametrize(
    ("typed", "stored"), [("⭐\ufe0f", "⭐"), ("❤", "❤\ufe0f"), ("🏳\u200d🌈", "🏳\ufe0f\u200d🌈"), ("👍🏽", "👍🏽")]
)
async def test_a_custom_emoji_is_stored_in_its_standard_spelling(parlour, typed, stored):
    await parlour.slash(BOSS, "custom card", slot="blank1", name="Nap", emoji=typed, effect="skip")
    assert sql(parlour.store.path, "SELECT json_extract(facts, '$.emoji') FROM customs") == [(stored,)]


@pytest.mark.parametrize(("closed", "moved"), [(True, 1), (False, 0)])
async def test_table_moves_a_table_only_out_of_a_channel_that_is_closed_to_the_bot(parlour, closed, moved):
    table, elsewhere = await parlour.start(ANA, BEN), replace(ANA, channel_id=902)
    if closed:
        parlour.discord.deny(parlour.channel, "view_channel")
    await parlour.outage(1)
    await parlour.slash(elsewhere, "table", table=table)
    assert len(parlour.public(parlour.place(elsewhere))) == moved


@pytest.mark.parametrize("also_a_game", [False, True])
async def test_table_brings_back_a_deleted_sign_up_sheet(parlour, also_a_game):
    await signed_up(parlour, 2)
    parlour.discord.delete(*parlour.public())
    if also_a_game:
        await parlour.start(ANA, BEN)
    await parlour.slash(ANA, "table")
    assert sum("Signed up: 2" in message.text for message in parlour.public()) == 1


async def test_a_lobbys_people_are_told_when_its_channel_goes(parlour):
    await parlour.open(ANA, BEN)
    parlour.discord.delete(parlour.channel)
    await parlour.wait(0)
    for caller in (ANA, BEN):
        assert "its channel is gone" in parlour.dms(caller)[-1].content


@pytest.mark.parametrize(("begin", "told"), [(signed_up, "has been cancelled"), (started, "go on by DM")])
async def test_a_tournaments_people_are_told_when_its_channel_goes(parlour, begin, told):
    people = await begin(parlour, 4, rounds=2)
    parlour.discord.delete(parlour.channel)
    await parlour.wait(0)
    for caller in (*people, BOSS):
        assert sum(told in message.content for message in parlour.dms(caller)) == 1
    assert (await play_all(parlour)).tournament.status == ("finished" if begin is started else "cancelled")


@pytest.mark.parametrize(("wait", "is_the_same"), [(None, True), (2, False), (600, False)])
async def test_an_old_table_is_edited_unless_discord_refuses(parlour, wait, is_the_same):
    table = await parlour.start(ANA, BEN, pace="relaxed")
    (pinned,) = parlour.public()
    await parlour.wait(2 * HOUR)
    parlour.discord.faults.old_edit_wait = wait
    await parlour.move(table)
    await parlour.wait(15)
    (shown,) = parlour.public()
    assert "turn 2" in shown.text
    assert (shown.id == pinned.id) is is_the_same


async def test_commands_for_servers_are_not_offered_in_dms(parlour):
    only_in_servers = {command["name"] for command in parlour.discord.commands[None] if command["contexts"] == [0]}
    assert only_in_servers == {
        "table",
        "server",
        "custom",
        "tournament",
        "leaderboard",
        "panel",
        "mod",
        "Challenge",
        "daily",
        "season",
    }


async def test_an_announcement_channel_can_be_chosen_for_games(parlour):
    assert ANNOUNCEMENT_CHANNEL in (await parlour.slash(BOSS, "server")).message.controls[0].raw["channel_types"]


async def test_a_large_start_holds_up_no_other_table_in_the_channel(tmp_path):
    async with open_parlour(tmp_path / "test.db", requests_per_second=47) as parlour:
        other = await parlour.start(person(801), person(802))
        people = await signed_up(parlour, 96, table_size=2)
        await parlour.wait(60)
        shown = next(message for message in parlour.public() if "table 1 " in message.text)
        parlour.discord.faults.rate_limits, parlour.discord.faults.threads = True, (5, 300)
        await parlour.do(rulings.start, BOSS, None)
        await parlour.move(other)
        await parlour.wait(15)
        assert "turn 2" in parlour.discord.latest(shown).text
        for caller in people:
            assert parlour.dms(caller)


async def test_each_pause_of_dms_costs_one_refused_request(parlour):
    parlour.discord.faults.dms, parlour.discord.faults.latency = (10, 60), 0.3
    await signed_up(parlour, 100)
    await parlour.wait(15 * MINUTE)
    assert 1 <= sum(request.status == 403 for request in parlour.discord.requests) <= 5


async def test_a_call_that_the_channel_refuses_does_not_start_the_clock(parlour):
    table, waiting = await about_to_be_called(parlour, pace="live")
    parlour.discord.deny(parlour.channel, "view_channel")
    fail_dms(parlour, waiting, 503)
    await parlour.move(table)
    await parlour.wait(11 * MINUTE)
    assert len(await parlour.log(table)) == 1


async def test_a_locked_thread_sends_the_call_to_the_channel(parlour):
    for caller in await started(parlour, 4):
        parlour.user(caller).dms_open = False
    parlour.discord.set_thread(*parlour.discord.threads(parlour.channel), locked=True)
    await parlour.move(1)
    assert len(calls(parlour, await parlour.mover(1))) == 1


async def test_a_slow_dm_that_is_then_refused_makes_one_call(parlour):
    table, waiting = await about_to_be_called(parlour)
    fail_dms(parlour, waiting, 503, times=6)
    parlour.user(waiting).dms_open = False
    await parlour.move(table)
    await parlour.wait(5 * MINUTE)
    assert sum(waiting.id in message.pinged for message in parlour.discord.history) == 1


async def test_a_table_that_waits_for_its_thread_stays_put_and_a_replay_asks_again(parlour):
    parlour.discord.faults.threads = (0, 100)
    await started(parlour, 4, manual=True)
    await parlour.slash(replace(ANA, channel_id=902), "table", table=1)
    assert parlour.refusals == ["thread-coming"]
    await play_round(parlour)
    await parlour.wait(101)
    parlour.discord.faults.threads = None
    await parlour.do(disputes.replay, BOSS, None, 1)
    assert "table 2" in parlour.public(*parlour.discord.threads(parlour.channel))[0].text


async def test_someone_forgotten_while_their_dm_waits_is_neither_sent_it_nor_stored(parlour):
    people = await signed_up(parlour, 12, rounds=1)
    sql(parlour.store.path, "UPDATE people SET facts = json_remove(facts, '$.dm_channel_id')")
    await parlour.do(rulings.start, BOSS, None)
    gone = next(caller for caller in people if not parlour.dms(caller))
    await parlour.do(forgetting.forget, gone)
    await parlour.wait(MINUTE)
    assert parlour.dms(gone) == []
    assert sql(parlour.store.path, "SELECT * FROM people WHERE id = ?", gone.id) == []
