"""Games in chats, crossed with restores, strangers, moderators, and servers that add the bot."""

from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest

from bot.delivery.errors import Code
from bot.delivery.tokens import Token
from bot.services import chat_limits
from db.table_facts import Ending
from engine.clock import HOUR, MINUTE
from tests.chats import friends_dm, server_without_the_bot, showing
from tests.helpers import moves_on, use
from tests.parlour import ANA, BEN, BOSS, CY, made_by


async def tap(parlour, caller, control_id):
    done = await parlour.click(caller, showing(parlour, caller, control_id)[-1], control_id)
    await parlour.wait(5)
    return done.message


async def deal(parlour, host, guest, pace):
    await parlour.slash(host, "play", game="mascotas", pace=pace)
    await tap(parlour, guest, "join:1")
    await tap(parlour, host, "start:1")


async def test_a_turn_that_a_restore_gives_back_waits_until_its_player_is_told_again(anywhere):
    await deal(anywhere, *friends_dm(anywhere, ANA, BEN), "day")
    mover = await anywhere.mover(1)
    hand = anywhere.discord.latest(await tap(anywhere, mover, "hand:1"))
    backup = anywhere.back_up()
    await use(anywhere.user(mover), hand, moves_on(hand)[0], 0)
    await anywhere.wait(5)
    await anywhere.restore(backup)
    await anywhere.wait(24 * HOUR)
    assert await made_by(anywhere, 1) == []
    await tap(anywhere, mover, "hand:1")
    await anywhere.wait(9 * HOUR)
    assert await made_by(anywhere, 1) == []
    await anywhere.wait(2 * HOUR)
    assert (await made_by(anywhere, 1))[0] == "timeout"


async def test_one_person_cannot_keep_the_rest_of_a_chat_from_opening_a_table(anywhere):
    ana, ben = server_without_the_bot(anywhere, ANA, BEN)
    anywhere.user(ben).has_installed = True
    for table in range(1, chat_limits.TABLES_PER_CHAT + 1):
        await anywhere.slash(ana, "play", computers=1)
        await tap(anywhere, ana, f"start:{table}")
    for caller in (ana, ben, ben):
        await anywhere.slash(caller, "play")
    assert anywhere.refusals == ["chat-full", "chat-full"]
    assert (await anywhere.summaries())[-1].status == "lobby"


async def test_taps_keep_a_chats_table_going_after_its_server_adds_the_bot(anywhere):
    ana, ben = server_without_the_bot(anywhere, ANA, BEN)
    place = anywhere.place(ana)
    await deal(anywhere, ana, ben, "day")
    anywhere.discord.add_bot_to(place.guild)
    await anywhere.wait(HOUR)
    await anywhere.finish(1)
    await anywhere.slash(ben, "games")  # From now on, what is posted rests on the server's install.
    await anywhere.wait(HOUR)
    await tap(anywhere, ben, "rematch:1")
    assert showing(anywhere, ana, "accept:2")


async def test_a_rematch_has_one_way_in_and_it_is_last_in_the_chat(anywhere):
    ana, ben = friends_dm(anywhere, ANA, BEN)
    await deal(anywhere, ana, ben, "live")
    await anywhere.finish(1)
    await anywhere.wait(5)
    await tap(anywhere, ben, "rematch:1")
    assert anywhere.public(anywhere.place(ana))[-2:] == [
        *showing(anywhere, ana, "host:2"),
        *showing(anywhere, ana, "accept:2"),
    ]
    assert not showing(anywhere, ana, "join:2")


@pytest.mark.parametrize("hours", [0, 1], ids=["edited", "posted afresh"])
async def test_a_picture_that_a_token_may_no_longer_attach_is_left_out(anywhere_with_pictures, hours):
    parlour = anywhere_with_pictures
    people = server_without_the_bot(parlour, ANA, BEN)
    await deal(parlour, *people, "day" if hours else "live")
    mover = await parlour.mover(1)
    hand = parlour.discord.latest(await tap(parlour, mover, "hand:1"))
    await tap(parlour, next(one for one in people if one.id != mover.id), "hand:1")
    [table] = showing(parlour, mover, "more:1")
    assert table.files
    await parlour.wait(hours * HOUR)
    parlour.discord.faults.inject(
        "POST /webhooks/*" if hours else f"PATCH /webhooks/*/messages/{table.id}", Code.NO_PERMISSION
    )
    await use(parlour.user(mover), hand, moves_on(hand)[0], 0)
    await parlour.wait(5)
    newest = showing(parlour, mover, "more:1")[-1]
    assert (newest.id == table.id) == (not hours)
    assert newest.text != table.text
    assert not newest.files


async def test_an_answer_whose_picture_is_forbidden_comes_without_it(anywhere_with_pictures):
    parlour = anywhere_with_pictures
    await deal(parlour, *server_without_the_bot(parlour, ANA, BEN), "day")
    parlour.discord.faults.inject("POST /interactions/*", Code.NO_PERMISSION)
    answer = await tap(parlour, await parlour.mover(1), "hand:1")
    assert moves_on(answer)


@pytest.mark.parametrize("is_manager", [False, True])
async def test_moderators_can_end_a_chats_table_once_their_server_has_the_bot(anywhere, is_manager):
    ana, ben, boss = server_without_the_bot(anywhere, ANA, BEN, replace(BOSS, is_manager=is_manager))
    await deal(anywhere, ana, ben, "day")
    anywhere.discord.add_bot_to(anywhere.place(ana).guild)
    await anywhere.wait(HOUR)
    await anywhere.click(boss, (await anywhere.slash(boss, "end")).message, "confirm:end:1")
    await anywhere.wait(5)
    assert (await anywhere.table(1)).ending is Ending.MODERATOR
    assert showing(anywhere, ana, "rematch:1")


async def test_another_servers_manager_cannot(anywhere):
    await deal(anywhere, *server_without_the_bot(anywhere, ANA, CY), "day")
    await anywhere.press(BOSS, "confirm:end:1")
    assert anywhere.refusals == ["may-not-end"]


async def test_a_table_is_posted_afresh_if_edits_through_tokens_turn_out_to_be_rationed(anywhere, monkeypatch):
    async def rationed(token, message_id, edit=Token.edit, **message):
        if message_id == old.id:  # The library raises this once it has waited and tried again.
            response = SimpleNamespace(status=429, reason="", headers={"Via": "1.1 google"})
            raise discord.HTTPException(response, {"code": Code.TOO_MANY_OLD_EDITS})
        return await edit(token, message_id, **message)

    ana, ben = friends_dm(anywhere, ANA, BEN)
    await deal(anywhere, ana, ben, "live")
    (old,) = showing(anywhere, ana, "more:1")
    monkeypatch.setattr(Token, "edit", rationed)
    await tap(anywhere, await anywhere.mover(1), "hand:1")
    await anywhere.wait(MINUTE)
    (table,) = [one for one in showing(anywhere, ana, "more:1") if one.id != old.id]
    assert "The clock waits" not in table.content
