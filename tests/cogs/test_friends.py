"""Invitations, the host's options, rematches and blocks."""

from dataclasses import replace
from random import Random

import pytest

from bot.pictures import uploads
from bot.services.community import customs, servers
from bot.services.lobbies import blocking, departures, hosting, invitations, seating
from bot.services.privacy import forgetting, personal_data
from engine.clock import MINUTE
from tests.parlour import ANA, BEN, BOSS, CY, DEE, MOD, open_parlour
from tests.photos import phone_photo
from tests.stored import dump, sql


def invitation(parlour):
    (found,) = (message for message in parlour.public() if "Accept" in [c.label for c in message.controls])
    return found


async def options(parlour, table=1):
    return (await parlour.press(ANA, f"host:{table}")).message


async def test_an_opponent_is_mentioned_and_never_dmed_and_accepting_deals(parlour):
    await parlour.slash(ANA, "play", game="mascotas", opponent=BEN)
    assert (set(invitation(parlour).pinged), parlour.dms(BEN)) == ({BEN.id}, [])
    await parlour.click(CY, invitation(parlour), "Accept")
    await parlour.click(CY, parlour.public()[0], "Join")
    await parlour.click(BEN, invitation(parlour), "Accept")
    table = await parlour.table(1)
    assert (parlour.refusals, table.status, sorted(table.people)) == (["not-invited", "invite-only"], "playing", [1, 2])
    assert len(parlour.public()) == 1


async def test_declining_closes_the_table_tells_the_host_and_leaves_no_trace(parlour):
    stranger = replace(BEN, id=777000777)
    await parlour.slash(ANA, "play", game="mascotas", opponent=stranger)
    await parlour.click(stranger, invitation(parlour), "Decline")
    assert ["declined" in message.text for message in (*parlour.public(), *parlour.dms(ANA))] == [True, True]
    assert ("777000777" in dump(parlour.store.path), parlour.dms(stranger)) == (False, [])


async def test_a_members_menu_has_a_challenge(parlour):
    asked = await parlour.user(ANA).use_on(parlour.user(BEN), parlour.channel, "Challenge")
    await parlour.click(ANA, asked.message, "Diggity Dogs")
    await parlour.click(BEN, invitation(parlour), "Accept")
    table = await parlour.table(1)
    assert (table.game, table.status, table.kind.is_private) == ("diggity-dogs", "playing", True)


async def test_nobody_can_invite_themselves_a_bot_or_an_outsider(parlour):
    parlour.user(CY).guilds = []
    for opponent in (parlour.user(ANA), parlour.discord.bot, parlour.user(CY)):
        await parlour.slash(ANA, "play", game="mascotas", opponent=opponent)
    assert (parlour.refusals, parlour.public()) == (["not-yourself", "cannot-invite", "cannot-invite"], [])


async def test_each_guest_is_pinged_once_and_one_who_declines_is_not_asked_again(parlour):
    await parlour.open(ANA)
    for guest in (BEN, CY):
        await parlour.choose(ANA, await options(parlour), "invite:1", [parlour.user(guest)])
        assert set(invitation(parlour).pinged) == {guest.id}
    await parlour.click(BEN, invitation(parlour), "Decline")
    await parlour.choose(ANA, await options(parlour), "invite:1", [parlour.user(BEN)])
    assert (parlour.refusals, (await parlour.table(1)).invited) == (["cannot-invite"], [CY.id])


async def test_the_host_closes_the_table_and_removes_someone_who_cannot_come_back(parlour):
    await parlour.open(ANA, BEN)
    await parlour.choose(ANA, await options(parlour), "remove-guest:1", "Ben")
    await parlour.click(BEN, parlour.public()[0], "Join")
    await parlour.click(ANA, await options(parlour), "Close to others")
    await parlour.click(CY, parlour.public()[0], "Join")
    assert (parlour.refusals, (await parlour.table(1)).people) == (["not-open-to-you", "invite-only"], [ANA.id])
    assert "By invitation only" in parlour.public()[0].text
    await parlour.do(invitations.invite, ANA, 1, [BEN.id])
    await parlour.click(BEN, invitation(parlour), "Accept")
    assert (await parlour.table(1)).people == [ANA.id, BEN.id]


async def test_an_unrated_game_changes_no_rating_and_cannot_turn_rated_under_its_players(parlour):
    table = await parlour.open(ANA, BEN)
    await parlour.click(ANA, await options(parlour), "Make unrated")
    await parlour.click(ANA, await options(parlour), "Make rated")
    await parlour.click(ANA, parlour.public()[0], "Start")
    await parlour.slash(BEN, "leave")  # Nothing is lost, so it does not ask.
    await parlour.play_out(table, Random(0))
    assert (parlour.refusals, (await parlour.table(table)).people) == (["stays-unrated"], [ANA.id])
    assert sql(parlour.store.path, "SELECT * FROM ratings") == []


