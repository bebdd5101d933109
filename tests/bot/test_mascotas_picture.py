"""What the Mascotas pictures show."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from bot.pictures.drawing import art, lettering
from bot.pictures.faces import Face
from bot.pictures.mascotas import CARD_WIDTH, Sticker
from bot.pictures.seats import SeatCard
from bot.pictures.table import BENCH_WIDTH, TablePicture
from bot.screens.mascotas import drawings
from bot.screens.mascotas.screen import MascotasScreen
from bot.screens.words import words_in
from db.customs import Custom
from engine.contract import Event, Onlooker
from engine.mascotas.blanks import EFFECTS
from engine.mascotas.pieces import Pet
from tests.languages import EVERY_LANGUAGE
from tests.setups import SETUPS, random_play

STANDARD, ENGLISH = SETUPS["mascotas-standard"], words_in("en")
BOX = STANDARD.rules.box
NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
FACES = [
    ((), (), "plain"),
    ((), ("vet",), "healthy"),
    ((), ("cuddles", "vet"), "happy"),
    ((), ("cuddles", "flea"), "sick"),
    (BOX.cares, ("cat", "vet"), "angry"),
    ((), ("cat", "flea"), "sick-angry"),
    (BOX.cares, ("cuddles",), "ready"),
]


def screen_of(game, state, viewer=Onlooker.PUBLIC):
    return MascotasScreen(ENGLISH, game, game.view(state, viewer), NAMES[: len(state.hands)], {}, ())


@pytest.mark.parametrize("pet", BOX.pets)
def test_each_way_of_feeling_has_its_own_face_even_without_colour(pet):
    faces = [drawings.face_of(Pet(pet, cares, states)) for cares, states, _ in FACES]
    assert faces == [f"pets/{pet}-{mood}" for *_, mood in FACES]
    assert len({art(face, 46).convert("LA").tobytes() for face in faces}) == len(FACES)


@pytest.mark.parametrize("words", EVERY_LANGUAGE)
def test_every_card_has_art_and_words_that_fit_whole(words):
    rules = [STANDARD.rules, SETUPS["mascotas-quick"].rules]
    cards = [drawings.printed_card(words, its, card) for its in rules for card in set(its.cards())]
    cards += [drawings.blank_card(words, Custom("mascotas", "blank1", "Zap", effects=(e,)), "Zap") for e in EFFECTS]
    for card in cards:
        assert art(card.art, 46).getbbox()
        assert 1 <= len(card.lines) <= 2
        for line in card.lines:
            assert lettering(line, 18, 1000).width <= CARD_WIDTH - 18, line


@pytest.mark.parametrize("name", ["mascotas-standard", "mascotas-quick", "mascotas-take-care+again-clear-states"])
def test_the_last_play_marks_exactly_the_pets_that_it_changed(name):
    game = SETUPS[name]
    for before, _, after, events in (step for seed in range(3) for step in random_play(game, 4, seed)):
        cards = screen_of(game, after).drawing_after(events).pets
        for old, new, card in zip(before.pets, after.pets, cards, strict=True):
            corners = {care for care, corner in zip(BOX.cares, card.cares, strict=True) if corner.is_last_play}
            if events[0].kind != "scientist-bare":
                assert bool(corners or card.last_play) == (old != new)
            if not card.last_play:
                assert corners == set(old.cares) ^ set(new.cares)


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_people_sit_beside_the_pets_and_add_no_height(seats):
    board = screen_of(STANDARD, STANDARD.start(seats, "a seed"), 0).drawing()
    table = TablePicture(
        board, tuple(SeatCard(Face("faces/fox"), name, "4 cards", 4) for name in NAMES[:seats]), ""
    ).draw()
    assert table.height == board.draw().height <= 524
    _, _, right, bottom = ImageChops.difference(table, board.draw()).getbbox()
    assert right <= BENCH_WIDTH
    assert bottom <= board.bench_height


def test_the_reveal_says_who_wanted_what_and_what_stood_in_their_way():
    *_, (_, _, end, _) = random_play(STANDARD, 5, 1)
    wanted = ["dog", "dog", "fish", "turtle", "hamster"]
    end = replace(
        end,
        pets=(Pet("hamster", BOX.cares[:3]), Pet("dog", BOX.cares), Pet("fish", BOX.cares, ("flea",)), Pet("turtle")),
        targets=tuple(target._replace(pet=pet) for target, pet in zip(end.targets, wanted, strict=True)),
        outcome=end.outcome._replace(winners=(1,)),
    )
    reveal = screen_of(STANDARD, end).reveal_drawing("Ben wins!")
    assert reveal.prize.face == "pets/dog-ready"
    assert reveal.reasons[0] == "Ben wanted the Dog"
    assert [(wish.sentence, wish.shortfall) for wish in reveal.others] == [
        ("Ana wanted the Dog", "Just too late"),
        ("Cy wanted the Fish", "It was sick"),
        ("Di wanted the Turtle", "4 cards short"),
        ("Ed wanted the Hamster", "1 card short"),
    ]
    assert reveal.draw().height == 380


def test_a_pet_that_also_needed_curing_was_one_card_further_off():
    assert drawings.shortfall(ENGLISH, Pet("dog", BOX.cares[:3], ("flea",))) == "2 cards short"


def test_a_cure_shows_the_flea_struck_out():
    (mark,) = drawings.marks_of([Event("cancel", 0, ("vet", "fish"))])
    assert mark == drawings.Mark("fish", sticker=Sticker("cards/flea", is_struck_out=True))


def test_a_ready_pets_states_keep_their_words():
    card = drawings.pet_card(ENGLISH, STANDARD.rules, Pet("dog", BOX.cares, ("vet",)))
    reworded = card._replace(states=(card.states[0]._replace(word="well"),))
    assert len({one.draw().tobytes() for one in (card, reworded, card._replace(ready=""))}) == 3
