"""Each reason that a coach gives is true of the table, and says what matters."""

from dataclasses import replace

import pytest

from bot.screens.games import SCREENS
from bot.screens.words import words_in
from engine.contract import Event, Move
from engine.diggity.pieces import Clues
from engine.mascotas.pieces import Pet, Target
from tests.setups import SETUPS

CARES = ("food", "grooming", "home", "play")
NEARLY = CARES[1:]
DIGGITY = SETUPS["diggity-dogs-standard"]
REDRAW = "redraw+again-skip+again"


def told(game, view, move, history=()):
    """The merits and the flaws, by kind."""
    coach, move = game.coach(), Move.parse(move)
    assert move in game.moves(view)
    return {fact.kind: fact for fact in (*coach.merits(view, history, move), *coach.flaws(view, history, move))}


def mascotas(hand, *pets, rules="standard", rival=None, spare=(), rivals_cards=4):
    """Ana is to move, and wants the Dog. `rival` and `spare` are the other targets that she has seen."""
    game = SETUPS[f"mascotas-{rules}"]
    state, changed = game.start(2, "reasons"), {pet.name: pet for pet in pets}
    state = replace(
        state,
        pets=tuple(changed.get(pet.name, pet) for pet in state.pets),
        hands=(hand, state.hands[1][:rivals_cards]),
        targets=(Target("dog", (0,)), Target(rival, (0, 1)) if rival else Target("turtle", (1,))),
        spare=(*[Target("turtle")] * (6 - len(spare)), *(Target(pet, (0,)) for pet in spare)),
    )
    return game, game.view(state, 0)


@pytest.mark.parametrize(
    ("table", "move", "untrue"),
    [
        (mascotas(("shop",), Pet("dog", NEARLY), rival="dog"), "shop.1", "gives-away-pet"),
        (mascotas(("shop",), Pet("fish", NEARLY), spare=("fish", "fish")), "shop.1", "may-take"),
        (mascotas(("flea",), Pet("fish", NEARLY), spare=("fish", "fish")), "flea.fish", "stops"),
        (mascotas(("kid", "police"), Pet("dog", CARES, ("flea",))), "police.1", "new-cards"),
        (mascotas(("police",), rivals_cards=0), "police.1", "new-cards"),
        (mascotas(("police",), Pet("dog", CARES), rules="tense"), "police.1", "new-cards"),
        (mascotas(("police",), Pet("fish", NEARLY), rival="fish", rivals_cards=0), "police.1", "disarms"),
        (mascotas(("police",), Pet("fish", NEARLY), rival="fish"), "police.1", "leaves"),
        (mascotas(("vet",)), "vet.fish", "no-harm"),
        (mascotas(("food",), rules="quick"), "food.fish", "least-harm"),
        (mascotas(("vet",), Pet("dog", (), ("flea",)), Pet("fish", (), ("flea",))), "vet.fish", "least-harm"),
        (mascotas(("blank1", "flea"), rules=REDRAW), "blank1", "keeps"),
    ],
)
def test_mascotas_says_nothing_that_the_table_denies(table, move, untrue):
    facts = told(*table, move)
    assert facts
    assert untrue not in facts


def test_swapping_away_a_pet_that_is_near_is_a_flaw_even_if_another_is_nearer():
    table = mascotas(("tornado",), Pet("dog", NEARLY), Pet("fish", CARES))
    assert told(*table, "tornado.left")["gives-away-near-pet"].cards == ("food",)


def test_bringing_a_shared_pet_near_is_explained_by_the_rival_who_cares_for_it():
    table = mascotas(("grooming",), Pet("dog", ("play",)), rules="quick")
    shares = told(*table, "grooming.dog", (Event("care", 1, ("play", "dog")),))["shares"]
    assert (shares.seat, shares.cards) == (1, ("food", "home"))


def test_of_two_pets_that_are_left_near_the_one_that_a_rival_cared_for_is_named():
    table = mascotas(("dog-food",), Pet("hamster", NEARLY), Pet("fish", NEARLY))
    assert told(*table, "dog-food", (Event("care", 1, ("fish-play",)),))["leaves"].about == "fish"


def test_under_the_tense_rule_a_ready_pet_has_yet_to_win():
    game, view = mascotas(("dog-food",), Pet("dog", NEARLY), rules="tense")
    screen = SCREENS[game.name](words_in("en"), game, view, ["Ana", "Ben"], {}, ())
    merit = game.coach().merits(view, (), Move("dog-food"))[0]
    assert screen.explain(merit) == "Your Dog is then ready. You win if it still is when your next turn begins."


def diggity(hand, taken, game=DIGGITY, **changes):
    state = game.start(2, "reasons")
    state = replace(state, hands=(hand, taken), clues=(Clues.unknown(len(hand)), Clues(taken, ())), **changes)
    return game, game.view(state, 0)


def test_taking_one_of_a_pair_breaks_up_no_set():
    assert "blocks" in told(*diggity(("bed",), ("ball", "teddy")), "ask.1.ball")
    assert "blocks" not in told(*diggity(("bed",), ("ball", "ball", "teddy")), "ask.1.ball")


def test_nobody_is_promised_a_draw_when_no_card_is_left():
    assert "draws" in told(*diggity(("bed",), ("ball",)), "ask.1.bone")
    assert "draws" not in told(*diggity(("bed",), ("ball",), deck=()), "ask.1.bone")


@pytest.mark.parametrize("move", ["ask.1.teddy", "adopt.chloe"])
def test_a_move_that_wins_diggity_dogs_says_so_first(move):
    game, is_a_choice = SETUPS["diggity-dogs-short"], move.startswith("adopt")
    dogs = tuple(dog._replace(home=0) if dog.name == "mini" else dog for dog in game.start(2, "reasons").dogs)
    hand = ("bed", "bone", "bowl", "carrot", "teddy") if is_a_choice else ("bed", "bone")
    assert next(iter(told(*diggity(hand, ("teddy",), game, dogs=dogs, choosing=is_a_choice), move))) == "wins"


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        (("flea", "tornado"), "tornado.left", "leaves-far-pet"),
        (("dog-food", "police"), "police.1", "leaves-short"),
        (("fish-food", "flea"), "fish-food", "waits"),
        (("dog-food", "fish-food", "flea"), "fish-food", "keeps"),
    ],
)
def test_a_quiet_move_has_a_reason_that_bears_on_it(hand, move, reason):
    assert next(iter(told(*mascotas(hand), move))) == reason