async def test_leaving_a_rated_game_asks_first(parlour):
    table = await parlour.start(ANA, BEN)
    asked = (await parlour.slash(BEN, "leave")).message
    assert ("counts as a loss" in asked.text, len((await parlour.table(table)).people)) == (True, 2)
    assert asked.controls[0].custom_id.startswith("confirm:")
    await parlour.click(BEN, asked, asked.controls[0])
    assert (await parlour.table(table)).people == [ANA.id]


async def test_a_rematch_asks_the_old_opponents_and_obeys_the_channel_list(parlour):
    table = await parlour.start(ANA, BEN, CY, DEE)
    await parlour.play_out(table, Random(0))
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
    assert ("Zoom" in parlour.public()[0].text, "Nap" in parlour.public()[0].text) == (True, False)
    await parlour.do(customs.remove_card, BOSS, "blank1")
    assert ("Zoom" in parlour.public()[0].text, (await parlour.table(table)).switches) == (False, [])


async def test_a_lobby_shows_the_hosts_dog_and_a_new_dog_gets_no_old_photo(tmp_path):
    async with open_parlour(tmp_path / "test.db", pictures=True) as parlour:
        await parlour.do(customs.save_dog, ANA, "lola", "Rex", uploads.portrait(phone_photo()))
        await parlour.slash(ANA, "play", game="diggity-dogs")

        def shown():
            return ["Rex" in parlour.public()[0].text, len(parlour.public()[0].attachments)]

        assert shown() == [True, 1]
        await parlour.do(customs.save_dog, ANA, "mini", "Rex", None)
        assert shown() == [True, 1]
        await parlour.do(customs.save_dog, ANA, "mini", "Fido", None)
        assert (shown(), sql(parlour.store.path, "SELECT id FROM photos")) == ([False, 0], [])
        await parlour.slash(MOD, "custom remove-dog", member=ANA)
        assert "Fido" not in parlour.public()[0].text


@pytest.mark.parametrize(("blocker", "blocked"), [(ANA, BEN), (BEN, ANA)])
async def test_a_block_keeps_two_people_apart_either_way_and_is_never_named(parlour, blocker, blocked):
    await parlour.slash(blocker, "block", member=blocked)
    lobby, running = await parlour.open(CY, ANA), await parlour.start(ANA, CY, DEE)
    await parlour.do(departures.leave, DEE, running)
    await parlour.press(BEN, f"join:{lobby}")
    await parlour.press(BEN, f"take-seat:{running}")
    await parlour.press(CY, f"invite:{lobby}", BEN)
    await parlour.slash(BEN, "play", game="mascotas", opponent=ANA)
    assert parlour.refusals == ["not-open-to-you"] * 2 + ["cannot-invite"] * 2
    assert not [message for message in parlour.user(blocked).ever_saw() if "block" in message.text.lower()]
    await parlour.slash(blocker, "unblock", member=blocked)
    await parlour.do(seating.join, BEN, lobby)


async def test_blocking_parts_two_people_who_already_share_a_lobby_or_an_invitation(parlour):
    hosted, visited, asked = await parlour.open(ANA, BEN), await parlour.open(BEN, ANA), await parlour.open(BEN)
    await parlour.do(invitations.invite, BEN, asked, [ANA.id])
    await parlour.do(blocking.block, ANA, BEN.id)
    after = [await parlour.table(table) for table in (hosted, visited, asked)]
    assert [(table.people, table.invited) for table in after] == [([1], []), ([2], []), ([2], [])]


async def test_deleting_your_data_takes_your_blocks_wishes_and_invitations_but_not_blocks_of_you(parlour):
    gone = replace(BEN, id=777000777)
    await parlour.press(gone, "choose-alerts", "mascotas.day")
    await parlour.do(blocking.block, gone, CY.id)
    await parlour.open(ANA, opponent=gone.id)
    kept = await parlour.store.read(personal_data.export, gone)
    assert (kept["blocked"], kept["notify_me"][0]["game"], kept["tables"][0]["invited"]) == (["3"], "mascotas", True)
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
        await parlour.press(ANA, f"fill:{table}")
        await parlour.press(ANA, f"end:{table}")
    assert len({message.id for message in parlour.discord.history if BEN.id in message.pinged}) == 1 + 5


async def test_an_invitation_holds_its_seat(parlour):
    table = await parlour.open(ANA, CY, players=3)
    await parlour.do(invitations.invite, ANA, table, [BEN.id])
    await parlour.slash(DEE, "play", game="mascotas", players=3)
    await parlour.press(CY, f"fill:{table}")
    await parlour.do(blocking.block, CY, BEN.id)
    after = await parlour.table(table)
    assert (parlour.refusals, after.people, after.invited) == (["seats-are-held"], [ANA.id], [BEN.id])


async def test_someone_who_is_removed_is_told_and_one_who_leaves_is_not(parlour):
    table = await parlour.open(ANA, BEN, CY)
    await parlour.do(hosting.remove, ANA, table, BEN.id)
    await parlour.do(seating.leave, CY, table)
    assert [[m.text for m in parlour.dms(one)] for one in (BEN, CY)] == [["You no longer have a seat at table 1."], []]
