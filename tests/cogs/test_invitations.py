"""Invitations outlast a night: their pings wait for the morning, they come by DM too, and they can be made again."""

from dataclasses import replace

import pytest

from bot.demo.standin.message import SILENT
from bot.services import limits
from bot.services.community import preferences
from bot.services.lobbies import blocking, hosting, invitations, seating
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.lobby import Lobby
from bot.services.privacy import forgetting, personal_data
from db.timers import TimerKind
from engine.clock import DAY, HOUR, MINUTE, USUAL_NIGHT, Pace
from tests.helpers import labels
from tests.parlour import ANA, BEN, CY, DEE, MOD, START, person
from tests.stored import dump, sql

LATE, MORNING = START + 14.5 * HOUR, START + 23 * HOUR  # 23:30 and 08:00.
NEWCOMER = person(777000777, "Newcomer")


async def until(parlour, moment):
    await parlour.wait(moment - parlour.now)


async def sleeps(parlour, caller, night=USUAL_NIGHT):
    await parlour.do(preferences.change, caller, zone="UTC", quiet_hours=night)


def rings(parlour, caller):
    """Every message that has ever made their phone ring."""
    dm = parlour.user(caller).dm
    loud = (message for message in parlour.discord.history if not (message.flags & SILENT or message.ephemeral))
    return {message.id for message in loud if message.channel is dm or caller.id in message.pinged}


def offering(label, messages):
    return [message for message in messages if label in labels(message)]


async def statuses(parlour):
    return [summary.status for summary in await parlour.summaries()]


async def challenge(parlour, opponent=BEN, host=ANA, **options):
    await parlour.slash(host, "play", game="mascotas", opponent=opponent, **options)


async def expired_challenge(parlour, opponent=BEN, **options):
    await challenge(parlour, opponent, **options)
    await parlour.wait(3 * DAY + MINUTE)


async def test_a_challenge_sent_at_half_past_eleven_rings_once_in_the_morning_and_is_accepted_by_dm(parlour):
    await sleeps(parlour, BEN)
    await until(parlour, LATE)
    await challenge(parlour, pace="relaxed")
    await until(parlour, MORNING - 1)
    assert rings(parlour, BEN) == set()
    assert len(offering("Accept", parlour.public())) == 1
    await parlour.wait(MINUTE)
    (in_channel,), (by_dm,) = offering("Accept", parlour.public()), parlour.dms(BEN)
    assert rings(parlour, BEN) == {in_channel.id}
    await parlour.wait(2 * DAY)
    assert rings(parlour, BEN) == {in_channel.id}
    await parlour.click(BEN, by_dm, "Accept")
    assert await statuses(parlour) == ["playing"]
    assert offering("Accept", [*parlour.dms(BEN), *parlour.public()]) == []


@pytest.mark.parametrize("route", ["menu", "invite", "rematch", "ask again"])
async def test_every_route_waits_for_the_morning_even_across_a_restart(parlour, route):
    await sleeps(parlour, BEN)
    if route == "rematch":
        await parlour.finish(await parlour.start(ANA, BEN))
    elif route == "ask again":
        await expired_challenge(parlour)
    night = LATE + (parlour.now - START) // DAY * DAY
    await until(parlour, night)
    before = rings(parlour, BEN)
    if route == "invite":
        await parlour.press(ANA, f"invite:{await parlour.open(ANA)}", BEN)
    else:
        controls = {"menu": f"challenge:{BEN.id}:mascotas", "rematch": "rematch:1", "ask again": "ask-again:1"}
        await parlour.press(ANA, controls[route])
    await parlour.outage(HOUR)
    await until(parlour, night + MORNING - LATE - 1)
    assert rings(parlour, BEN) == before
    assert len(offering("Accept", parlour.dms(BEN))) == 1
    await parlour.wait(MINUTE)
    assert len(rings(parlour, BEN) - before) == 1


async def test_each_invitee_is_pinged_in_their_own_morning_whatever_happens_to_the_lobby_meanwhile(parlour):
    await sleeps(parlour, BEN)
    await sleeps(parlour, CY, (23 * 60, 10 * 60))
    await until(parlour, LATE)
    table = await parlour.open(ANA)
    await parlour.press(ANA, f"invite:{table}", BEN, CY, DEE)

    def counts():
        return [len(rings(parlour, one)) for one in (BEN, CY, DEE)]

    assert counts() == [0, 0, 1]
    await parlour.wait(HOUR)
    await parlour.do(hosting.set_computers, ANA, table, 1)
    await until(parlour, MORNING + MINUTE)
    assert counts() == [1, 0, 1]
    await parlour.wait(2 * HOUR)
    assert counts() == [1, 1, 1]
    assert len(offering("Accept", parlour.public())) == 1


