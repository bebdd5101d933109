"""Turn times, quiet hours, plans and thinking computers, by commands and clicks."""

import re
from random import Random

from tests.clicking import click_through, seated, take_turn
from tests.helpers import said
from tests.parlour import ANA


async def test_a_deadline_fires_with_nobody_looking(parlour):
    await seated(parlour, 2, turn_time="90s")
    await parlour.wait(89)
    assert "A computer played" not in parlour.public()[0].text
    await parlour.wait(2)
    assert "A computer played" in parlour.public()[0].text


async def test_a_bare_number_is_asked_about(parlour):
    assert "2 seconds, minutes" in said(await parlour.slash(ANA, "play", game="mascotas", turn_time="2"))


async def test_settings_are_offered_once_and_saved(parlour):
    async def offers_with_a_lobby(pace):
        await parlour.wait(60)
        _, *offers = (await parlour.slash(ANA, "play", game="mascotas", pace=pace)).messages
        return offers

    assert await offers_with_a_lobby("live") == []
    assert len(await offers_with_a_lobby("day")) == 1
    assert await offers_with_a_lobby("day") == []
    assert (await parlour.suggestions(ANA, "settings", time_zone="barc"))[0]["value"] == "Europe/Madrid"
    assert "23:00–07:00" in said(await parlour.slash(ANA, "settings", time_zone="Madrid", quiet_hours="11pm-7am"))


async def test_a_plan_made_on_the_hand_screen_survives_a_restart(parlour):
    people = await seated(parlour, 2, rules="beginner")
    mover = await parlour.mover(1)
    (waiting,) = set(people) - {mover}
    hand = parlour.dms(waiting)[-1]
    await parlour.click(waiting, hand, "Plan")
    hand = parlour.dms(waiting)[-1]
    assert "Pick your next move" in hand.text
    await parlour.click(waiting, hand, hand.controls[0])
    assert "Your plan" in parlour.dms(waiting)[-1].text
    await parlour.outage(1)
    await take_turn(parlour, mover, Random(0))
    assert re.search("last move of your plan|dropped your plan", parlour.dms(waiting)[-1].content)


async def test_a_game_against_the_hard_computer(parlour):
    await parlour.slash(ANA, "play", game="diggity-dogs")
    options = await parlour.click(ANA, parlour.public()[0], "Host options")
    await parlour.click(ANA, options.message, "Seats")
    await parlour.choose(ANA, options.message, "host-computers:1:1", ["hard"])
    await parlour.click(ANA, parlour.public()[0], "Start")
    await click_through(parlour, [ANA])
    assert (await parlour.table(1)).status == "finished"
