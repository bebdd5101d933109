import json

import discord
import pytest

from engine.games import GAMES
from tests.stage import controls, play_out, public, said, seated, text_of


@pytest.mark.parametrize("game", GAMES)
async def test_following_the_tutorial_wins_it(stage, game):
    ana = stage.add_person("Ana")
    lesson = (await ana.slash(stage.channel, "tutorial", game=game)).response
    assert lesson.ephemeral
    for _ in range(4):
        for control in controls(lesson.message):
            if isinstance(control, discord.SelectMenu):
                if wanted := [
                    option.value for option in control.options if f"**{option.label}**" in text_of(lesson.message)
                ]:
                    await ana.select(lesson, [control.options[-1].value], custom_id=control.custom_id)
                    assert "stick to the script" in text_of(lesson.message)
                    await ana.select(lesson, wanted, custom_id=control.custom_id)
                    break
            elif control.style is discord.ButtonStyle.success:
                await ana.click(lesson, custom_id=control.custom_id)
                break
    assert "you win" in text_of(lesson.message)
    assert "You win" in lesson.attachments[0].description


async def test_the_goal_is_explained_once_and_practice_has_hints(stage):
    ana = stage.add_person("Ana")
    for first_time in (True, False):
        await ana.user.slash("play", game="mascotas")
        assert ("New to Mascotas?" in stage.dms(ana)[-1].content) == first_time
    assert "I'd play" in said(await ana.user.click(stage.dms(ana)[-1], label="Hint"))


async def test_rules_can_look_up_one_card(stage):
    ana = stage.add_person("Ana")
    assert [choice["value"] for choice in await ana.autocomplete(stage.channel, "rules", "card", "torn")] == ["tornado"]
    assert "one seat left" in said(await ana.slash(stage.channel, "rules", card="Tornado"))
    assert "don't know" in said(await ana.slash(stage.channel, "rules", card="joker"))


async def test_a_replay_shows_every_hand_and_gives_the_record(stage):
    people = await seated(stage, 2)
    assert "isn't over" in said(await people[0].slash(stage.channel, "replay", table=1))
    await play_out(stage, people)
    replay = (await people[0].slash(stage.channel, "replay")).response
    assert text_of(replay.message).count("wants the") == 2
    await people[0].click(replay, label="End")
    assert "wins!" in text_of(replay.message)
    (file,) = (await people[0].click(replay, label="Download the record")).response.attachments
    assert json.loads(await file.read())["deal_hash"] in text_of(public(stage)[1]).replace(" ", "")


async def test_a_player_and_a_server_choose_language_and_pictures(stage):
    boss, ben = stage.add_person("Boss", manager=True), stage.add_person("Ben")
    await boss.slash(stage.channel, "server", language="es", pictures=False)
    assert "Tus ajustes" in said(await ben.slash(stage.channel, "settings", language="es", pictures=False))
    await boss.slash(stage.channel, "play", game="mascotas")
    await ben.click(public(stage)[0], label="Unirme")
    await boss.click(public(stage)[0], label="Empezar")
    shown = [public(stage)[0], stage.dms(ben)[0], stage.dms(boss)[0]]
    assert [("mesa 1" in text_of(message), len(message.attachments)) for message in shown] == [
        (True, 0),
        (True, 0),
        (False, 1),
    ]
    assert "Your pet" in shown[2].attachments[0].description