async def test_a_held_ping_follows_a_change_of_quiet_hours(parlour):
    await sleeps(parlour, BEN)
    await until(parlour, LATE)
    await challenge(parlour)
    await sleeps(parlour, BEN, (23 * 60, 6 * 60))
    await until(parlour, MORNING - 2 * HOUR + MINUTE)
    assert len(rings(parlour, BEN)) == 1


async def test_an_invitation_that_ends_in_the_night_never_rings_and_leaves_no_dm(parlour):
    await sleeps(parlour, BEN)
    await until(parlour, LATE)
    await challenge(parlour)
    await parlour.do(hosting.cancel, ANA, 1)
    await until(parlour, MORNING + HOUR)
    assert rings(parlour, BEN) == set()
    assert parlour.dms(BEN) == []


async def test_a_morning_with_a_turn_and_invitations_in_two_channels_rings_once_for_the_turn(parlour):
    await sleeps(parlour, BEN)
    await until(parlour, LATE)
    await challenge(parlour, host=CY)
    await challenge(parlour, host=replace(DEE, channel_id=902))
    game = await parlour.start(ANA, BEN, rules="beginner")
    while await parlour.mover(game) != BEN:
        await parlour.move(game)
    await until(parlour, MORNING + 5 * MINUTE)
    assert rings(parlour, BEN) == {parlour.dms(BEN)[-1].id}
    assert len(offering("Accept", parlour.dms(BEN))) == 2


async def test_slow_invitations_ring_once_until_their_invitee_acts_and_a_live_one_always_rings(parlour):
    await sleeps(parlour, BEN)
    await challenge(parlour)
    await challenge(parlour, host=CY)
    assert len(rings(parlour, BEN)) == 1
    await challenge(parlour, host=CY, pace="live")
    assert len(rings(parlour, BEN)) == 2
    await parlour.slash(BEN, "games")
    await challenge(parlour, host=DEE)
    assert len(rings(parlour, BEN)) == 3


async def test_an_invitation_tells_of_the_reserve_and_follows_a_change_of_pace(parlour):
    await sleeps(parlour, BEN)
    await challenge(parlour)
    assert "2 hours a turn, plus 8 hours to spare." in parlour.dms(BEN)[0].text
    await parlour.do(hosting.set_pace, ANA, 1, Pace.LIVE)
    in_channel, by_dm = offering("Accept", [*parlour.public(), *parlour.dms(BEN)])
    assert "2 minutes a turn." in in_channel.text
    assert "2 minutes a turn." in by_dm.text


async def test_someone_on_days_away_gets_a_slow_invitation_silently(parlour):
    await parlour.do(preferences.change, BEN, away_days=2)
    await challenge(parlour)
    assert rings(parlour, BEN) == set()
    assert len(offering("Accept", parlour.dms(BEN))) == 1


async def test_closed_dms_cost_an_invitee_nothing_but_the_copy(parlour):
    await sleeps(parlour, BEN)
    parlour.user(BEN).dms_open = False
    await challenge(parlour)
    assert parlour.dms(BEN) == []
    assert len(rings(parlour, BEN)) == 1


async def test_notices_of_slow_tables_ring_once_too(parlour):
    await parlour.press(BEN, "choose-alerts", "mascotas.day", "mascotas.live")
    for host, pace in ((ANA, "day"), (CY, "day"), (DEE, "live")):
        await parlour.open(host, pace=pace)
        await parlour.wait(HOUR + MINUTE)
    assert [bool(notice.flags & SILENT) for notice in parlour.dms(BEN)] == [False, True, False]


async def test_a_slow_lobbys_news_rings_its_host_once(parlour):
    table = await parlour.open(ANA)
    for guest in (BEN, CY):
        await parlour.wait(10 * MINUTE)
        await parlour.do(seating.join, guest, table)
    assert "Cy" in parlour.dms(ANA)[-1].text
    assert len(rings(parlour, ANA)) == 1


