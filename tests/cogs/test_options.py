"""Presets, switches, server settings and custom content."""

from io import BytesIO

from PIL import Image

from bot.services.tables.match import load
from tests.photos import phone_photo
from tests.stage import controls, play_out, public, said, seated, text_of


def lobby(stage):
    return public(stage)[-1]


async def test_a_rematch_after_a_beginner_game_offers_the_next_action_card(stage):
    people = await seated(stage, 2, rules="beginner")
    assert "Rules: Beginner" in said(await people[0].click(lobby(stage), label="More"))
    assert "Tornado" not in said(await people[0].slash(stage.channel, "rules"))
    await play_out(stage, people)
    await people[0].click(lobby(stage), label="Rematch, adding Kid")
    assert "Rules: Kid" in text_of(lobby(stage))


async def test_a_preset_of_the_other_game_is_refused(stage):
    assert "can't be played as Quick" in said(
        await stage.add_person("Ana").slash(stage.channel, "play", game="diggity-dogs", rules="quick")
    )


async def test_the_host_names_who_starts(stage):
    ana, ben = stage.add_person("Ana"), stage.add_person("Ben")
    for table in range(1, 5):
        await ana.slash(stage.channel, "play", game="diggity-dogs", computers=2)
        await ben.click(lobby(stage), label="Join")
        options = (await ana.click(lobby(stage), label="Host options")).response
        await ana.select(options, [str(ben.id)], custom_id=f"starter:{table}")
        await ana.click(lobby(stage), label="Start")
        assert (await stage.bot.store.read(load, table))[0].players[0].user_id == ben.id


async def test_a_manager_sets_the_default_rules_and_the_channels(stage):
    boss, chat = stage.add_person("Boss", manager=True), stage.guild.create_text_channel("chat")
    panel = await boss.slash(stage.channel, "server", rules="tense")
    await boss.select(panel.response, [stage.channel], custom_id="channels")
    assert stage.channel.mention in said(await boss.slash(chat, "play", game="mascotas"))
    await boss.slash(stage.channel, "play", game="mascotas")
    assert "Rules: Tense" in text_of(lobby(stage))


async def test_a_blank_card_is_switched_in_and_outlives_its_deletion(stage):
    boss, ben = stage.add_person("Boss", manager=True), stage.add_person("Ben")
    card = {"slot": "blank1", "name": "@everyone", "emoji": "🦄", "effect": "peek-hand", "second_effect": "again"}
    assert "managers" in said(await ben.slash(stage.channel, "custom card", **card))
    assert "one standard emoji" in said(await boss.slash(stage.channel, "custom card", **{**card, "emoji": "🦄🦄"}))
    assert "Look at a player's hand. Draw, then play again." in said(
        await boss.slash(stage.channel, "custom card", **card)
    )
    await boss.slash(stage.channel, "play", game="mascotas", computers=1)
    assert "Only the host" in said(await ben.click(lobby(stage), label="Host options"))
    options = (await boss.click(lobby(stage), label="Host options")).response
    await boss.select(options, ["blank1", "kid"], custom_id="switches:1")
    await boss.click(lobby(stage), label="Start")
    await boss.slash(stage.channel, "custom remove-card", slot="blank1")
    rules = said(await boss.click((await boss.click(lobby(stage), label="More")).response, label="Rules"))
    assert "Look at a player's hand" in rules
    assert "@everyone" not in rules
    await play_out(stage, [boss])
    assert "Rematch" in [control.label for control in controls(lobby(stage))]


async def test_your_own_dog_joins_the_games_you_host_until_a_manager_removes_it(stage):
    ana, boss = stage.add_person("Ana"), stage.add_person("Boss", manager=True)
    dog = {"name": "Biscuit", "over": "lola"}
    assert "can't read that" in said(await ana.slash(stage.channel, "custom dog", **dog, photo=("a.jpg", b"no")))
    assert "Biscuit" in said(await ana.slash(stage.channel, "custom dog", **dog, photo=("a.heic", phone_photo("HEIF"))))
    await ana.slash(stage.channel, "play", game="diggity-dogs", computers=1)
    await ana.click(lobby(stage), label="Start")
    assert "Biscuit, ball" in text_of(lobby(stage))
    picture = Image.open(BytesIO(await lobby(stage).attachments[0].read())).convert("RGB")
    assert picture.getpixel((448, 115))[0] > 240 > 20 > picture.getpixel((448, 185))[0]  # The photo's red and blue.
    await boss.slash(stage.channel, "custom remove-dog", member=ana)
    assert "Lola, ball" in text_of(lobby(stage))
    await boss.slash(stage.channel, "server", own_dogs=False)
    assert "switched off" in said(await ana.slash(stage.channel, "custom dog", **dog))
