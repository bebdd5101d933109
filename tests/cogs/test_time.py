import re
from random import Random

from bot.services.tables.match import load
from tests.stage import controls, play_out, said, seated, text_of


async def test_a_deadline_fires_with_nobody_looking(stage):
    await seated(stage, 2, turn_time="90s")
    await stage.env.advance_time(89)
    assert "A computer played" not in text_of(stage.channel.history()[0])
    await stage.env.advance_time(2)
    assert "A computer played" in text_of(stage.channel.history()[0])


async def test_a_bare_number_is_asked_about(stage):
    assert "2 seconds, minutes" in said(
        await stage.add_person("Ana").slash(stage.channel, "play", game="mascotas", turn_time="2")
    )


async def test_settings_are_offered_once_and_saved(stage):
    ana = stage.add_person("Ana")
    opened = [await ana.slash(stage.channel, "play", game="mascotas", pace=pace) for pace in ("live", "day", "day")]
    assert [len(result.followups) for result in opened] == [0, 1, 0]
    assert (await ana.autocomplete(stage.channel, "settings", "time_zone", "barc"))[0]["value"] == "Europe/Madrid"
    assert "23:00–07:00" in said(await ana.slash(stage.channel, "settings", time_zone="Madrid", quiet_hours="11pm-7am"))


async def test_a_plan_made_on_the_hand_screen_survives_a_restart(stage):
    people = await seated(stage, 2, rules="beginner")
    waiting = next(person for person in people if "Plan ahead" in text_of(stage.dms(person)[-1]))
    await waiting.user.click(stage.dms(waiting)[-1], custom_id=controls(stage.dms(waiting)[-1])[0].custom_id)
    assert "Your plan" in text_of(stage.dms(waiting)[-1])
    await stage.restart()
    await stage.take_turn(next(person for person in people if person is not waiting), Random(0))
    assert re.search("last move of your plan|dropped your plan", stage.dms(waiting)[-1].content)


async def test_a_game_against_the_hard_computer(stage):
    ana = stage.add_person("Ana")
    await ana.slash(stage.channel, "play", game="diggity-dogs")
    options = await ana.click(stage.channel.history()[0], label="Host options")
    await ana.click(options.response, label="Add hard computer")
    await ana.click(stage.channel.history()[0], label="Start")
    await play_out(stage, [ana])
    assert (await stage.bot.store.read(load, 1))[0].status == "finished"
