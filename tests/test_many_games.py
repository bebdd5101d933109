"""Every screen that lists the games, with as many as the guide allows. The stand-in refuses what does not fit."""

import pytest

from bot.screens.lobbies.notify_me import notify_me_screen
from bot.screens.panel import welcome_screen
from bot.screens.parts import OPTIONS_PER_PICK
from bot.screens.words import words_in
from engine.games import GAMES, MOST_GAMES
from tests.limits import assert_fits
from tests.parlour import ANA, BEN, BOSS, open_parlour, person
from tests.tiny_game.registering import tiny_game

SOFIA = person(5, "Sofía", locale="es-ES")


def games_up_to(total):
    return tiny_game(copies=total - len(GAMES) - 1)


@pytest.fixture(params=[4, MOST_GAMES])
async def parlour(request, tmp_path):
    with games_up_to(request.param):
        async with open_parlour(tmp_path / "test.db") as parlour:
            yield parlour


def games_offered(message):
    """Whether by a button or in a menu."""
    ids = [control.custom_id for control in message.controls]
    values = [option["value"] for control in message.controls for option in control.options]
    parts = {part for text in ids + values for part in text.replace(".", ":").split(":")}
    return parts & GAMES.keys()


async def test_every_game_can_be_chosen_wherever_there_is_a_choice(parlour):
    await parlour.open(BEN)  # Play lists those who are waiting, too.
    for caller in (ANA, SOFIA):
        for control in (
            "find-pace:live",
            "find-pace:day",
            "challenge-pace:2:day",
            "daily",
            "practise",
            "learn",
            "alerts",
        ):
            screen = (await parlour.press(caller, control)).message
            assert games_offered(screen) == set(GAMES), control


async def test_a_game_picked_from_the_menu_has_the_rules_that_fit_a_day(parlour):
    when = (await parlour.slash(ANA, "play")).message
    what = (await parlour.click(ANA, when, "Through the day")).message
    await parlour.choose(ANA, what, "find-picked:day", "Mascotas for 3")
    table = await parlour.table(1)
    assert table.seats == 3
    assert "quick" in table.switches


async def test_every_game_is_named_wherever_they_are_listed(parlour):
    for game in GAMES:
        await parlour.finish(await parlour.start(ANA, SOFIA, game=game))
    for caller, command in [
        (BOSS, "panel"),
        *((one, c) for one in (ANA, SOFIA) for c in ("help", "stats", "leaderboard")),
    ]:
        text = (await parlour.slash(caller, command)).message.text
        for game in GAMES:
            assert f"**{words_in(caller.locale)(f'{game}-name')}**" in text, command


async def test_the_welcome_names_every_game():
    with games_up_to(MOST_GAMES):
        words = words_in("en")
        welcome = welcome_screen(words)
        assert_fits(welcome)
        for game in GAMES:
            assert f"**{words(f'{game}-name')}**" in welcome.content


def test_one_more_game_would_overflow_notify_me():
    with games_up_to(MOST_GAMES + 1):
        menu = notify_me_screen(words_in("en"), []).rows[0]
    assert len(menu.options) > OPTIONS_PER_PICK
