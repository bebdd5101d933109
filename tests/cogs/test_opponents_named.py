"""A player with several games can tell them apart by who is in them."""

from dataclasses import replace

import pytest

from tests.parlour import ANA, BEN, CY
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
