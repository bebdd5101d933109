"""The tutorial, hints, the rules and replays."""

import json

import pytest

from bot.runtime.caller import AvatarHashes, Caller
from bot.runtime.workers import WorkerError
from bot.screens.parts import read_aloud
from bot.screens.table_text import game_screen
from bot.screens.words import words_in
from bot.services.tables import hints, learning
from engine.games import GAMES
from engine.mascotas.pieces import ACTIONS
from tests.clicking import in_dm, seated
from tests.helpers import moves_on, said, text_of
from tests.parlour import ANA, BEN, BOSS

GREEN = 3  # Discord's number for that style of button.


async def follow(parlour, lesson):
    """Do what the lesson says, after trying something else."""
    (wanted,) = [control for control in lesson.controls if control.raw["style"] == GREEN]
    decoys = [control for control in lesson.controls if control != wanted]
    assert len(decoys) in (1, 2)
    assert text_of(lesson).count("Press “") == 1
    assert f"Press “{wanted.label.replace('🤖 ', '')}”" in text_of(lesson)
    strayed = (await parlour.click(ANA, lesson, decoys[0])).message
    assert "That works too" in text_of(strayed)
    assert strayed.controls == lesson.controls
    return (await parlour.click(ANA, lesson, wanted)).message


@pytest.mark.parametrize("game", GAMES)
async def test_following_the_tutorial_wins_it(pictured, game):
    lesson = (await pictured.slash(ANA, "tutorial", game=game)).message
    assert lesson.ephemeral
    number = 1
    while moves_on(lesson, f"tutorial:{game}:{number}:"):
        assert lesson.embeds == []  # Many people switch them off.
        lesson, number = await follow(pictured, lesson), number + 1
    assert read_aloud([words_in("en")(f"{game}-lesson-{number}")]) in text_of(lesson)
    assert "You win" in lesson.attachments[0].description


def test_the_mascotas_tutorial_plays_an_action_card():
    steps = range(1, learning.lesson(ANA, "mascotas", 1).steps + 1)
    assert {learning.lesson(ANA, "mascotas", number).move.what for number in steps} & set(ACTIONS)


@pytest.mark.parametrize(
    ("control", "picked", "step", "is_corrected"),
    [
        ("tutorial:mascotas:1:dog-food", [], 2, False),
        ("tutorial:mascotas:1:cat", ["cat.fish"], 1, True),
        ("tutorial:mascotas:4:dog-home", [], 4, False),
        ("tutorial:diggity-dogs:1:1", ["ask.1.bone"], 2, False),
    ],
)
async def test_the_controls_of_earlier_tutorials_lead_into_this_one(parlour, control, picked, step, is_corrected):
    shown = said(await parlour.press(ANA, control, *picked))
    assert f"step {step} of" in shown
    assert ("That works too" in shown) == is_corrected


async def test_the_goal_is_explained_once_and_practice_has_hints(parlour):
    await parlour.slash(in_dm(ANA), "play", game="mascotas")
    assert "New to Mascotas?" in parlour.dms(ANA)[-1].content
    await parlour.move(1)
    await parlour.wait(60)
    await parlour.slash(in_dm(ANA), "play", game="mascotas")
    assert "table 2" in parlour.dms(ANA)[-1].content
    assert "New to Mascotas?" not in parlour.dms(ANA)[-1].content
    assert "I'd play" in (await parlour.click(ANA, parlour.dms(ANA)[-1], "Hint")).message.text


@pytest.mark.parametrize("game", ["mascotas", "diggity-dogs"])
@pytest.mark.parametrize("has_a_worker", [True, False])
async def test_a_hint_gives_its_reason_on_the_hand(parlour, game, has_a_worker, monkeypatch):
    async def run(job, *arguments):
        if not has_a_worker:
            raise WorkerError("every worker is busy")
        return job(*arguments)

    await parlour.slash(in_dm(ANA), "play", game=game, level="easy")
    monkeypatch.setattr(parlour.bot.workers, "run", run)
    scene, puzzle = await parlour.do(hints.ask, ANA, 1)
    reason = game_screen(words_in("en"), scene).explain(puzzle.advise("hard" if has_a_worker else "easy").reason)
    hand = parlour.dms(ANA)[-1]
    hinted = (await parlour.click(ANA, hand, "Hint")).message
    assert hinted.id == hand.id
    assert reason
    assert reason in hinted.text


@pytest.mark.parametrize("number", [1, 99])
def test_the_learner_has_their_own_face(number):
    caller = Caller(1, "Ana", avatars=AvatarHashes("a1b2"))
    assert learning.lesson(caller, "mascotas", number).scene.avatars[1].hash == "a1b2"


async def test_rules_can_look_up_one_card(parlour):
    assert [choice["value"] for choice in await parlour.suggestions(ANA, "rules", card="torn")] == ["tornado"]
    assert "passes their secret pet left" in said(await parlour.slash(ANA, "rules", card="Tornado"))
    assert "don't know" in said(await parlour.slash(ANA, "rules", card="joker"))


async def test_a_replay_shows_every_hand_and_gives_the_record(pictured):
    ana, _ = await seated(pictured, 2)
    assert "isn't over" in said(await pictured.slash(ana, "replay", table=1))
    await pictured.finish(1)
    replay = (await pictured.slash(ana, "replay")).message
    assert text_of(replay).count("wants the") == 2
    assert "wins!" in said(await pictured.click(ana, replay, "End"))
    (file,) = (await pictured.click(ana, replay, "Download the record")).message.attachments
    shown = (await pictured.click(ana, pictured.public()[1], "Is the deal fair?")).message
    assert json.loads(file.data)["deal_hash"] in text_of(shown).replace(" ", "")
    assert "copy it now" not in text_of(shown)


async def test_a_game_in_play_explains_only_the_code_that_it_has(parlour):
    ana, _ = await seated(parlour, 2)
    more = (await parlour.click(ana, parlour.public()[0], "More")).message
    shown = text_of((await parlour.click(ana, more, "Is the deal fair?")).message)
    assert "copy it now" in shown
    assert "Moves" not in shown


async def test_a_player_and_a_server_choose_language_and_pictures(pictured):
    await pictured.slash(BOSS, "server", language="es", pictures=False)
    assert "Tus ajustes" in said(await pictured.slash(BEN, "settings", language="es", pictures=False))
    await pictured.slash(BOSS, "play", game="mascotas")
    await pictured.click(BEN, pictured.public()[0], "Unirme")
    await pictured.click(BOSS, pictured.public()[0], "Empezar")
    for message in (pictured.public()[0], pictured.dms(BEN)[0]):
        assert "mesa 1" in message.text
        assert message.attachments == ()
    in_english = pictured.dms(BOSS)[0]
    assert "mesa 1" not in text_of(in_english)
    (picture,) = in_english.attachments
    assert "Your pet" in picture.description