@pytest.mark.parametrize("ending", ["decline by DM", "decline in the channel", "block", "ban", "forget"])
async def test_the_dm_goes_when_the_invitation_does(parlour, ending):
    await sleeps(parlour, BEN)
    await challenge(parlour)
    (by_dm,) = parlour.dms(BEN)
    endings = {
        "decline by DM": lambda: parlour.click(BEN, by_dm, "Decline"),
        "decline in the channel": lambda: parlour.press(BEN, "decline:1"),
        "block": lambda: parlour.do(blocking.block, BEN, ANA.id),
        "ban": lambda: parlour.slash(MOD, "mod ban", member=BEN),
        "forget": lambda: parlour.do(forgetting.forget, BEN),
    }
    await endings[ending]()
    assert offering("Accept", parlour.dms(BEN)) == []
    assert await statuses(parlour) == ["cancelled"]
    assert offering("Ask again", parlour.public()) == []


@pytest.mark.parametrize("trouble", ["left the server", "cannot see the channel"])
async def test_no_dm_goes_to_someone_who_turns_out_to_be_shut_out(parlour, trouble):
    await sleeps(parlour, BEN)
    table = await parlour.open(ANA)
    if trouble == "left the server":
        parlour.user(BEN).guilds = []
    else:
        parlour.hide(parlour.channel, BEN)
    assert (await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])).asked == [BEN.id]
    assert parlour.dms(BEN) == []


async def test_the_dm_is_in_its_readers_language_and_tells_of_their_seat_while_the_table_waits(parlour):
    reader = replace(BEN, locale="es-ES")
    await sleeps(parlour, reader)
    await challenge(parlour, reader, players=3)
    await parlour.click(reader, parlour.dms(reader)[0], "Aceptar")
    (note,) = parlour.dms(reader)
    assert "Tienes sitio" in note.text
    assert offering("Aceptar", [note]) == []


@pytest.mark.parametrize(
    ("opened", "now", "life", "told"),
    [("live", "relaxed", 3 * DAY, "three days"), ("day", "live", 6 * HOUR, "six hours")],
)
async def test_a_lobby_lives_as_long_as_its_present_pace_allows(parlour, opened, now, life, told):
    await parlour.open(ANA, pace=opened)
    await parlour.do(hosting.set_pace, ANA, 1, Pace(now))
    await parlour.wait(life - MINUTE)
    assert await statuses(parlour) == ["lobby"]
    await parlour.wait(2 * MINUTE)
    (closed,) = offering("Ask again", parlour.public())
    assert told in closed.text


async def test_a_slow_lobby_whose_timer_an_earlier_release_set_gets_its_three_days(parlour):
    await parlour.open(ANA)
    sql(parlour.store.path, "UPDATE tables SET facts = json_remove(facts, '$.lobby.timed_for')")
    await parlour.do(lambda tx: tx.set_timer(TimerKind.LOBBY, 1, tx.now + 6 * HOUR))
    await parlour.wait(3 * DAY - MINUTE)
    assert await statuses(parlour) == ["lobby"]
    await parlour.wait(2 * MINUTE)
    assert await statuses(parlour) == ["cancelled"]


@pytest.mark.parametrize(("asker", "other"), [(ANA, BEN), (BEN, ANA)])
async def test_either_friend_can_ask_again_from_their_dm_on_the_same_terms(parlour, asker, other):
    await sleeps(parlour, BEN)
    await expired_challenge(parlour, rules="quick", turn_time="3h", rated=False, computers=1)
    (trace,) = parlour.dms(asker)
    answer = await parlour.click(asker, trace, "Ask again")
    await parlour.click(asker, trace, "Ask again")
    assert f"I've asked <@{other.id}>" in answer.messages[0].text
    await parlour.click(other, parlour.dms(other)[-1], "Accept")
    old, new = await parlour.table(1), await parlour.table(2)
    assert await statuses(parlour) == ["cancelled", "playing"]
    assert len(new.players) == 3
    assert new.switches == old.switches
    assert new.timing == old.timing
    assert new.kind == old.kind


async def test_two_friends_who_both_ask_again_get_one_game_and_a_bystander_gets_none(parlour):
    await expired_challenge(parlour)
    (closed,) = parlour.public()
    for caller in (CY, ANA, BEN):
        await parlour.click(caller, closed, "Ask again")
    assert parlour.refusals == ["not-invited"]
    assert await statuses(parlour) == ["cancelled", "playing"]


