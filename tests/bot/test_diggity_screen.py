"""What Diggity Dogs says and draws, from each side of the table."""

from itertools import combinations_with_replacement

import pytest

from bot.pictures.diggity.board import Adoption, Ask
from bot.pictures.drawing import png
from bot.pictures.faces import sign
from bot.screens.diggity.screen import DiggityScreen
from bot.screens.words import words_in
from engine.contract import Event, Move, Onlooker
from engine.diggity.game import DiggityDogs
from tests.positions import holding

STANDARD, SHORT = DiggityDogs.from_box([]), DiggityDogs.from_box(["short"])
NAMES = ["Ana", "Ben", "Cleo", "Dev"]
DOGS = list(STANDARD.rules.box.wishes)


def position(*hands, homes=None):
    return holding(STANDARD.start(len(hands), "seed"), *hands, homes=homes)


def seen(state, viewer, language="en", game=STANDARD):
    return DiggityScreen(words_in(language), game, game.view(state, viewer), NAMES[: len(state.hands)], {}, ())


def asking(item, state, game=STANDARD):
    """Ana asks Ben."""
    return game.apply(state, Move("ask", ("1", item)))


@pytest.mark.parametrize(
    ("language", "viewer", "item", "ending"),
    [
        ("en", 0, "teddy", "You got it!"),
        ("en", 1, "teddy", "Ana took yours."),
        ("en", Onlooker.PUBLIC, "teddy", "Ana got it!"),
        ("en", 0, "bowl", "No luck."),
        ("en", 1, "bowl", "Ana drew a card."),
        ("es", 0, "teddy", "¡Te llevas su carta!"),
        ("es", 1, "teddy", "Ana se lleva tu carta."),
        ("es", 1, "bowl", "Ana robó del mazo."),
    ],
)
def test_an_ask_is_told_from_the_readers_side(language, viewer, item, ending):
    state, events = asking(item, position("bed", "teddy ball"))
    assert seen(state, viewer, language).tell(events[0], 1).endswith(ending)


@pytest.mark.parametrize(("game", "goes_again"), [(STANDARD, True), (SHORT, False)])
def test_bow_wow_promises_another_turn_only_if_the_game_goes_on(game, goes_again):
    state, events = asking("teddy", position("bed bone", "teddy ball", homes={"mini": 0}), game)
    told = seen(state, 1, game=game).tell(next(event for event in events if event.kind == "adopted"), 1)
    assert "**BOW WOW!** Ana adopted **Chloe**!" in told
    assert ("another turn" in told) == goes_again


@pytest.mark.parametrize(
    ("viewer", "item", "shown"),
    [
        (0, "teddy", Ask("You took", "teddy", True, "from Ben")),
        (1, "teddy", Ask("Ana took", "teddy", True, "from you")),
        (Onlooker.PUBLIC, "bowl", Ask("Ana asked", "bowl", False, "Ben had none")),
    ],
)
def test_the_board_shows_the_last_ask(viewer, item, shown):
    state, events = asking(item, position("bed", "teddy ball"))
    assert seen(state, viewer).drawing_after(events).last_play == shown


@pytest.mark.parametrize(("language", "told"), [("en", "You drew an ice cream."), ("es", "Te salió un helado.")])
def test_a_drawn_card_is_told_as_a_sentence(language, told):
    assert told in seen(position("bed", "teddy"), 0, language).tell(Event("drew", 0, ("icecream",), 0), 1)


def test_an_adopted_dog_is_the_last_play_and_moves_to_its_owner():
    state, events = asking("teddy", position("bed bone", "teddy ball"))
    board = seen(state, 1).drawing_after(events)
    [chloe] = board.homes[0].dogs
    assert chloe.name == "Chloe"
    assert board.last_play == Adoption("BOW WOW!", chloe, "Goes to Ana")
    assert [(home.owner, home.score) for home in board.homes] == [("Ana", "1"), ("You", "0")]
    assert chloe not in [dog.face for dog in board.waiting]


def test_what_a_dog_lacks_is_drawn_for_the_hands_owner_alone():
    state = position("bed bone bone", "teddy")
    own, public = seen(state, 0).drawing(), seen(state, Onlooker.PUBLIC).drawing()
    assert own.waiting[0].lacking == ("teddy",)
    assert own.hand.items == (("bed", 1), ("bone", 2))
    assert {dog.lacking for dog in public.waiting} == {None}
    assert public.hand is None


def test_the_short_games_score_names_its_goal():
    board = seen(position("bed", "teddy", homes={"mini": 1}), 0, game=SHORT).drawing()
    assert [home.score for home in board.homes] == ["0/2", "1/2"]


@pytest.mark.parametrize("adopted", range(7))
def test_homes_stay_on_the_felt_however_the_dogs_are_shared(adopted):
    everything = " ".join(STANDARD.rules.box.items * 2)
    for owners in list(combinations_with_replacement(range(4), adopted))[::5]:
        state = position(everything, "bed", "bed", "bone", homes=dict(zip(DOGS, owners, strict=False)))
        board = seen(state, 0).drawing()
        image = board.draw()
        assert image.height <= (550 if adopted < 4 else 428)
        assert len(image.crop((0, 0, 8, image.height)).getcolors()) == 1, owners
    assert len(png(board)) < 80_000


def test_the_ending_shows_who_took_each_dog_home_and_crowns_every_winner():
    homes = {"junior": 0, "lola": 0, "maggie": 1, "mini": 1, "tallulah": 1, "whiskey": 2}
    state, _ = asking("teddy", position("bed bone", "teddy", "ball", "ball", homes=homes))
    ending = seen(state, Onlooker.PUBLIC).reveal_drawing("Ana and Ben win!")
    assert [(home.owner, [dog.name for dog in home.dogs], home.has_won) for home in ending.homes] == [
        ("Ana", ["Chloe", "Junior", "Lola"], True),
        ("Ben", ["Maggie", "Mini", "Tallulah"], True),
        ("Cleo", ["Whiskey"], False),
        ("Dev", [], False),
    ]
    assert ending.draw().height <= 380


def test_a_name_that_would_crowd_the_tile_gives_way_to_its_face():
    state, events = asking("bowl", position("bed", "teddy"))
    screen = DiggityScreen(
        words_in("en"), STANDARD, STANDARD.view(state, Onlooker.PUBLIC), ["Benjamin", "Carolina"], {}, ()
    )
    assert screen.drawing_after(events).last_play == Ask("Benjamin asked", "bowl", False, f"{sign(1)} had none")
