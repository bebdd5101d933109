"""Looking at more than the hand leaves nothing behind that says whose turn it is."""

import re

import pytest

from tests.clicking import in_dm
from tests.helpers import labels, moves_on, use
from tests.parlour import ANA, BEN, CY
from tests.setups import every_game


@every_game
async def test_a_hint_marks_one_move_on_the_hand_itself(parlour, name):
    await parlour.slash(in_dm(ANA), "play", game=name)
    before = parlour.dms(ANA)
    await parlour.click(ANA, before[-1], "Hint")
    await parlour.wait(5)
    assert len(parlour.dms(ANA)) == len(before)
    hand = parlour.dms(ANA)[-1]
    (marked,) = [control for control in moves_on(hand) if "💡" in str(control.raw)]
    await use(parlour.user(ANA), hand, marked)
    await parlour.wait(1)
    assert "💡" not in parlour.dms(ANA)[-1].text


@every_game
async def test_more_opens_over_the_hand_and_back_returns_to_it(parlour, name):
    mover = await parlour.mover(await parlour.start(ANA, BEN, game=name))
    before = parlour.dms(mover)
    await parlour.click(mover, before[-1], "More")
    await parlour.wait(5)
    assert len(parlour.dms(mover)) == len(before)
    assert "Is the deal fair?" in labels(parlour.dms(mover)[-1])
    await parlour.click(mover, before[-1], "Back")
    assert parlour.dms(mover)[-1].text == before[-1].text
    assert labels(parlour.dms(mover)[-1]) == labels(before[-1])


@pytest.mark.parametrize("restart", [False, True])
async def test_more_gives_way_to_the_hand_when_the_turn_comes(parlour, restart):
    table = await parlour.start(ANA, BEN, rules="beginner", pace="live")
    (waiter,) = {ANA, BEN} - {await parlour.mover(table)}
    await parlour.click(waiter, parlour.dms(waiter)[-1], "More")
    if restart:
        await parlour.outage(1)
    await parlour.move(table)
    assert moves_on(parlour.dms(waiter)[-1])
    assert not any(moves_on(message, "fair-deal:") for message in parlour.dms(waiter))


@pytest.mark.parametrize("control", ["More", "read:table:1", "rules:1"])
async def test_a_private_copy_names_no_turn_and_no_deadline(parlour, control):
    mover = await parlour.mover(await parlour.start(ANA, BEN))
    for reader in (mover, CY):
        pressed = (
            parlour.press(reader, control) if ":" in control else parlour.click(reader, parlour.public()[0], control)
        )
        copy = (await pressed).message
        assert "Mascotas" in copy.text
        assert not re.search(r"Your turn\b|\*\* to play|<t:\d+:R>", copy.text)


async def test_a_list_of_games_says_when_it_was_made(parlour):
    await parlour.start(ANA, BEN)
    assert f"<t:{int(parlour.now)}:t>" in (await parlour.slash(ANA, "games")).message.content
