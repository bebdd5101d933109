"""Invitations, the host's options, rematches and blocks."""

from dataclasses import replace

import pytest

from bot.pictures import uploads
from bot.services.community import customs, servers
from bot.services.lobbies import blocking, departures, hosting, invitations, seating
from bot.services.lobbies.invitations import Invitee
from bot.services.lobbies.lobby import Lobby
from bot.services.privacy import forgetting, personal_data
from engine.clock import HOUR, MINUTE
from tests.clicking import in_dm
from tests.helpers import labels
from tests.parlour import ANA, BEN, BOSS, CY, DEE, MOD, person
from tests.photos import phone_photo
from tests.stored import dump, sql


def invitation(parlour):
    (found,) = (message for message in parlour.public() if "Accept" in labels(message))
    return found


async def invited(parlour, table=1):
    return Lobby.of(await parlour.table(table)).invited


async def options(parlour, table=1):
    return (await parlour.press(ANA, f"host:{table}")).message


async def test_an_opponent_who_is_new_to_the_bot_is_mentioned_but_not_dmed_and_accepting_deals(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    assert set(invitation(parlour).pinged) == {BEN.id}
    assert parlour.dms(BEN) == []
    await parlour.click(CY, invitation(parlour), "Accept")
    await parlour.click(CY, parlour.public()[0], "Join")
    await parlour.click(BEN, invitation(parlour), "Accept")
    table = await parlour.table(1)
    assert parlour.refusals == ["not-invited", "invite-only"]
    assert table.status == "playing"
    assert sorted(table.people) == [1, 2]
    assert len(parlour.public()) == 1


async def test_declining_closes_the_table_tells_the_host_and_leaves_no_trace(parlour):
    stranger = replace(BEN, id=777000777)
    await parlour.slash(ANA, "play", game="mascotas", opponent=stranger)
    await parlour.click(stranger, invitation(parlour), "Decline")
    (lobby,), (news,) = parlour.public(), parlour.dms(ANA)
    assert "declined" in lobby.text
    assert "declined" in news.text
    assert "777000777" not in dump(parlour.store.path)
    assert parlour.dms(stranger) == []


async def test_a_members_menu_has_a_challenge(parlour):
    asked = await parlour.user(ANA).use_on(parlour.user(BEN), parlour.channel, "Challenge")
    await parlour.click(ANA, asked.message, "Now")
    await parlour.click(ANA, asked.message, "Diggity Dogs")
    await parlour.click(BEN, invitation(parlour), "Accept")
    table = await parlour.table(1)
    assert table.game == "diggity-dogs"
    assert table.status == "playing"
    assert table.kind.is_private


async def test_nobody_can_invite_themselves_a_bot_or_an_outsider(parlour):
    parlour.user(CY).guilds = []
    for opponent in (parlour.user(ANA), parlour.discord.bot, parlour.user(CY)):
        await parlour.slash(ANA, "play", game="mascotas", opponent=opponent)
    assert parlour.refusals == ["not-yourself", "cannot-invite", "cannot-invite"]
    assert parlour.public() == []


async def test_each_guest_is_pinged_once_and_one_who_declines_is_not_asked_again(parlour):
    await parlour.open(ANA)
    for guest in (BEN, CY):
        await parlour.choose(ANA, await options(parlour), "invite:1", [parlour.user(guest)])
        assert set(invitation(parlour).pinged) == {guest.id}
    await parlour.click(BEN, invitation(parlour), "Decline")
    answer = await parlour.choose(ANA, await options(parlour), "invite:1", [parlour.user(BEN), parlour.user(CY)])
    assert "<@2>: They declined" in answer.message.text
    assert "<@3>: They've been invited already" in answer.message.text
    assert await invited(parlour) == [CY.id]


async def test_the_host_closes_the_table_and_removes_someone_who_cannot_come_back(parlour):
    await parlour.open(ANA, BEN)
    await parlour.choose(ANA, await options(parlour), "remove-guest:1", "Ben")
    await parlour.click(BEN, parlour.public()[0], "Join")
    await parlour.click(ANA, await options(parlour), "Close to others")
    await parlour.click(CY, parlour.public()[0], "Join")
    assert parlour.refusals == ["not-open-to-you", "invite-only"]
    assert (await parlour.table(1)).people == [ANA.id]
    assert "By invitation only" in parlour.public()[0].text
    await parlour.do(invitations.invite, ANA, 1, [Invitee(BEN.id)])
    await parlour.click(BEN, invitation(parlour), "Accept")
    assert (await parlour.table(1)).people == [ANA.id, BEN.id]


async def test_an_unrated_game_changes_no_rating_and_cannot_turn_rated_under_its_players(parlour):
    table = await parlour.open(ANA, BEN)
    await parlour.click(ANA, await options(parlour), "Make unrated")
    await parlour.click(ANA, await options(parlour), "Make rated")
    await parlour.click(ANA, parlour.public()[0], "Start")
    await parlour.slash(BEN, "leave")  # Nothing is lost, so it does not ask.
    await parlour.finish(table)
    assert parlour.refusals == ["stays-unrated"]
    assert (await parlour.table(table)).people == [ANA.id]
    assert sql(parlour.store.path, "SELECT * FROM ratings") == []


async def test_leaving_a_rated_game_asks_first(parlour):
    table = await parlour.start(ANA, BEN)
    asked = (await parlour.slash(BEN, "leave")).message
    assert "counts as a loss" in asked.text
    assert len((await parlour.table(table)).people) == 2
    assert asked.controls[0].custom_id.startswith("confirm:")
    await parlour.click(BEN, asked, asked.controls[0])
    assert (await parlour.table(table)).people == [ANA.id]


async def test_a_rematch_asks_the_old_opponents_and_obeys_the_channel_list(parlour):
    table = await parlour.start(ANA, BEN, CY, DEE)
    await parlour.finish(table)
    await parlour.do(blocking.block, CY, ANA.id)
    parlour.user(DEE).guilds = []
    await parlour.do(servers.change, BOSS, channels=[77])
    await parlour.click(ANA, parlour.dms(ANA)[-1], "Rematch")
    assert parlour.refusals == ["wrong-channel"]
    await parlour.do(servers.change, BOSS, channels=[parlour.channel.id])
    await parlour.click(ANA, parlour.dms(ANA)[0], "Rematch")
    assert set(invitation(parlour).pinged) == {BEN.id}


async def test_a_lobby_follows_custom_cards_at_once(parlour):
    await parlour.do(customs.save_card, BOSS, "blank1", "Nap", "💤", ("skip",))
    table = await parlour.open(ANA)
    await parlour.do(hosting.set_switches, ANA, table, ["blank1"])
    await parlour.do(customs.save_card, BOSS, "blank1", "Zoom", "🚀", ("again",))
    assert "Zoom" in parlour.public()[0].text
    assert "Nap" not in parlour.public()[0].text
    await parlour.do(customs.remove_card, BOSS, "blank1")
    assert "Zoom" not in parlour.public()[0].text
    assert (await parlour.table(table)).switches == []


async def test_a_lobby_shows_the_hosts_dog_and_a_new_dog_gets_no_old_photo(pictured):
    await pictured.do(customs.save_dog, ANA, "lola", "Rex", uploads.portrait(phone_photo()))
    await pictured.slash(ANA, "play", game="diggity-dogs")

    def shown():
        return ["Rex" in pictured.public()[0].text, len(pictured.public()[0].attachments)]

    assert shown() == [True, 1]
    await pictured.do(customs.save_dog, ANA, "mini", "Rex", None)
    assert shown() == [True, 1]
    await pictured.do(customs.save_dog, ANA, "mini", "Fido", None)
    assert shown() == [False, 0]
    assert sql(pictured.store.path, "SELECT id FROM photos") == []
    await pictured.slash(MOD, "custom remove-dog", member=ANA)
    assert "Fido" not in pictured.public()[0].text


@pytest.mark.parametrize(("blocker", "blocked"), [(ANA, BEN), (BEN, ANA)])
async def test_a_block_keeps_two_people_apart_either_way_and_is_never_named(parlour, blocker, blocked):
    await parlour.slash(blocker, "block", member=blocked)
    lobby, running = await parlour.open(CY, ANA), await parlour.start(ANA, CY, DEE)
    await parlour.do(departures.leave, DEE, running)
    await parlour.press(BEN, f"join:{lobby}")
    await parlour.press(BEN, f"take-seat:{running}")
    assert "can't invite them" in (await parlour.press(CY, f"invite:{lobby}", BEN)).message.text
    await parlour.slash(BEN, "play", game="mascotas", opponent=ANA)
    assert parlour.refusals == ["not-open-to-you", "not-open-to-you", "cannot-invite"]
    assert not [message for message in parlour.user(blocked).ever_saw() if "block" in message.text.lower()]
    await parlour.slash(blocker, "unblock", member=blocked)
    await parlour.do(seating.join, BEN, lobby)


async def test_blocking_parts_two_people_who_already_share_a_lobby_or_an_invitation(parlour):
    hosted, visited, asked = await parlour.open(ANA, BEN), await parlour.open(BEN, ANA), await parlour.open(BEN)
    await parlour.do(invitations.invite, BEN, asked, [Invitee(ANA.id)])
    await parlour.do(blocking.block, ANA, BEN.id)
    assert Lobby.of(await parlour.table(hosted)).company == [ANA.id]
    assert Lobby.of(await parlour.table(visited)).company == [BEN.id]
    assert Lobby.of(await parlour.table(asked)).company == [BEN.id]


@pytest.mark.parametrize(("blocker", "blocked"), [(CY, BEN), (BEN, CY)])
async def test_a_block_keeps_someone_from_a_table_where_the_other_is_only_invited(parlour, blocker, blocked):
    await parlour.do(blocking.block, blocker, blocked.id)
    table = await parlour.open(ANA)
    await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])
    await parlour.press(CY, f"join:{table}")
    assert parlour.refusals == ["not-open-to-you"]
    assert (await parlour.do(invitations.invite, ANA, table, [Invitee(CY.id)])).asked == []


