"""What must be read goes next to the controls, and a story that is cut short says so."""

from random import Random

import pytest

from bot.pictures.notice import WithNotice
from bot.screens.hand import hand_screen
from bot.screens.more import more_screen
from bot.screens.parts import small
from bot.screens.retelling import retold
from bot.screens.table_text import game_screen, story
from bot.screens.words import words_in
from tests.parlour import ANA, BEN, CY, DEE

WORDS = words_in("en")


async def a_turn(parlour, game="diggity-dogs"):
    table, dice = await parlour.start(ANA, BEN, CY, DEE, game=game), Random(1)
    for _ in range(3):
        await parlour.move(table, dice.choice)
    return await parlour.hand(await parlour.mover(table), table)


async def test_a_notice_is_lettered_in_the_picture_or_else_comes_last(parlour):
    hand = hand_screen(WORDS, await a_turn(parlour)).noticed("💡 **Look** out!")
    assert isinstance(hand.picture().drawing, WithNotice)
    assert hand.picture().drawing.text == "Look out!"
    assert hand.picture().alt.startswith("Look out!")
    assert "out!" not in hand.content + hand.brief()
    assert hand.as_text().endswith("💡 **Look** out!")


@pytest.mark.parametrize("notice", ["Ask 小明", "By <t:5:R>", "Use `/daily`", "Dog → Fish"])
async def test_what_cannot_be_lettered_is_the_last_line_above_the_picture(parlour, notice):
    hand = hand_screen(WORDS, await a_turn(parlour)).noticed(notice)
    assert not isinstance(hand.picture().drawing, WithNotice)
    assert hand.brief().endswith(notice)


async def test_moves_that_have_no_room_are_counted_and_wait_behind_more(parlour):
    scene = await a_turn(parlour)
    screen = game_screen(WORDS, scene)
    clues = screen.beyond_the_picture()
    assert any(clues)
    assert retold(screen, scene, 1000) == [*story(screen, scene, briefly=True), *clues]
    first, *rest = retold(screen, scene, 0)
    assert first == "-# Press More for 2 earlier moves."
    assert rest[-len(clues) :] == [small(clue) for clue in clues]
    assert "\n".join(story(screen, scene)) in more_screen(WORDS, scene, pictures=True).body
