"""The limits on moderators and organisers, and the questions that come before a game is lost."""

from dataclasses import replace

import pytest

from bot.services.community import customs, servers
from bot.services.lobbies import departures
from bot.services.moderation import moderating
from bot.services.privacy import forgetting
from bot.services.tournaments import disputes, repeating, rulings
from engine.clock import DAY, HOUR
from engine.tournament.seasons import Repeat
from tests.cups import cup_options, now, open_tables, sign_up, signed_up, started
from tests.parlour import ANA, BEN, BOSS, CY, DEE, MOD, ORGANISER, START, person
from tests.stored import sql


async def say_yes(parlour, caller, asked):
    (yes,) = asked.message.controls
    assert yes.custom_id.startswith("confirm:")
    return await parlour.click(caller, asked.message, yes)


async def log_channel(parlour):
    channel = parlour.place(replace(BOSS, channel_id=950))
    await parlour.do(servers.change, BOSS, log_channel=channel.id)
    return channel


async def cup_with(parlour, *others):
    """Two duels under way, with an organisers' role."""
    await parlour.do(servers.change, BOSS, organiser_role=7)
    await signed_up(parlour, 4 - len(others), table_size=2, manual=True)
    await sign_up(parlour, others)
    await parlour.do(rulings.start, BOSS, 1)


async def table_of(parlour, caller):
    ((table,),) = sql(parlour.store.path, "SELECT table_id FROM members WHERE user_id = ?", caller.id)
    return table


async def refusals_of(parlour, caller, commands, controls=()):
    """By what was tried, so that a failure names the route."""
    found = {}
    for command, options in commands.items():
        parlour.refusals.clear()
        await parlour.slash(caller, command, **options)
        found[command] = "".join(parlour.refusals)
    for control in controls:
        parlour.refusals.clear()
        await parlour.press(caller, control)
        found[control] = "".join(parlour.refusals)
    return found


def every_route_to(member, table):
    commands = {
        "mod ban": {"member": member},
        "mod unseat": {"member": member, "table": table},
        "mod reset": {"member": member},
        "mod void": {"table": table},
    }
    controls = [f"confirm:{one}" for one in (f"ban:{member.id}", f"reset:{member.id}", f"void:{table}")]
    return commands, [*controls, f"unseat:{member.id}:{table}"]


@pytest.mark.parametrize(("target", "refusal"), [(BOSS, "outranked"), (BEN, "banned")])
async def test_no_route_leads_to_a_superior_or_is_open_to_the_banned(parlour, target, refusal):
    table, lobby = await parlour.start(ANA, target), await parlour.open(target)
    await parlour.do(customs.save_dog, target, "lola", "Rex", None)
    if refusal == "banned":
        await parlour.do(moderating.ban, BOSS, MOD.id)
    commands, controls = every_route_to(target, table)
    commands |= {name: {"member": target} for name in ("mod history", "mod unban", "custom remove-dog")}
    commands["end"] = {"table": table}
    found = await refusals_of(parlour, MOD, commands, [*controls, f"confirm:end:{table}", f"cancel:{lobby}"])
    assert found == dict.fromkeys(found, refusal)


async def test_a_moderator_has_no_power_over_their_own_game_even_after_leaving_it(parlour):
    table = await parlour.start(MOD, ANA, BEN, game="diggity-dogs")
    found = await refusals_of(parlour, MOD, *every_route_to(ANA, table))
    assert found == dict.fromkeys(found, "own-results")
    await parlour.do(departures.leave, MOD, table)
    commands, controls = every_route_to(ANA, table)
    found = await refusals_of(parlour, MOD, commands | {"end": {"table": table}}, controls)
    assert found == dict.fromkeys(found, "own-results")


async def test_a_game_that_a_manager_has_left_is_still_theirs(parlour):
    table = await parlour.start(BOSS, ANA, BEN)
    await parlour.do(departures.leave, BOSS, table)
    commands = {"mod void": {"table": table}, "end": {"table": table}}
    found = await refusals_of(parlour, MOD, commands, [f"confirm:void:{table}", f"confirm:end:{table}"])
    assert found == dict.fromkeys(found, "outranked")


async def test_a_moderator_who_plays_has_one_vote_and_a_manager_may_overrule(parlour):
    table = await parlour.start(MOD, BOSS, ANA)
    await parlour.slash(MOD, "end")
    await parlour.press(MOD, f"confirm:end:{table}")
    assert (await parlour.table(table)).end_votes == [MOD.id]
    assert (await parlour.table(table)).status == "playing"
    await say_yes(parlour, BOSS, await parlour.slash(BOSS, "end"))
    assert (await parlour.table(table)).ending == "moderator"


async def test_a_yes_is_checked_against_ranks_as_they_are_by_then(parlour):
    await parlour.start(ANA, BEN)
    questions = [await parlour.slash(MOD, "mod ban", member=BEN), await parlour.slash(MOD, "end")]
    parlour.discord.grant(parlour.user(BEN), "administrator")
    for asked in questions:
        await say_yes(parlour, MOD, asked)
    assert parlour.refusals == ["outranked"] * 2


