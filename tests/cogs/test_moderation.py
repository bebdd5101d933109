"""`/mod`, and people who leave the server."""

import re
from dataclasses import replace

import pytest

from bot.services.community import customs
from bot.services.lobbies import departures
from bot.services.moderation import moderating
from bot.services.privacy import forgetting, personal_data
from bot.services.tournaments import entry, lookup, organising, rulings
from engine.clock import DAY, HOUR
from engine.tournament.ratings import Rating
from tests.clicking import in_dm
from tests.cups import cup_options, deliveries_held, started
from tests.parlour import ANA, BEN, BOSS, CY, DEE, MOD, person
from tests.stored import sql


async def rated_game(parlour, *people):
    table = await parlour.start(*people, rules="quick")
    await parlour.finish(table, seed=table)
    return table


async def confirm(parlour, command, **options):
    asked = (await parlour.slash(BOSS, command, **options)).message
    assert asked.controls[0].custom_id.startswith("confirm:")
    return await parlour.click(BOSS, asked, asked.controls[0])


async def cup(parlour, *people, **terms):
    await parlour.do(organising.create, BOSS, cup_options(**terms))
    for caller in people:
        await parlour.do(entry.sign_up, caller, 1)


async def test_a_ban_ends_everything_shuts_every_door_and_outlives_deleting_your_data(parlour):
    running, lobby = await parlour.start(ANA, BEN, CY), await parlour.open(ANA, BEN)
    await cup(parlour, BEN)
    await parlour.do(customs.save_dog, BEN, "lola", "Rex", None)
    await confirm(parlour, "mod ban", member=BEN)
    assert BEN.id not in (await parlour.table(running)).people
    assert BEN.id not in (await parlour.table(lobby)).people
    assert (await parlour.store.read(lookup.load, 1)).active == []
    assert sql(parlour.store.path, "SELECT 1 FROM customs") == []
    await parlour.do(forgetting.forget, BEN)
    assert (await parlour.store.read(personal_data.export, BEN))["banned_in"] == ["900"]
    for control in (f"join:{lobby}", f"sit:{lobby}", "sign-up:1", "find:mascotas:2:day", "challenge:1:mascotas"):
        await parlour.press(BEN, control)
    await parlour.press(BEN, "choose-alerts", "mascotas.day")
    await parlour.slash(BEN, "play", game="mascotas")
    await parlour.slash(BEN, "custom dog", name="Rex", over="lola")
    assert parlour.refusals == ["banned"] * 8
    await parlour.open(replace(BEN, guild_id=7, channel_id=8))
    await parlour.slash(MOD, "mod unban", member=BEN)
    await parlour.open(BEN)


async def test_a_ban_asks_first_when_it_costs_a_place_in_a_cup_but_no_game(parlour):
    await started(parlour, 4, table_size=2)
    resting = await parlour.mover(1)
    await parlour.finish(1)
    asked = (await parlour.slash(MOD, "mod ban", member=resting)).message
    assert "They lose their place in a tournament under way" in asked.text
    assert len((await parlour.store.read(lookup.load, 1)).active) == 4
    await parlour.click(MOD, asked, asked.controls[0])
    assert len((await parlour.store.read(lookup.load, 1)).active) == 3


async def test_unseating_asks_which_table_and_the_seat_cannot_be_taken_back(parlour):
    running, lobby = await parlour.start(ANA, BEN, CY), await parlour.open(ANA, BEN)
    await parlour.choose(MOD, (await parlour.slash(MOD, "mod unseat", member=BEN)).message, "unseat:2", str(lobby))
    await parlour.slash(MOD, "mod unseat", member=BEN)
    for table in (running, lobby):
        await parlour.press(BEN, f"sit:{table}")
    assert parlour.refusals == ["sat-here-before", "not-open-to-you"]
    assert "can't invite" in (await parlour.press(ANA, f"invite:{lobby}", BEN)).message.text
    assert [message for message in parlour.public() if BEN.id in message.pinged] == []


async def test_history_shows_this_servers_games_with_their_opponents(parlour):
    await rated_game(parlour, ANA, BEN)
    await parlour.start(BEN, CY)
    await parlour.start(replace(BEN, guild_id=7, channel_id=8), replace(DEE, guild_id=7, channel_id=8))
    shown = (await parlour.slash(MOD, "mod history", member=BEN)).message
    assert f"<@{ANA.id}>" in shown.text
    assert f"<@{CY.id}>" in shown.text
    assert f"<@{DEE.id}>" not in shown.text
    assert "under way" in shown.text
    assert shown.pinged == frozenset()
    assert shown.ephemeral


