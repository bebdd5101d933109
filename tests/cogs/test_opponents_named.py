"""A player with several games can tell them apart by who is in them."""

import re
from dataclasses import replace

import pytest

from bot.services.tables import absence
from engine.clock import DAY, Pace
from tests.parlour import ANA, BEN, CY, DEE
from tests.setups import every_game


@every_game
@pytest.mark.parametrize(("locale", "waiting"), [("en-US", "waiting for {}."), ("es-ES", "esperando a {}.")])
async def test_a_waiting_hand_names_a_sole_opponent(parlour, name, locale, waiting):
    ana, ben = replace(ANA, locale=locale), replace(BEN, locale=locale)
    mover = await parlour.mover(await parlour.start(ana, ben, game=name))
    waiter = ben if mover == ana else ana
    assert waiting.format(mover.name) in (await parlour.slash(waiter, "hand")).message.content


async def test_a_waiting_hand_names_none_of_several_opponents(parlour):
    mover = await parlour.mover(await parlour.start(ANA, BEN, CY))
    waiter = BEN if mover == ANA else ANA
    assert "waiting for the others." in (await parlour.slash(waiter, "hand")).message.content


@pytest.mark.parametrize(
    ("locale", "companies"),
    [
        ("en-US", ["with Ben", "with Cy and Dee", "with Ben, Cy +1"]),
        ("es-ES", ["con Ben", "con Cy y Dee", "con Ben, Cy +1"]),
    ],
)
async def test_the_list_of_games_and_its_menu_name_the_opponents(parlour, locale, companies):
    ana = replace(ANA, locale=locale)
    for guests in ([BEN], [CY, DEE], [BEN, CY, DEE]):
        await parlour.start(ana, *guests)
    listed = (await parlour.slash(ana, "games")).message
    notes = {option["value"]: option["description"] for option in listed.controls[0].options}
    for table, company in enumerate(companies, 1):
        assert f") · {company}\n" in listed.text
        assert notes[str(table)].endswith(company)


async def test_the_list_of_games_marks_days_away(parlour):
    await parlour.start(ANA, BEN)
    await parlour.do(absence.set_days_away, ANA.id, parlour.now + DAY)
    await parlour.wait(5)
    assert (await parlour.slash(ANA, "games")).message.text.endswith("💤 a computer is playing for you")
    assert "with Ana 💤" in (await parlour.slash(BEN, "games")).message.text
    await parlour.press(ANA, "set-away:0")
    assert "💤" not in (await parlour.slash(ANA, "games")).message.text


async def test_the_list_of_games_begins_with_the_most_urgent_turn(parlour):
    for pace, mover in ((Pace.DAY, BEN), (Pace.RELAXED, ANA), (Pace.DAY, ANA)):
        table = await parlour.start(ANA, BEN, rules="beginner", pace=pace)
        if await parlour.mover(table) != mover:
            await parlour.move(table)
    listed = (await parlour.slash(ANA, "games")).message
    assert re.findall(r"table (\d)", listed.text) == ["3", "2", "1"]
    assert [option["value"] for option in listed.controls[0].options] == ["3", "2", "1"]