async def test_when_discord_gives_no_ranks_only_a_manager_can_end_a_game(parlour, monkeypatch):
    table = await parlour.start(ANA, BEN)
    monkeypatch.setattr(parlour.discord.gateway, "list_members", lambda *_: None)
    await parlour.press(MOD, f"confirm:end:{table}")
    await parlour.wait(3)
    assert parlour.refusals == ["ranks-unknown"]
    await parlour.press(BOSS, f"confirm:end:{table}")
    assert (await parlour.table(table)).ending == "moderator"


@pytest.mark.parametrize(("command", "options"), [("end", {}), ("mod ban", {"member": BEN})])
async def test_ending_or_banning_asks_first_and_twice_logs_once(parlour, command, options):
    log, table = await log_channel(parlour), await parlour.start(ANA, BEN)
    asked = await parlour.slash(MOD, command, **options)
    assert (await parlour.table(table)).status == "playing"
    assert BEN.id in (await parlour.table(table)).people
    await say_yes(parlour, MOD, asked)
    await parlour.press(MOD, asked.message.controls[0].custom_id)
    assert len(parlour.refusals) == 1
    assert len(parlour.public(log)) == 1


async def test_the_log_writes_names_beside_mentions_as_plain_text(parlour):
    log, loud = await log_channel(parlour), person(5, "**@everyone**")
    await parlour.start(ANA, loud)
    await say_yes(parlour, MOD, await parlour.slash(MOD, "mod ban", member=loud))
    (entry,) = parlour.public(log)
    assert "<@99> (Mod) banned <@5> (\\*\\*@\u200beveryone\\*\\*)" in entry.text


async def test_void_suggests_the_running_and_finished_games_that_it_would_take(parlour):
    finished, running = await parlour.start(ANA, BEN), await parlour.start(ANA, CY)
    await parlour.finish(finished)
    await parlour.start(MOD, DEE)
    await parlour.open(DEE)
    offered = await parlour.suggestions(MOD, "mod void", table="")
    assert [choice["value"] for choice in offered] == [running, finished]
    assert await parlour.suggestions(ANA, "mod void", table="") == []


async def test_an_organiser_who_plays_runs_the_cup_but_rules_on_none_of_it(parlour):
    await cup_with(parlour, ORGANISER)
    other = 3 - await table_of(parlour, ORGANISER)
    rival = parlour.callers[(await parlour.table(other)).people[0]]
    await parlour.finish(other)
    rulings_tried = {"remove": {"player": rival}, "correct": {"table": other}, "replay": {"table": other}, "cancel": {}}
    found = await refusals_of(parlour, ORGANISER, {f"tournament {verb}": one for verb, one in rulings_tried.items()})
    assert found == dict.fromkeys(found, "own-results")
    running = {"tournament pause": {}, "tournament resume": {}, "tournament extend": {"by": "1h"}}
    assert await refusals_of(parlour, ORGANISER, running) == dict.fromkeys(running, "")


async def test_a_moderator_cannot_touch_a_rival_at_another_table_of_their_cup(parlour):
    await cup_with(parlour, MOD)
    other = 3 - await table_of(parlour, MOD)
    rival = parlour.callers[(await parlour.table(other)).people[0]]
    commands, controls = every_route_to(rival, other)
    found = await refusals_of(parlour, MOD, commands | {"end": {"table": other}}, controls)
    assert found == dict.fromkeys(found, "own-results")


async def test_an_organiser_rules_on_members_but_not_on_a_superior_nor_while_banned(parlour):
    await cup_with(parlour, MOD)
    theirs = await table_of(parlour, MOD)
    tried = {"remove": {"player": MOD}, "correct": {"table": theirs}, "replay": {"table": theirs}}
    found = await refusals_of(parlour, ORGANISER, {f"tournament {verb}": one for verb, one in tried.items()})
    assert found == dict.fromkeys(found, "outranked")
    await parlour.slash(ORGANISER, "tournament replay", table=3 - theirs)
    assert (await parlour.table(3 - theirs)).ending == "replayed"
    await parlour.do(moderating.ban, BOSS, ORGANISER.id)
    assert await refusals_of(parlour, ORGANISER, {"tournament pause": {}}) == {"tournament pause": "banned"}


@pytest.mark.parametrize("ruling", ["replay", "correct"])
async def test_no_ruling_deals_a_banned_no_show_back_in(parlour, ruling):
    await started(parlour, 4, pace="live", table_size=2, manual=True)
    await parlour.finish(1)
    await parlour.wait(2 * HOUR)
    banned, other = (await parlour.table(2)).people
    await parlour.do(moderating.ban, BOSS, banned)
    if ruling == "replay":
        await parlour.do(disputes.replay, BOSS, None, 2)
    else:
        await parlour.do(disputes.correct, BOSS, None, 2, [banned, other])
    tournament = (await now(parlour)).tournament
    assert tournament.player_of(banned) not in tournament.active
    assert tournament.player_of(other) in tournament.active


