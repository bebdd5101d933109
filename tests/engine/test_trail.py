"""The marks of a daily attempt, and what they cannot give away."""

from random import Random

import pytest

from engine.daily import seats_for
from engine.diggity.game import DiggityDogs
from engine.mascotas.pieces import Pet
from engine.trail import MOST_STRETCHES, Stretch, stretches, trail_of
from tests.positions import ALL, NEARLY, STANDARD, holding, table
from tests.setups import SETUPS, TINY, disguised, random_play, set_up

NEARER, LEVEL, BACK, PLAYED = Stretch
DOGS = DiggityDogs.from_box([])
BOTH = ["mascotas-standard", "diggity-dogs-standard"]


def test_each_stretch_compares_its_end_with_its_start():
    assert stretches([0, 0, 2, 3, 2, 2, 2, 1]) == (NEARER, LEVEL, BACK)


@pytest.mark.parametrize(("turns", "count"), [(0, 0), (1, 0), (2, 1), (9, 4), (1000, MOST_STRETCHES)])
def test_it_fits_a_line_however_long_the_attempt(turns, count):
    assert stretches(range(turns + 1)) == (NEARER,) * count


@pytest.mark.parametrize("turns", range(1, 30))
def test_it_cannot_say_whether_the_opening_move_worked(turns):
    later = [1] * (turns - 1)
    assert len({stretches([0, after_opening, *later]) for after_opening in (-1, 0, 1)}) == 1


@pytest.mark.parametrize("name", BOTH)
def test_it_cannot_say_what_the_player_never_saw(name):
    game, dice = SETUPS[name], Random(0)
    for state, *_ in random_play(game, 3, seed=1):
        assert game.progress(game.view(disguised(state, 0, dice), 0)) == game.progress(game.view(state, 0))


@pytest.mark.parametrize("target", ["dog", "fish", "turtle", "hamster"])
def test_it_cannot_say_which_pet_or_which_cards(target):
    def progress(*pet):
        return STANDARD.progress(STANDARD.view(table(pets=[Pet(target, *pet)], targets=[target] * 4), 0))

    assert progress(("food",)) == progress(("home",), ("vet",)) == 1
    assert progress(NEARLY) == progress(ALL, ("flea",)) == progress(ALL, ("cat",)) == 3


@pytest.mark.parametrize("dog", DOGS.start(3, "seed").dogs, ids=lambda dog: dog.name)
def test_it_cannot_say_which_dog_or_which_items(dog):
    def progress(hand, homes):
        return DOGS.progress(DOGS.view(holding(DOGS.start(3, "seed"), " ".join(hand), "", "", homes=homes), 0))

    assert progress(dog.wishes[:2], {}) == progress(dog.wishes[1:], {}) == 2
    assert progress([], {dog.name: 0}) == 3
    assert progress([], {dog.name: 2}) == -3


@pytest.mark.parametrize("name", [*BOTH, TINY])
def test_a_whole_game_has_marks_and_asks_no_computer_or_coach(name, monkeypatch):
    with set_up(name) as game:
        for opinion in ("easy", "hard", "coach"):
            monkeypatch.setattr(type(game), opinion, None)
        moves = [move for _, move, *_ in random_play(game, seats_for(game), seed=2)]
        marks = set(trail_of(game, "seed-2", moves))
    assert marks == ({PLAYED} if name == TINY else {NEARER, LEVEL, BACK})