async def test_history_lists_the_latest_15_games(parlour):
    async with deliveries_held(parlour):
        for _ in range(16):
            await parlour.start(ANA, BEN)
        await parlour.do(lambda tx: tx.db.execute("DELETE FROM outbox"))  # Drawing them all would be slow.
    shown = (await parlour.slash(MOD, "mod history", member=BEN)).message
    assert [int(number) for number in re.findall(r"table (\d+)", shown.text)] == [*range(16, 1, -1)]


async def test_a_void_game_is_as_if_never_played(parlour):
    await rated_game(parlour, ANA, BEN)
    before = await parlour.rating(ANA)
    table = await rated_game(parlour, ANA, BEN)
    await confirm(parlour, "mod void", table=table)
    assert await parlour.rating(ANA) == pytest.approx(before)
    assert sum("for nobody" in message.text for message in parlour.public()) == 2  # The table and its closing message.
    running = await parlour.start(ANA, BEN, CY)
    await parlour.do(departures.leave, BEN, running)
    await confirm(parlour, "mod void", table=running)
    assert (await parlour.table(running)).status == "cancelled"
    assert (await parlour.rating(BEN)).games == 1


async def test_a_void_over_a_week_later_still_counts_the_repeats_after_it_for_less(parlour):
    first, second, third = [await rated_game(parlour, ANA, BEN) for _ in range(3)]
    await parlour.wait(8 * DAY)
    await confirm(parlour, "mod void", table=first)
    weights = sql(parlour.store.path, "SELECT table_id, weight FROM placings WHERE user_id = ?", ANA.id)
    assert weights[-2:] == [(second, 1), (third, 0.5)]


async def test_not_even_a_manager_voids_a_tournaments_game(parlour):
    await started(parlour, 4)
    await parlour.slash(BOSS, "mod void", table=1)
    await parlour.press(BOSS, "confirm:void:1")
    assert parlour.refusals == ["void-in-tournament"] * 2
    assert (await parlour.table(1)).status == "playing"


async def test_a_manager_of_another_server_can_neither_void_a_game_nor_unseat_its_players(parlour):
    table, outsider = await parlour.start(ANA, BEN), replace(BOSS, guild_id=7, channel_id=8)
    await parlour.slash(outsider, "mod void", table=table)
    await parlour.slash(outsider, "mod unseat", member=BEN, table=table)
    assert parlour.refusals == ["no-such-table-here"] * 2
    assert BEN.id in (await parlour.table(table)).people


async def test_a_reset_rating_stays_reset_when_an_earlier_game_is_voided(parlour):
    first = await rated_game(parlour, ANA, BEN)
    await rated_game(parlour, ANA, BEN)
    await confirm(parlour, "mod reset", member=ANA)
    assert await parlour.rating(ANA) == Rating()
    assert (await parlour.rating(BEN)).games == 2
    await rated_game(parlour, ANA, CY)
    after = await parlour.rating(ANA)
    await parlour.do(moderating.void, MOD, first)
    assert await parlour.rating(ANA) == pytest.approx(after)
    assert (await parlour.rating(BEN)).games == 1


async def test_each_act_goes_to_the_log_channel_once_pings_nobody_and_is_not_kept(parlour):
    log = parlour.place(replace(BOSS, channel_id=950))
    table = await rated_game(parlour, ANA, BEN)
    await parlour.slash(MOD, "mod history", member=BEN)
    await parlour.slash(BOSS, "server", log_channel=log)
    await parlour.start(ANA, BEN, CY)
    await parlour.do(customs.save_dog, CY, "lola", "Rex", None)
    await confirm(parlour, "mod reset", member=BEN)
    await confirm(parlour, "mod void", table=table)
    for command in ("mod history", "mod unseat", "mod ban", "mod unban"):
        await parlour.slash(MOD, command, member=BEN)
    await parlour.slash(MOD, "custom remove-dog", member=CY)
    await confirm(parlour, "end")
    await parlour.outage(HOUR)
    verbs = [message.text.split()[3] for message in parlour.public(log)]
    assert verbs == ["reset", "voided", "looked", "removed", "banned", "lifted", "removed", "closed"]
    assert [message for message in parlour.public(log) if message.pinged] == []
    parlour.discord.delete(log)
    await parlour.slash(MOD, "mod ban", member=BEN)
    assert sql(parlour.store.path, "SELECT 1 FROM mod_acts UNION SELECT 1 FROM outbox WHERE screen = 'mod-act'") == []


