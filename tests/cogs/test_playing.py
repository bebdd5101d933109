"""Whole conversations, by commands and clicks."""

from random import Random

import pytest

from engine.games import GAMES
from tests.clicking import click_through, in_dm, seated, take_turn
from tests.depth import depth
from tests.helpers import labels, moves_on, said, text_of, use
from tests.parlour import ANA, BEN, CY, made_by


@pytest.fixture
def drawn_but_not_encoded(monkeypatch):
    """Pillow's encoding is three quarters of a picture's cost, and the same whatever was drawn."""
    for module in ("renderer", "drawing"):
        monkeypatch.setattr(f"bot.pictures.{module}.encoded", lambda image: repr(image.size).encode())


SIZES = depth((2,), in_full=(2, 4, 8))


@pytest.mark.parametrize(
    ("game", "count"), [(name, count) for name, game in GAMES.items() for count in SIZES if count in game.seats]
)
async def test_a_whole_game_from_lobby_to_winner(pictured, drawn_but_not_encoded, game, count):
    people = await seated(pictured, count, game)
    for caller in people:
        assert "Your cards" in text_of(pictured.dms(caller)[0])
    await click_through(pictured, people)
    table, closing = pictured.public()
    assert "🏆" in closing.content
    assert "Rematch" in labels(closing)
    assert "Your cards" not in text_of(table) + text_of(closing)
    for caller in people:
        assert "🏆" in pictured.dms(caller)[-1].content


async def test_a_practice_game_in_a_dm_survives_a_restart_and_offers_a_rematch(parlour):
    await parlour.slash(in_dm(ANA), "play", game="mascotas")
    await parlour.outage(1)
    assert await take_turn(parlour, ANA, Random(0))
    assert "person" in await made_by(parlour, 1)
    computer = next(seat for seat, player in enumerate((await parlour.table(1)).players) if player.robot)
    await parlour.finish(1, winner=computer)  # A first win would offer the next computer instead.
    await parlour.wait(1)
    await parlour.click(ANA, parlour.dms(ANA)[-1], "Rematch")
    assert "table 2" in parlour.dms(ANA)[-1].content


async def test_closed_dms_are_explained_once_and_the_player_is_called_in_the_channel(parlour):
    ben, dice = parlour.user(BEN), Random(3)
    ben.dms_open = False
    await parlour.slash(ANA, "play", game="mascotas")
    await parlour.click(BEN, parlour.public()[0], "Join")
    await parlour.click(ANA, parlour.public()[0], "Start")
    for _ in range(2):
        await take_turn(parlour, ANA, dice)
        call = parlour.public()[-1]
        assert f"<@{BEN.id}>, it's your turn" in call.content
        hand = (await parlour.click(BEN, call, "My hand")).message
        assert hand.ephemeral
        await use(ben, hand, moves_on(hand)[0])
        await parlour.wait(1)
    assert sum("Privacy Settings" in message.text for message in parlour.discord.history) == 1
    assert sum(f"/channels/{ben.dm.id}/" in request.path for request in parlour.discord.requests) == 1


async def test_commands_find_the_table_or_ask_which(parlour):
    ana, ben = await seated(parlour, 2)
    assert "Your cards" in said(await parlour.slash(ana, "hand"))
    await parlour.slash(ana, "play", game="mascotas")
    assert "table 2" in said(await parlour.slash(ana, "games"))
    assert len(await parlour.suggestions(ana, "hand", table="")) == 2
    asked = await parlour.slash(ana, "leave")
    sure = await parlour.choose(ana, asked.message, "leave", "1")
    assert "left table 1" in said(await parlour.click(ana, sure.message, "Yes, leave the game"))
    assert "closed" in said(await parlour.slash(ben, "end"))


async def test_table_is_posted_again_and_the_old_one_removed(pictured):
    ana, _ = await seated(pictured, 2)
    (old,) = pictured.public()
    await pictured.slash(ana, "table")
    (new,) = pictured.public()
    assert new.id != old.id
    assert text_of(new) == text_of(old)


async def test_refusals_are_private_and_specific(parlour):
    await seated(parlour, 2)
    assert "don't have a seat at table 1" in said(await parlour.click(CY, parlour.public()[0], "My hand"))
    assert "no table 77" in said(await parlour.slash(CY, "hand", table=77))
    assert "0 to 7" in said(await parlour.slash(CY, "play", game="mascotas", computers=8))
    assert "not at any table" in said(await parlour.slash(CY, "leave"))


async def test_rules_and_help(pictured):
    assert "Tornado" in said(await pictured.slash(ANA, "rules", game="mascotas"))
    assert "unofficial" in said(await pictured.slash(ANA, "help"))


async def test_a_handler_that_throws_still_answers(parlour, monkeypatch, errors_expected):
    monkeypatch.setattr("bot.services.lobbies.which_table.mine", lambda *_: 1 / 0)
    assert "went wrong" in said(await parlour.slash(ANA, "games"))
