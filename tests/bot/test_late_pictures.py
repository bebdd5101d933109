"""A picture is left out only under real load, and is then added to whatever lasts."""

import asyncio
import threading
from functools import partial
from unittest.mock import patch

import pytest

from bot.delivery.late_pictures import LatePictures
from bot.delivery.pacer import Pacer
from bot.delivery.payloads import rendered
from bot.pictures.renderer import Renderer
from bot.screens.hand import hand_screen
from bot.screens.words import words_in
from db.outbox import Key
from db.screen_kinds import ScreenKind
from engine.clock import MINUTE
from tests.bot.seats import waiter
from tests.helpers import labels
from tests.parlour import ANA, BEN, CY, DEE, person
from tests.virtual_time import virtual_time


def rush(parlour):
    parlour.bot.renderer.has_time = lambda **_: False


async def calm(parlour):
    del parlour.bot.renderer.has_time
    await parlour.wait(MINUTE)


def lasting(parlour, *callers):
    """The table, its closing message, and each hand."""
    return [*parlour.public(), *(parlour.dms(caller)[-1] for caller in callers)]


async def test_an_idle_bot_draws_all_that_the_end_of_the_largest_table_asks_for_at_once(parlour):
    people = [person(number) for number in range(1, 9)]
    table = await parlour.start(*people)
    await parlour.finish(table)
    screens = [hand_screen(words_in("en"), await parlour.hand(one, table)) for one in (*people, *people[:2])]
    renderer = Renderer(lambda: 0)
    pictures = await asyncio.gather(*(rendered(renderer, screen, wanted=True) for screen in screens))
    renderer.close()
    assert all(pictures)


async def test_pictures_left_out_in_a_rush_are_added_by_edits_that_ring_nobody(pictured):
    rush(pictured)
    await pictured.finish(await pictured.start(ANA, BEN, CY, DEE, pace="live"))
    before = lasting(pictured, ANA, BEN, CY, DEE)
    assert [len(message.attachments) for message in before] == [0] * 6
    seen = len(pictured.sent)
    await calm(pictured)
    after = lasting(pictured, ANA, BEN, CY, DEE)
    assert [message.id for message in after] == [message.id for message in before]
    assert all(message.attachments for message in after)
    assert not any(sent.notifies for sent in pictured.sent[seen:])


async def test_pictures_are_added_after_every_rush_and_not_only_the_first(parlour):
    late, added = LatePictures(parlour.store, is_quiet=lambda: True), []
    late.on_adding.append(added.append)
    keys = [Key(ScreenKind.TABLE, await parlour.open(host)) for host in (ANA, BEN)]
    for key in keys:
        late.left_out_of(key)
        await parlour.wait(MINUTE)
    assert added == keys


async def test_a_picture_is_not_added_for_someone_who_has_deleted_their_data(pictured):
    rush(pictured)
    await pictured.finish(await pictured.start(ANA, BEN))
    await pictured.press(ANA, "forget")
    seen = len(pictured.sent)
    await calm(pictured)
    assert pictured.to(BEN, seen)
    assert pictured.to(ANA, seen) == []


async def test_those_who_play_in_their_dms_get_the_last_picture_too(pictured):
    table = await pictured.start(ANA, BEN, pace="live")
    for caller in (ANA, BEN):
        await pictured.click(caller, pictured.dms(caller)[-1], "More")
        await pictured.click(caller, pictured.dms(caller)[-1], "Back")
    rush(pictured)
    await pictured.finish(table)
    await pictured.wait(2)
    assert not any(message.attachments for message in lasting(pictured, ANA, BEN))
    await calm(pictured)
    assert all(message.attachments for message in lasting(pictured, ANA, BEN))


@pytest.mark.parametrize("then", ["nothing", "More"])
async def test_the_answer_to_a_tap_in_a_dm_gets_its_picture_unless_they_have_gone_on_to_more(pictured, then):
    waiting = await waiter(pictured, await pictured.start(ANA, BEN, pace="day"))
    rush(pictured)
    await pictured.click(waiting, pictured.dms(waiting)[-1], "Refresh")
    assert not pictured.dms(waiting)[-1].attachments
    if then == "More":
        await pictured.click(waiting, pictured.dms(waiting)[-1], "More")
    await calm(pictured)
    hand = pictured.dms(waiting)[-1]
    if then == "More":
        assert "Is the deal fair?" in labels(hand)
    else:
        assert hand.attachments


async def test_a_message_that_someone_has_deleted_is_not_posted_again_for_its_picture(pictured):
    rush(pictured)
    await pictured.finish(await pictured.start(ANA, BEN, pace="live"))
    pictured.discord.delete(pictured.public()[-1])
    left = [message.id for message in pictured.public()]
    await calm(pictured)
    assert [message.id for message in pictured.public()] == left


async def test_a_drawing_that_waited_too_long_is_added_later_unless_it_was_slow_by_itself(monkeypatch):
    monkeypatch.setattr("bot.pictures.renderer.LONGEST_WAIT", 0)
    renderer, later, done = Renderer(lambda: 0), [], threading.Event()
    monkeypatch.setattr("bot.pictures.renderer.png", lambda _: done.wait())
    pictures = await asyncio.gather(*(renderer.render(name, partial(later.append, name)) for name in "ab"))
    done.set()
    renderer.close()
    assert (pictures, later) == ([None, None], ["b"])


@pytest.mark.parametrize(("backlog", "others", "turns"), [(0, True, True), (3, False, True), (8, False, False)])
async def test_a_turns_picture_is_the_last_to_go_as_requests_queue_up(backlog, others, turns):
    renderer = Renderer(lambda: backlog)
    assert (renderer.has_time(), renderer.has_time(for_a_turn=True)) == (others, turns)
    renderer.close()


async def test_pictures_give_way_to_clicks_that_are_waiting_for_an_answer(pictured):
    async def slow_click():
        pictured.bot._load.count_this_task()
        await asyncio.sleep(1)

    clicks = [asyncio.create_task(slow_click()) for _ in range(30)]
    await asyncio.sleep(0.5)
    assert not pictured.bot.renderer.has_time(for_a_turn=True)
    await asyncio.gather(*clicks)
    assert pictured.bot.renderer.has_time()


async def test_old_messages_waiting_to_be_deleted_cost_no_picture():
    with virtual_time():
        pacer = Pacer(10)
        turns = [asyncio.create_task(pacer.turn(0, is_a_chore=number >= 5)) for number in range(100)]
        await asyncio.sleep(0)
        assert pacer.is_crowded
        assert 0 < pacer.backlog < 0.5
        await asyncio.gather(*turns)
        assert pacer.backlog == 0


async def test_a_renderer_that_has_been_busy_keeps_its_time_for_turns_until_it_has_rested():
    renderer = Renderer(lambda: 0)
    slow_drawing = patch.object(asyncio.get_running_loop(), "run_in_executor", lambda *_: asyncio.sleep(4, b"drawn"))
    with virtual_time(), slow_drawing:
        assert await renderer.render("slow") == b"drawn"
        assert not renderer.has_time()
        assert renderer.has_time(for_a_turn=True)
        assert not renderer.is_quiet
        await asyncio.sleep(5)
        assert renderer.has_time()
        assert renderer.is_quiet
    renderer.close()