async def test_a_log_channel_that_is_closed_to_the_bot_is_refused(parlour):
    log = parlour.place(replace(BOSS, channel_id=950))
    parlour.discord.deny(log, "send_messages")
    await parlour.slash(BOSS, "server", log_channel=log)
    assert parlour.refusals == ["cannot-post-there"]


async def test_cancelling_a_tournament_asks_first_and_names_what_is_lost(parlour):
    await cup(parlour, ANA, BEN, CY, DEE)
    await parlour.do(rulings.start, BOSS, 1)
    asked = (await parlour.slash(BOSS, "tournament cancel")).message
    assert "Cup" in asked.text
    assert "4 players are still in it" in asked.text
    assert (await parlour.table(1)).status == "playing"
    await confirm(parlour, "tournament cancel")
    assert (await parlour.store.read(lookup.load, 1)).status == "cancelled"


def leave_server(parlour, caller):
    """They still share another server with the bot, so their DMs work."""
    parlour.user(caller).guilds = [parlour.discord.add_guild()]


async def test_a_leaver_is_off_the_leaderboard_until_they_return(parlour):
    await rated_game(parlour, ANA, BEN)
    before = (await parlour.slash(CY, "leaderboard")).message.text
    leave_server(parlour, BEN)
    without_ben = (await parlour.slash(CY, "leaderboard")).message.text
    assert "Ana" in without_ben
    assert "Ben" not in without_ben
    parlour.user(BEN).guilds = None
    assert (await parlour.slash(CY, "leaderboard")).message.text == before


async def test_a_leaver_is_not_dealt_in_and_if_they_hosted_anyone_can_start(parlour):
    table = await parlour.open(ANA, BEN, CY)
    leave_server(parlour, ANA)
    await parlour.click(CY, parlour.public()[0], "Start")
    assert (await parlour.table(table)).status == "playing"
    assert sorted((await parlour.table(table)).people) == [2, 3]

    queue = await parlour.open(DEE, players=2)
    leave_server(parlour, DEE)
    await parlour.slash(BEN, "play", game="mascotas", players=2)
    assert (await parlour.table(queue)).status == "lobby"
    assert (await parlour.table(queue)).people == [BEN.id]


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_leaver_is_not_called_and_gets_their_seat_back_on_return(parlour, dms_open):
    table = await parlour.start(ANA, BEN, rules="beginner")
    stays = await parlour.mover(table)
    goes = BEN if stays == ANA else ANA
    await parlour.wait(HOUR + 1)
    leave_server(parlour, goes)
    parlour.user(goes).dms_open, seen = dms_open, len(parlour.sent)
    await parlour.move(table)
    assert [sent for sent in parlour.to(goes, seen) if sent.notifies] == []
    assert await parlour.mover(table) == stays
    await parlour.press(in_dm(goes), f"back:{table}")
    assert parlour.refusals == ["left-server"]
    parlour.user(goes).guilds = None
    await parlour.slash(goes, "games")
    await parlour.move(table)
    assert await parlour.mover(table) == goes


async def test_only_a_players_start_has_the_others_at_the_table_looked_up(parlour):
    table = await parlour.open(ANA, BEN, CY)
    leave_server(parlour, CY)
    await parlour.press(replace(DEE, guild_id=7, channel_id=8), f"start:{table}")
    assert parlour.refusals == ["table-elsewhere"]
    assert CY.id in (await parlour.table(table)).people
    await parlour.press(ANA, f"start:{table}")
    assert sorted((await parlour.table(table)).people) == [ANA.id, BEN.id]


async def test_a_leaver_is_not_seated_in_a_tournament(parlour):
    await cup(parlour, ANA, BEN, CY, DEE, person(5))
    leave_server(parlour, BEN)
    await parlour.do(rulings.start, BOSS, 1)
    assert sorted((await parlour.table(1)).people) == [1, 3, 4, 5]


async def test_when_discord_does_not_say_who_has_left_the_game_is_dealt_anyway(parlour, monkeypatch):
    monkeypatch.setattr(parlour.discord.gateway, "list_members", lambda *_: None)
    table = await parlour.open(ANA, BEN, players=2)
    await parlour.wait(3)
    assert (await parlour.table(table)).status == "playing"


async def test_a_moderator_cannot_lift_their_own_ban_or_touch_their_own_results(parlour):
    table = await rated_game(parlour, MOD, ANA)
    await parlour.slash(MOD, "mod void", table=table)
    await parlour.slash(MOD, "mod reset", member=MOD)
    await parlour.slash(BOSS, "mod ban", member=MOD)
    await parlour.slash(MOD, "mod unban", member=MOD)
    assert parlour.refusals == ["own-results", "own-results", "banned"]
