"""Presets, switches, server settings and custom content."""

import math
from dataclasses import replace
from io import BytesIO

from PIL import Image

from tests.clicking import click_through, seated
from tests.helpers import labels, said, text_of
from tests.parlour import ANA, BEN, BOSS
from tests.photos import phone_photo


def lobby(parlour):
    return parlour.public()[-1]


async def test_a_rematch_after_a_beginner_game_offers_the_next_action_card(parlour):
    host, _ = await seated(parlour, 2, rules="beginner")
    assert "Rules: Beginner" in said(await parlour.click(host, lobby(parlour), "More"))
    rules = await parlour.slash(host, "rules")
    assert "Tornado" not in "".join(message.text for message in rules.messages)
    await parlour.finish(1)
    await parlour.click(host, lobby(parlour), "Rematch, adding Kid")
    assert "Rules: Kid" in parlour.public()[-2].text  # Its invitation is below it.


async def test_a_preset_of_the_other_game_is_refused(parlour):
    assert "isn't for this game" in said(await parlour.slash(ANA, "play", game="diggity-dogs", rules="quick"))


async def test_the_host_names_who_starts(parlour):
    for table in range(1, 5):
        await parlour.slash(ANA, "play", game="diggity-dogs", computers=2)
        await parlour.click(BEN, lobby(parlour), "Join")
        options = (await parlour.click(ANA, lobby(parlour), "Host options")).message
        await parlour.choose(ANA, options, f"starter:{table}", str(BEN.id))
        await parlour.click(ANA, lobby(parlour), "Start")
        assert (await parlour.table(table)).players[0].user_id == BEN.id


async def test_a_manager_sets_the_default_rules_and_the_channels(parlour):
    panel = await parlour.slash(BOSS, "server", rules="tense")
    await parlour.choose(BOSS, panel.message, "channels", [parlour.channel])
    elsewhere = replace(BOSS, channel_id=902)
    assert f"<#{parlour.channel.id}>" in said(await parlour.slash(elsewhere, "play", game="mascotas"))
    await parlour.slash(BOSS, "play", game="mascotas")
    assert "Rules: Tense" in lobby(parlour).text


async def test_a_blank_card_is_switched_in_and_outlives_its_deletion(pictured):
    card = {"slot": "blank1", "name": "@everyone", "emoji": "🦄", "effect": "peek-hand", "second_effect": "again"}
    assert "managers" in said(await pictured.slash(BEN, "custom card", **card))
    assert "one standard emoji" in said(await pictured.slash(BOSS, "custom card", **{**card, "emoji": "🦄🦄"}))
    assert "Look at a player's hand. Draw, then play again." in said(await pictured.slash(BOSS, "custom card", **card))
    await pictured.slash(BOSS, "play", game="mascotas", computers=1)
    assert "Only the host" in said(await pictured.click(BEN, lobby(pictured), "Host options"))
    options = (await pictured.click(BOSS, lobby(pictured), "Host options")).message
    await pictured.choose(BOSS, options, "switches:1", ["blank1", "kid"])
    await pictured.click(BOSS, lobby(pictured), "Start")
    await pictured.slash(BOSS, "custom remove-card", slot="blank1")
    more = (await pictured.click(BOSS, lobby(pictured), "More")).message
    rules = said(await pictured.click(BOSS, more, "Rules"))
    assert "Look at a player's hand" in rules
    assert "@everyone" not in rules
    await click_through(pictured, [BOSS])
    assert "Rematch" in labels(lobby(pictured))


def rows_of(message, colour):
    """The rows of its picture that have a patch of that colour."""
    picture = Image.open(BytesIO(message.attachments[0].data)).convert("RGB")
    spots = ((x, y) for x in range(0, picture.width, 20) for y in range(picture.height))
    return {y for x, y in spots if math.dist(picture.getpixel((x, y)), colour) < 30}


async def test_your_own_dog_joins_the_games_you_host_until_a_manager_removes_it(pictured):
    dog, upload = {"name": "Biscuit", "over": "lola"}, pictured.discord.upload
    assert "can't read that" in said(await pictured.slash(ANA, "custom dog", **dog, photo=upload("a.jpg", b"no")))
    photo = upload("a.heic", phone_photo("HEIF"))
    assert "Biscuit" in said(await pictured.slash(ANA, "custom dog", **dog, photo=photo))
    await pictured.slash(ANA, "play", game="diggity-dogs", computers=1)
    await pictured.click(ANA, lobby(pictured), "Start")
    assert "Biscuit, wishes for ball" in text_of(lobby(pictured))
    red, blue = (rows_of(lobby(pictured), colour) for colour in ((255, 0, 0), (0, 0, 255)))
    assert min(len(red), len(blue)) > 20
    assert max(red) < min(blue)  # The photo's top half is red, and its bottom half blue.
    await pictured.slash(BOSS, "custom remove-dog", member=ANA)
    assert "Lola, wishes for ball" in text_of(lobby(pictured))
    await pictured.slash(BOSS, "server", own_dogs=False)
    assert "switched off" in said(await pictured.slash(ANA, "custom dog", **dog))