async def test_deleting_your_data_takes_your_blocks_wishes_and_invitations_but_not_blocks_of_you(parlour):
    gone = replace(BEN, id=777000777)
    await parlour.press(gone, "choose-alerts", "mascotas.day")
    await parlour.do(blocking.block, gone, CY.id)
    await parlour.open(ANA, opponent=Invitee(gone.id))
    kept = await parlour.store.read(personal_data.export, gone)
    assert kept["blocked"] == ["3"]
    assert kept["notify_me"][0]["game"] == "mascotas"
    assert kept["tables"][0]["invited"]
    await parlour.do(forgetting.forget, gone)
    await parlour.wait(MINUTE)
    assert "777000777" not in dump(parlour.store.path)
    await parlour.do(blocking.block, DEE, gone.id)
    assert (await parlour.store.read(personal_data.export, gone))["blocked"] == []
    await parlour.do(forgetting.forget, gone)
    assert sql(parlour.store.path, "SELECT * FROM blocks") == [(DEE.id, gone.id)]


async def test_no_loop_pings_someone_again_and_again(parlour):
    table = await parlour.open(ANA)
    for _ in range(10):
        await parlour.press(ANA, f"invite:{table}", BEN)
        await parlour.slash(ANA, "block", member=BEN)
        await parlour.slash(ANA, "unblock", member=BEN)
    for table in range(2, 12):
        await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
        await parlour.press(ANA, f"confirm:fill:{table}")
        await parlour.press(ANA, f"end:{table}")
    assert len({message.id for message in parlour.discord.history if BEN.id in message.pinged}) == 1 + 5