async def test_asking_again_finds_a_challenge_that_was_made_afresh(parlour):
    await expired_challenge(parlour)
    await challenge(parlour)
    await parlour.press(ANA, "ask-again:1")
    assert await statuses(parlour) == ["cancelled", "lobby"]
    assert parlour.refusals == []


async def test_asking_again_asks_those_who_sat_or_were_silent_but_not_one_who_said_no(parlour):
    table = await parlour.open(ANA, BEN)
    await parlour.press(ANA, f"invite:{table}", CY, DEE)
    await parlour.press(DEE, f"decline:{table}")
    await parlour.wait(3 * DAY + MINUTE)
    await parlour.press(ANA, f"ask-again:{table}")
    assert Lobby.of(await parlour.table(2)).invited == [BEN.id, CY.id]


async def test_asking_again_gets_round_no_block_and_no_ban(parlour):
    await expired_challenge(parlour)
    await parlour.do(blocking.block, BEN, ANA.id)
    await parlour.press(ANA, "ask-again:1")
    await parlour.do(blocking.unblock, BEN, ANA.id)
    await parlour.slash(MOD, "mod ban", member=BEN)
    await parlour.press(ANA, "ask-again:1")
    await parlour.press(BEN, "ask-again:1")
    assert parlour.refusals == ["nobody-to-ask", "nobody-to-ask", "banned"]
    assert await statuses(parlour) == ["cancelled"]


@pytest.mark.parametrize("on_request", [True, False])
async def test_an_expired_invitation_forgets_its_invitee_on_request_or_after_a_month(parlour, on_request):
    await expired_challenge(parlour, NEWCOMER)
    assert (await parlour.store.read(personal_data.export, NEWCOMER))["tables"][0]["invited"]
    await (parlour.do(forgetting.forget, NEWCOMER) if on_request else parlour.wait(30 * DAY))
    assert str(NEWCOMER.id) not in dump(parlour.store.path)


async def test_challenges_left_unanswered_overnight_keep_nobody_from_opening_a_table(parlour):
    for opponent in (BEN, CY, DEE):
        await challenge(parlour, opponent)
    await challenge(parlour, NEWCOMER)
    assert parlour.refusals == ["too-many-lobbies-here"]
    await parlour.wait(limits.DORMANT_AFTER)
    await challenge(parlour, NEWCOMER)
    assert await statuses(parlour) == ["lobby"] * 4


@pytest.mark.parametrize(("limit", "opener"), [("LOBBIES_PER_PERSON", ANA), ("LOBBIES_PER_SERVER", DEE)])
async def test_at_a_limit_the_longest_dormant_lobby_gives_way_and_can_be_asked_again(
    parlour, monkeypatch, limit, opener
):
    monkeypatch.setattr(limits, limit, 2)
    for opponent in (BEN, CY):
        await challenge(parlour, opponent)
        await parlour.wait(HOUR)
    await challenge(parlour, NEWCOMER, opener)
    assert await statuses(parlour) == ["lobby", "lobby"]
    await parlour.wait(limits.DORMANT_AFTER)
    await challenge(parlour, NEWCOMER, opener)
    assert await statuses(parlour) == ["cancelled", "lobby", "lobby"]
    (news,) = offering("Ask again", parlour.dms(ANA))
    assert "make room" in news.text


async def test_lobbies_where_someone_is_a_guest_do_not_count_towards_their_limit(parlour, monkeypatch):
    monkeypatch.setattr(limits, "LOBBIES_PER_PERSON", 2)
    await parlour.open(BEN, ANA)
    await parlour.open(ANA)
    await parlour.wait(limits.DORMANT_AFTER)
    await parlour.open(ANA)
    assert await statuses(parlour) == ["lobby"] * 3


@pytest.mark.parametrize("seats", [None, 3])
async def test_a_silent_invitee_and_a_quiet_host_keep_a_guest_for_a_day_at_most(parlour, seats):
    await parlour.open(ANA, BEN, players=seats)
    await parlour.press(ANA, "invite:1", CY)
    await parlour.wait(DAY - MINUTE)
    await parlour.press(BEN, "start:1")
    assert parlour.refusals == ["host-only"]
    await parlour.wait(2 * MINUTE)
    (news,) = parlour.dms(BEN)
    await parlour.click(BEN, news, news.controls[0].label)
    assert await statuses(parlour) == ["playing"]
