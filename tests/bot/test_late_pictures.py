"""A picture is left out only under real load, and is then added to whatever lasts."""

import asyncio

from bot.delivery.payloads import rendered
from bot.pictures.renderer import Renderer
from bot.screens.hand import hand_screen
from bot.screens.words import words_in
from engine.clock import MINUTE
from tests.parlour import ANA, BEN, CY, DEE, person


def lasting(parlour, *callers):
    """The table, its closing message, and each hand."""
    return [*parlour.public(), *(parlour.dms(caller)[-1] for caller in callers)]


async def test_an_idle_bot_draws_all_that_the_end_of_the_largest_table_asks_for_at_once(parlour):
    people = [person(number) for number in range(1, 9)]
    table = await parlour.start(*people)
    await parlour.finish(table)
    screens = [hand_screen(words_in("en"), await parlour.hand(one, table)) for one in (*people, *people[:2])]
    renderer = Renderer(lambda: False)
    pictures = await asyncio.gather(*(rendered(renderer, screen, wanted=True) for screen in screens))
    renderer.close()
    assert all(pictures)


async def test_pictures_left_out_in_a_rush_are_added_by_edits_that_ring_nobody(pictured):
    renderer = pictured.bot.renderer
    renderer.has_time = lambda **_: False
    await pictured.finish(await pictured.start(ANA, BEN, CY, DEE, pace="live"))
    before = lasting(pictured, ANA, BEN, CY, DEE)
    assert [len(message.attachments) for message in before] == [0] * 6
    del renderer.has_time
    seen = len(pictured.sent)
    await pictured.wait(MINUTE)
    after = lasting(pictured, ANA, BEN, CY, DEE)
    assert [message.id for message in after] == [message.id for message in before]
    assert all(message.attachments for message in after)
    assert not any(sent.notifies for sent in pictured.sent[seen:])


async def test_a_picture_is_not_added_for_someone_who_has_deleted_their_data(pictured):
    pictured.bot.renderer.has_time = lambda **_: False
    await pictured.finish(await pictured.start(ANA, BEN))
    await pictured.press(ANA, "forget")
    del pictured.bot.renderer.has_time
    seen = len(pictured.sent)
    await pictured.wait(MINUTE)
    assert pictured.to(BEN, seen)
    assert pictured.to(ANA, seen) == []