async def test_an_invitation_holds_its_seat(parlour):
    table = await parlour.open(ANA, CY, players=3)
    await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])
    await parlour.slash(DEE, "play", game="mascotas", players=3)
    await parlour.press(CY, f"fill:{table}")
    await parlour.do(blocking.block, CY, BEN.id)
    after = await parlour.table(table)
    assert parlour.refusals == ["host-gives-held-seats"]
    assert after.people == [ANA.id]
    assert await invited(parlour) == [BEN.id]


async def test_someone_who_is_removed_is_told_and_one_who_leaves_is_not(parlour):
    table = await parlour.open(ANA, BEN, CY)
    await parlour.do(hosting.remove, ANA, table, BEN.id)
    await parlour.do(seating.leave, CY, table)
    assert [[m.text for m in parlour.dms(one)] for one in (BEN, CY)] == [["You no longer have a seat at table 1."], []]


async def test_a_held_seat_is_kept_from_strangers_and_computers_and_the_lobby_shows_for_whom(parlour):
    await parlour.slash(ANA, "play", game="mascotas", players=2)
    await parlour.choose(ANA, await options(parlour), "invite:1", [parlour.user(BEN)])
    assert "Ben is invited" in parlour.public()[0].text
    assert "The last seat is held" in parlour.public()[0].text
    await parlour.click(CY, parlour.public()[0], "Join")
    await parlour.press(CY, "sit:1")
    await parlour.press(ANA, "host-computers:1:1")
    assert parlour.refusals == ["seats-held-for-others"] * 3
    await parlour.click(BEN, invitation(parlour), "Accept")
    assert sorted((await parlour.table(1)).people) == [ANA.id, BEN.id]


