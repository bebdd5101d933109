"""Conversations with the real bot, on the simulator."""

from random import Random

import discord
import pytest

from engine.games import GAMES
from tests.stage import controls, moves_on, play_out, public, said, seated, text_of


@pytest.mark.parametrize(("game", "count"), [(name, max(game.seats)) for name, game in GAMES.items()])
async def test_a_whole_game_from_lobby_to_winner(stage, game, count):
    people = await seated(stage, count, game)
    assert all("Your cards" in text_of(stage.dms(person)[0]) for person in people)
    await play_out(stage, people)
    table, closing = public(stage)
    assert "🏆" in closing.content
    assert "Rematch" in [control.label for control in controls(closing)]
    assert "Your cards" not in text_of(table) + text_of(closing)
    assert all("🏆" in stage.dms(person)[-1].content for person in people)


async def test_a_practice_game_in_a_dm_survives_a_restart_and_offers_a_rematch(stage):
    ana = stage.add_person("Ana")
    await ana.user.slash("play", game="mascotas")
    await stage.restart()
    await play_out(stage, [ana])
    await ana.user.click(stage.dms(ana)[-1], label="Rematch")
    assert "table 2" in stage.dms(ana)[-1].content


async def test_closed_dms_are_explained_once_and_the_player_is_called_in_the_channel(stage):
    ana, ben, dice = stage.add_person("Ana"), stage.add_person("Ben"), Random(3)
    stage.env.inject_error("POST", f"/channels/{ben.user.dm_channel.id}/messages", status=403, code=50007, times=None)
    await ana.slash(stage.channel, "play", game="mascotas")
    await ben.click(stage.channel.history()[0], label="Join")
    await ana.click(stage.channel.history()[0], label="Start")
    for _ in range(2):
        await stage.take_turn(ana, dice)
        call = stage.channel.history(viewer=ana)[-1]
        assert f"{ben.mention}, it's your turn" in call.content
        hand = (await ben.click(call, label="My hand")).response
        assert hand.ephemeral
        move = moves_on(hand.message)[0]
        if isinstance(move, discord.SelectMenu):
            await ben.select(hand, [move.options[0].value], custom_id=move.custom_id)
        else:
            await ben.click(hand, custom_id=move.custom_id)
    assert sum("Privacy Settings" in str(request.json) for request in stage.env.http_requests) == 1
    assert sum(f"/channels/{ben.user.dm_channel.id}/" in request.path for request in stage.env.http_requests) == 1


async def test_commands_find_the_table_or_ask_which(stage):
    ana, ben = await seated(stage, 2)
    assert "Your cards" in said(await ana.slash(stage.channel, "hand"))
    await ana.slash(stage.channel, "play", game="mascotas")
    assert "table 2" in said(await ana.slash(stage.channel, "games"))
    assert len(await ana.autocomplete(stage.channel, "hand", "table", "")) == 2
    asked = await ana.slash(stage.channel, "leave")
    sure = await ana.select(asked.response, ["1"], custom_id="leave")
    assert "left table 1" in said(await ana.click(sure.response, label="Yes, leave the game"))
    assert "closed" in said(await ben.slash(stage.channel, "end"))


async def test_table_is_posted_again_and_the_old_one_removed(stage):
    ana, _ = await seated(stage, 2)
    (old,) = public(stage)
    await ana.slash(stage.channel, "table")
    (new,) = public(stage)
    assert new.id != old.id
    assert text_of(new) == text_of(old)


async def test_refusals_are_private_and_specific(stage):
    await seated(stage, 2)
    cy = stage.add_person("Cy")
    assert "don't have a seat at table 1" in said(await cy.click(stage.channel.history()[0], label="My hand"))
    assert "no table 77" in said(await cy.slash(stage.channel, "hand", table=77))
    assert "0 to 7" in said(await cy.slash(stage.channel, "play", game="mascotas", computers=8))
    assert "not at any table" in said(await cy.slash(stage.channel, "leave"))


async def test_rules_and_help(stage):
    ana = stage.add_person("Ana")
    assert "Tornado" in said(await ana.slash(stage.channel, "rules", game="mascotas"))
    assert "unofficial" in said(await ana.slash(stage.channel, "help"))


async def test_a_handler_that_throws_still_answers(stage, monkeypatch, errors_expected):
    monkeypatch.setattr("bot.services.lobbies.which_table.mine", lambda *_: 1 / 0)
    assert "went wrong" in said(await stage.add_person("Ana").slash(stage.channel, "games"))


async def test_commands_are_registered_only_when_they_change(stage):
    await stage.restart()
    assert sum(request.method == "PUT" for request in stage.env.http_requests) == 1