async def test_a_banned_leader_is_off_the_season_table_and_uncrowned_until_unbanned(parlour):
    options = cup_options(start=START + DAY, repeat=Repeat.WEEKLY, rounds=1, rules="quick")
    await parlour.do(repeating.create, BOSS, options)
    await sign_up(parlour, [ANA, BEN, CY, DEE])
    await parlour.do(rulings.start, BOSS, 1)
    await parlour.finish((await open_tables(parlour))[0], winner=ANA)
    await parlour.do(moderating.ban, BOSS, ANA.id)
    assert "Ana" not in (await parlour.slash(BEN, "season")).message.text
    await parlour.do(repeating.stop, BOSS, 1)
    (crowning,) = [message for message in parlour.public() if "is the champion" in message.text]
    assert "Ana" not in crowning.text
    assert "Ana" not in (await parlour.press(BEN, "past-winners:1:0")).message.text

    await parlour.do(moderating.unban, BOSS, ANA.id)
    assert "**Ana** is the champion" in parlour.discord.latest(crowning).text
    assert "**Ana** is this season's champion" in (await parlour.slash(BEN, "season")).message.text
    assert sql(parlour.store.path, "SELECT user_id FROM trophies WHERE kind = 'season'") == [(ANA.id,)]
    await parlour.do(moderating.ban, BOSS, ANA.id)
    assert "Ana" not in parlour.discord.latest(crowning).text


@pytest.mark.parametrize("command", ["leave", "end"])
async def test_giving_up_the_days_only_attempt_asks_first(parlour, command):
    await parlour.slash(ANA, "daily")
    asked = await parlour.slash(ANA, command, table=1)
    assert "only attempt" in asked.message.text
    assert (await parlour.table(1)).status == "playing"
    await say_yes(parlour, ANA, asked)
    assert (await parlour.table(1)).status == "cancelled"


async def test_a_moderator_cannot_ban_their_way_to_a_seasons_crown(parlour):
    weekly = cup_options(start=START + DAY, repeat=Repeat.WEEKLY, rounds=2, table_size=2)
    await parlour.do(repeating.create, BOSS, weekly)
    await sign_up(parlour, [ANA, BEN, CY, MOD])
    await parlour.do(rulings.start, BOSS, 1)
    while tables := await open_tables(parlour):
        for table in tables:
            people = (await parlour.table(table)).people
            await parlour.finish(table, winner=next(one for one in (ANA, MOD, BEN, CY) if one.id in people))
    await parlour.do(repeating.stop, BOSS, 1)
    await parlour.slash(MOD, "mod ban", member=ANA)
    assert parlour.refusals == ["own-results"]


async def test_an_organiser_sheds_no_stake_by_leaving_their_game_or_deleting_their_data(parlour):
    await cup_with(parlour, ORGANISER)
    table = await table_of(parlour, ORGANISER)
    await parlour.do(departures.leave, ORGANISER, table)
    await parlour.slash(ORGANISER, "tournament cancel")
    await parlour.do(forgetting.forget, ORGANISER)
    await parlour.slash(ORGANISER, "tournament correct", table=table)
    await parlour.slash(ORGANISER, "tournament remove", player=ANA)
    assert parlour.refusals == ["own-results"] * 3


async def test_someone_who_is_banned_when_a_cup_ends_does_not_win_it(parlour):
    await signed_up(parlour, 0, rounds=1, table_size=2)
    await sign_up(parlour, [ANA, BEN, CY, DEE])
    await parlour.do(rulings.start, BOSS, 1)
    await parlour.finish(await table_of(parlour, ANA), winner=ANA)
    await parlour.do(moderating.ban, BOSS, ANA.id)
    (other,) = await open_tables(parlour)
    await parlour.finish(other, winner=[])
    ((champion,),) = sql(parlour.store.path, "SELECT user_id FROM trophies")
    assert champion != ANA.id


async def test_a_ban_asks_before_it_ends_a_daily_attempt(parlour):
    await parlour.slash(ANA, "daily")
    asked = await parlour.slash(MOD, "mod ban", member=ANA)
    assert (await parlour.table(1)).status == "playing"
    await say_yes(parlour, MOD, asked)
    assert (await parlour.table(1)).status == "cancelled"


async def test_an_organiser_cannot_cancel_a_cup_that_a_superior_is_playing(parlour):
    await cup_with(parlour, MOD)
    found = await refusals_of(parlour, ORGANISER, {"tournament cancel": {}}, ["confirm:call-off:1"])
    assert found == dict.fromkeys(found, "outranked")
    await parlour.press(BOSS, "confirm:call-off:1")
    assert (await now(parlour)).tournament.status == "cancelled"