async def test_a_declined_seat_is_anyones(parlour):
    table = await parlour.open(ANA, players=2)
    await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])
    await parlour.click(BEN, invitation(parlour), "Decline")
    await parlour.click(CY, parlour.public()[0], "Join")
    assert sorted((await parlour.table(table)).people) == [ANA.id, CY.id]


async def test_fill_leaves_a_held_seat_until_the_host_is_sure(parlour):
    table = await parlour.open(ANA, players=4)
    await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])
    await parlour.click(ANA, parlour.public()[0], "Fill with computers")
    asked = (await parlour.click(ANA, parlour.public()[0], "Fill with computers")).message
    assert len((await parlour.table(table)).players) == 3
    assert "<@2> hasn't answered" in asked.text
    await parlour.click(ANA, asked, "Fill with computers")
    assert (await parlour.table(table)).status == "playing"


async def test_a_host_is_told_that_an_invitee_cannot_see_the_channel_by_every_route(parlour):
    parlour.user(BEN)
    parlour.hide(parlour.channel, BEN)
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    await parlour.user(ANA).use_on(parlour.user(BEN), parlour.channel, "Challenge")
    await parlour.press(ANA, f"challenge:{BEN.id}:mascotas")
    assert parlour.refusals == ["invitee-cannot-see"] * 3
    table = await parlour.open(ANA)
    assert "can't see this channel" in (await parlour.press(ANA, f"invite:{table}", BEN)).message.text
    assert await invited(parlour, table) == []


@pytest.mark.parametrize("order", ["AAB", "ABA", "ABB", "ABAB"])
async def test_two_friends_who_challenge_each_other_get_one_game(parlour, order):
    for caller, opponent in ({"A": (ANA, BEN), "B": (BEN, ANA)}[letter] for letter in order):
        await parlour.slash(caller, "play", game="mascotas", opponent=opponent)
    assert [one.status for one in await parlour.summaries()] == ["playing"]
    assert parlour.refusals == []


async def test_a_repeated_challenge_says_that_it_stands_and_rings_nobody_again(parlour):
    parlour.user(BEN)
    await parlour.press(ANA, f"challenge:{BEN.id}:mascotas")
    await parlour.wait(HOUR)
    again = await parlour.press(ANA, f"challenge:{BEN.id}:mascotas")
    assert "has your invitation already" in again.message.text
    assert len(await parlour.summaries()) == 1
    assert len({message.id for message in parlour.discord.history if BEN.id in message.pinged}) == 1


