"""What fits a phone, and what is in sight of the controls. With `-s`, it prints the figures of docs/performance.md."""

import os
from dataclasses import replace
from itertools import product
from statistics import median

import pytest

from bot.screens.chats import chat_help_screen, chat_more_help_screen
from bot.screens.hand import hand_screen
from bot.screens.lobbies.play import what_screen
from bot.screens.panel import help_screen, more_help_screen
from bot.screens.parts import read_aloud
from bot.screens.replay import replay_screen
from bot.screens.tutorial import lesson_screen
from bot.screens.words import words_in
from bot.services.lobbies import play_choices
from bot.services.tables import learning, replays
from engine.clock import Pace
from engine.games import GAMES
from seeds.catalogues import LANGUAGES
from tests.browser.ruler import open_ruler
from tests.browser.turns import turns_of_a_game
from tests.parlour import ANA, START

WHOLE, A_REACTION = 640, 22
IN_SIGHT = 490  # What the demo's bars and command box leave of 720, above an ephemeral message's last line.
GAMES_OF_EACH = int(os.environ.get("HEIGHTS_GAMES", "1"))


@pytest.fixture
async def ruler():
    async with open_ruler() as ruler:
        yield ruler


def share(heights, most):
    return sum(height <= most for height in heights) / len(heights)


@pytest.mark.parametrize("game", GAMES)
async def test_nine_turns_in_ten_fit_a_phone_with_room_for_a_reaction(tx, ruler, game):
    """A DM and My hand are the same screen. Each size has both paces and both languages."""
    heights, new_pets = {2: [], 3: [], 4: []}, []
    for seats, (which, language), number in product(heights, enumerate(LANGUAGES), range(GAMES_OF_EACH)):
        words, pace = words_in(language), (Pace.LIVE, Pace.DAY)[(seats + which + number) % 2]
        scenes = turns_of_a_game(tx, game, seats, pace, f"{seats} {language} {number}")
        hands = [hand_screen(words, scene) for scene in scenes]
        for hand, laid_out in zip(hands, await ruler.measure(hands, language, START), strict=True):
            heights[seats].append(laid_out.height)
            assert laid_out.reach(words("hand-deadline", deadline="").rstrip(" .")) <= WHOLE - 3 * A_REACTION
            changes = [words("mascotas-told-new-target", pet=pet) for pet in ("hamster", "dog", "fish", "turtle")]
            if told := [change for change in changes if change in hand.body]:
                new_pets.append(laid_out.reach(read_aloud([max(told, key=hand.body.rfind)])))

    every = [height for some in heights.values() for height in some]
    for name, some in {**heights, "all": every}.items():
        fit = f"{share(some, WHOLE):.0%} fit, {share(some, WHOLE - A_REACTION):.0%} with a line to spare"
        print(f"{game}, {name}: {len(some)} turns, median {median(some):.0f} px, tallest {max(some):.0f}, {fit}")
    assert share(every, WHOLE - A_REACTION) >= 0.9
    assert min(share(some, WHOLE) for some in heights.values()) >= 0.9
    assert bool(new_pets) == (game == "mascotas")
    assert max(new_pets, default=0) <= IN_SIGHT


async def test_lessons_counters_and_notices_are_in_sight_of_the_controls(tx, ruler):
    for game in GAMES:
        turn = list(turns_of_a_game(tx, game, 4, Pace.DAY, "a seed"))[9]
        replay = replays.at_move(tx, ANA, turn.table.id, 9)
        lessons = [learning.lesson(ANA, game, n + 1) for n in range(learning.lesson(ANA, game, 1).steps + 1)]
        for language in LANGUAGES:
            words = words_in(language)
            steps = [lesson_screen(words, lesson, again=True) for lesson in lessons]
            for lesson, laid_out in zip(lessons, await ruler.measure(steps, language), strict=True):
                assert laid_out.height <= WHOLE
                assert laid_out.reach(read_aloud([words(f"{game}-lesson-{lesson.number}")])) <= IN_SIGHT

            dropped = replace(turn, plan=replace(turn.plan, news="plan-can-win"))
            stale, hint = words("hand-stale"), words("hint", move="Tornado")
            must_read = {
                words("replay-move", number=9, moves=replay[0].table.moves): replay_screen(words, *replay),
                words("news-plan-can-win", move=words("plan-next-move")): hand_screen(words, dropped),
                stale: hand_screen(words, turn).noticed(stale),
                hint: hand_screen(words, turn).noticed(hint),
            }
            for text, laid_out in zip(must_read, await ruler.measure(must_read.values(), language), strict=True):
                assert laid_out.reach(read_aloud([text])) <= IN_SIGHT


async def test_choosing_a_game_fits_a_phone_at_every_pace(tx, ruler):
    for language in LANGUAGES:
        screens = [what_screen(words_in(language), play_choices.what(tx, ANA, pace, is_printed=False)) for pace in Pace]
        heights = [one.height for one in await ruler.measure(screens, language)]
        assert max(heights) <= IN_SIGHT


async def test_each_screen_of_help_fits_a_phone(ruler):
    link = "https://example.com"
    for language in LANGUAGES:
        words = words_in(language)
        screens = [
            help_screen(words, "", in_server=True),
            more_help_screen(words, link),
            chat_help_screen(words, ""),
            chat_more_help_screen(words, account_link=link, server_link=link),
        ]
        heights = [one.height for one in await ruler.measure(screens, language)]
        print(f"help, {language}: {heights}")
        assert max(heights) <= WHOLE