async def test_friends_can_still_have_several_games_on_purpose(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    await parlour.click(BEN, invitation(parlour), "Accept")
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    await parlour.slash(ANA, "play", game="diggity-dogs", opponent=BEN)
    await parlour.slash(BEN, "play", game="mascotas", opponent=ANA, pace="live")
    assert [one.status for one in await parlour.summaries()] == ["playing", "lobby", "lobby", "lobby"]


async def test_a_double_tap_on_practise_makes_one_table_and_a_later_tap_another(parlour):
    await parlour.press(ANA, "practise:mascotas")
    await parlour.press(ANA, "practise:mascotas")
    assert len(await parlour.summaries()) == 1
    await parlour.wait(MINUTE)
    await parlour.press(ANA, "practise:mascotas")
    assert len(await parlour.summaries()) == 2


async def finished_duel(parlour, **options):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN, **options)
    await parlour.click(BEN, invitation(parlour), "Accept")
    await parlour.finish(1)


async def test_the_rematch_of_a_duel_holds_the_other_seat_and_accepting_deals(parlour):
    await parlour.finish(await parlour.start(ANA, BEN))
    answer = await parlour.click(ANA, parlour.dms(ANA)[-1], "Rematch")
    assert "I've asked <@2>" in answer.message.text
    await parlour.press(CY, "join:2")
    assert parlour.refusals == ["seats-held-for-others"]
    await parlour.click(BEN, invitation(parlour), "Accept")
    table = await parlour.table(2)
    assert table.status == "playing"
    assert len(table.players) == 2


async def test_a_rematch_that_asked_nobody_says_so(parlour):
    await finished_duel(parlour)
    await parlour.do(blocking.block, BEN, ANA.id)
    answer = await parlour.press(ANA, "rematch:1")
    assert "I couldn't ask anyone" in answer.message.text
    assert await invited(parlour, 2) == []


async def test_a_rematch_against_computers_deals_at_once_and_only_once(parlour):
    await parlour.finish(await parlour.start(ANA, computers=2))
    answer = await parlour.press(ANA, "rematch:1")
    await parlour.press(ANA, "rematch:1")
    assert "Your cards are on their way" in answer.message.text
    assert [one.status for one in await parlour.summaries()] == ["finished", "playing"]
    assert parlour.refusals == []


@pytest.mark.parametrize("presser", [ANA, BEN])
async def test_a_friend_who_left_a_private_game_is_part_of_its_rematch(parlour, presser):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    await parlour.click(BEN, invitation(parlour), "Accept")
    await parlour.do(departures.leave, BEN, 1)
    await parlour.finish(1)
    await parlour.press(presser, "rematch:1")
    await parlour.click(BEN if presser is ANA else ANA, invitation(parlour), "Accept")
    assert sorted((await parlour.table(2)).people) == [ANA.id, BEN.id]


async def test_a_rematch_is_neither_opened_nor_joined_nor_offered_in_a_channel_that_is_hidden_now(parlour):
    await finished_duel(parlour)
    parlour.hide(parlour.channel, ANA)
    await parlour.click(ANA, parlour.dms(ANA)[-1], "Rematch")
    assert len(await parlour.summaries()) == 1
    answer = await parlour.click(BEN, parlour.dms(BEN)[-1], "Rematch")
    assert "I couldn't ask anyone" in answer.message.text
    await parlour.click(ANA, parlour.dms(ANA)[0], "Rematch")
    assert parlour.refusals == ["channel-hidden"] * 2


async def test_no_lobby_control_works_from_another_server(parlour):
    table = await parlour.open(ANA)
    abroad = person(50, guild_id=7, channel_id=8, is_moderator=True)
    controls = ("join", "sit", "accept", "host", "cancel", "take-seat", "rules", "more", "read:table")
    for control in controls:
        await parlour.press(abroad, f"{control}:{table}")
    assert parlour.refusals == ["table-elsewhere"] * len(controls)


async def test_someone_who_left_the_server_and_came_back_can_be_challenged_at_once(parlour):
    parlour.user(BEN).guilds = []
    await parlour.bot.roster.check(ANA.guild_id, [BEN.id])
    parlour.user(BEN).guilds = None
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    assert await invited(parlour) == [BEN.id]


async def test_a_ban_withdraws_an_invitation(parlour):
    table = await parlour.open(ANA)
    await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])
    await parlour.slash(MOD, "mod ban", member=BEN)
    assert await invited(parlour) == []


@pytest.mark.parametrize("control", ["join", "sit", "accept"])
async def test_someone_who_has_left_the_server_gets_no_seat_from_a_dm(parlour, control):
    table = await parlour.open(ANA)
    await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])
    parlour.user(BEN).guilds = []
    await parlour.press(in_dm(BEN), f"{control}:{table}")
    assert (await parlour.table(table)).people == [ANA.id]


async def test_a_stranger_who_walked_out_cannot_open_the_rematch(parlour):
    table = await parlour.start(ANA, BEN, CY)
    await parlour.do(departures.leave, CY, table)
    await parlour.finish(table)
    await parlour.press(CY, f"rematch:{table}")
    assert parlour.refusals == ["not-seated"]


async def test_someone_a_moderator_unseated_is_no_part_of_a_private_rematch(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    await parlour.click(BEN, invitation(parlour), "Accept")
    await parlour.slash(MOD, "mod unseat", member=BEN)
    await parlour.finish(1)
    await parlour.press(BEN, "rematch:1")
    await parlour.press(ANA, "rematch:1")
    assert parlour.refusals == ["not-seated"]
    assert await invited(parlour, 2) == []


async def test_a_challenge_that_has_been_hidden_stops_no_other(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    parlour.hide(parlour.channel, BEN)
    await parlour.slash(replace(ANA, channel_id=902), "play", game="mascotas", opponent=BEN)
    await parlour.slash(replace(BEN, channel_id=902), "play", game="mascotas", opponent=ANA)
    assert [one.status for one in await parlour.summaries()] == ["lobby", "playing"]


@pytest.mark.parametrize("trouble", ["deleted", "denied"])
async def test_no_rematch_opens_where_the_bot_cannot_post(parlour, trouble):
    await finished_duel(parlour)
    if trouble == "deleted":
        parlour.discord.put_channel(parlour.channel, "DELETE")
    else:
        parlour.discord.deny(parlour.channel, "send_messages")
    await parlour.click(ANA, parlour.dms(ANA)[-1], "Rematch")
    assert parlour.refusals == ["no-channel-for-rematch"]


async def test_an_invitation_is_not_put_in_the_mouth_of_the_next_host(parlour):
    table = await parlour.open(ANA, CY)
    await parlour.do(invitations.invite, ANA, table, [Invitee(BEN.id)])
    await parlour.do(seating.leave, ANA, table)
    assert "you're invited" in invitation(parlour).text
    assert "Cy" not in invitation(parlour).text


async def test_whoever_opened_a_private_table_can_come_back_to_it(parlour):
    table = await parlour.open(ANA, opponent=Invitee(BEN.id, "Ben"), players=3)
    await parlour.do(invitations.accept, BEN, table)
    await parlour.do(seating.leave, ANA, table)
    assert (await parlour.do(seating.join, ANA, table)).people == [BEN.id, ANA.id]


async def test_a_challenge_says_whom_it_waits_for_and_a_ban_is_not_told_as_a_no(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    assert "when Ben accepts" in parlour.public()[0].text
    await parlour.slash(MOD, "mod ban", member=BEN)
    assert "can't come after all" in parlour.dms(ANA)[-1].text
