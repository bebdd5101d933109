"""One test for each rule and ruling of Mascotas."""

from collections import Counter
from random import Random

import pytest

from engine.contract import Move, Onlooker
from engine.mascotas.game import Mascotas
from engine.mascotas.pieces import Pet
from tests.positions import ALL, BEGINNER, NEARLY, QUICK, STANDARD, TENSE, WANTED, moves, pet, play, table, wanted


def test_the_deck_has_seventy_cards():
    cards = Counter(STANDARD.rules.cards())
    assert cards.total() == 70
    copies = {"dog-food": 2, "flea": 5, "kid": 4, "police": 4, "shop": 4, "scientist": 3, "tornado": 3}
    assert {card: cards[card] for card in copies} == copies


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_player_is_dealt_a_target_and_four_cards(seats):
    state = STANDARD.start(seats, "seed")
    assert [len(hand) for hand in state.hands] == [4] * seats
    assert Counter(target.pet for target in (*state.targets, *state.spare)) == dict.fromkeys(WANTED, 2)
    assert len(state.targets) == seats
    assert state.turn == 0


def test_a_turn_is_one_card_then_a_draw_and_passes_left():
    after = play(table("dog-food", "vet", "vet", "cat"), "dog-food")
    assert pet(after, "dog").cares == ("food",)
    assert len(after.hands[0]) == 4
    assert after.turn == 1
    assert after.turns == 1


def test_twin_cards_give_one_move_and_there_is_no_passing():
    assert moves(table("fish-food", "fish-food")) == {"fish-food"}


def test_a_care_that_the_pet_has_is_discarded():
    after = play(table("dog-food", pets=[Pet("dog", ("food",))]), "dog-food")
    assert pet(after, "dog").cares == ("food",)
    assert after.discards == ("dog-food",)


def test_a_state_card_goes_on_any_pet_without_its_twin():
    assert moves(table("flea", pets=[Pet("dog", (), ("flea",))])) == {"flea.hamster", "flea.fish", "flea.turtle"}


@pytest.mark.parametrize(
    ("card", "opposite"), [("flea", "vet"), ("vet", "flea"), ("cat", "cuddles"), ("cuddles", "cat")]
)
def test_opposites_are_both_discarded(card, opposite):
    after = play(table(card, pets=[Pet("dog", (), (opposite,))]), f"{card}.dog")
    assert pet(after, "dog").states == ()
    assert set(after.discards) == {card, opposite}


def test_health_and_mood_are_independent():
    assert pet(play(table("vet", pets=[Pet("dog", (), ("cat",))]), "vet.dog"), "dog").states == ("cat", "vet")


def test_the_kid_moves_a_state_card_but_not_onto_a_twin():
    state = table("kid", pets=[Pet("dog", (), ("flea",)), Pet("fish", (), ("flea",))])
    assert {move for move in moves(state) if ".flea.dog" in move} == {"kid.flea.dog.hamster", "kid.flea.dog.turtle"}
    after = play(state, "kid.flea.dog.turtle")
    assert pet(after, "dog").states == ()
    assert pet(after, "turtle").states == ("flea",)
    assert after.discards == ("kid",)


def test_the_kid_cancels_an_opposite():
    after = play(table("kid", pets=[Pet("dog", (), ("flea",)), Pet("fish", (), ("vet",))]), "kid.flea.dog.fish")
    assert pet(after, "fish").states == ()
    assert after.discards == ("flea", "kid", "vet")


def test_the_police_leave_a_player_short_until_the_end_of_their_turn():
    after = play(table("police", "vet", "vet", "vet"), "police.1")
    assert after.hands[:2] == (("cat",) * 4, ("vet",) * 3)
    assert len(play(after, "vet.dog").hands[1]) == 4


def test_a_player_left_with_no_cards_only_draws():
    after, events = STANDARD.apply(table("police"), Move.parse("police.1"))
    assert after.turn == 2
    assert len(after.hands[1]) == 4
    assert after.turns == 1
    assert "empty-handed" in [event.kind for event in events]


def test_a_player_with_no_cards_still_gets_the_win_check():
    assert play(table("police", pets=[Pet("fish", ALL)]), "police.1").outcome.winners == (1,)


def test_the_pet_shop_swaps_targets():
    assert wanted(play(table("shop"), "shop.2")) == ("turtle", "fish", "dog", "hamster")


@pytest.mark.parametrize(("seats", "allowed"), [(2, True), (3, True), (4, False)])
def test_the_spare_pile_is_for_two_or_three_players(seats, allowed):
    assert ("shop.spare" in moves(table("shop", seats=seats))) == allowed


def test_the_spare_pile_gives_its_top_card_and_takes_yours_at_the_bottom():
    state = table("shop", seats=2)
    after = play(state, "shop.spare")
    assert after.targets[0].pet == state.spare[0].pet
    assert after.spare == (*state.spare[1:], state.targets[0])
    assert STANDARD.view(after, 0).spare == (*[None] * 5, "dog")
    assert STANDARD.view(after, 1).spare == (None,) * 6


def test_the_scientist_discards_everything_on_a_pet():
    after = play(table("scientist", pets=[Pet("fish", ("food",), ("vet",))]), "scientist.fish")
    assert pet(after, "fish") == Pet("fish")
    assert after.discards == ("fish-food", "scientist", "vet")


def test_the_scientist_may_choose_a_bare_pet():
    assert len(moves(table("scientist"))) == 4


def test_the_tornado_moves_every_target_one_seat():
    assert wanted(play(table("tornado"), "tornado.left")) == ("hamster", "dog", "fish", "turtle")
    assert wanted(play(table("tornado"), "tornado.right")) == ("fish", "turtle", "hamster", "dog")


def test_with_two_players_the_tornado_is_one_move():
    assert moves(table("tornado", seats=2)) == {"tornado.left"}


def test_a_target_once_held_can_be_followed():
    after = play(play(table("shop", others=("tornado",)), "shop.2"), "tornado.left")
    assert STANDARD.view(after, 0).targets == ("hamster", "turtle", None, "dog")
    assert STANDARD.view(after, Onlooker.PUBLIC).targets == (None,) * 4


def test_you_win_right_after_your_card_and_all_targets_are_shown():
    after = play(table("dog-home", pets=[Pet("dog", NEARLY, ("vet",))]), "dog-home")
    assert after.outcome.winners == (0,)
    assert STANDARD.view(after, Onlooker.PUBLIC).targets == WANTED


@pytest.mark.parametrize("trouble", ["flea", "cat"])
def test_a_sick_or_angry_pet_does_not_win(trouble):
    assert play(table("dog-home", pets=[Pet("dog", NEARLY, (trouble,))]), "dog-home").outcome is None


def test_you_win_as_your_turn_begins_and_not_before():
    after = play(table("turtle-home", pets=[Pet("turtle", NEARLY)]), "turtle-home")
    assert after.outcome is None
    assert play(after, "cat.dog").outcome.winners == (2,)


def test_of_two_players_who_share_a_pet_the_one_whose_turn_finds_it_ready_wins():
    state = table("fish-home", pets=[Pet("fish", NEARLY)], targets=("dog", "fish", "fish", "dog"))
    assert play(state, "fish-home").outcome.winners == (1,)


def test_swapping_onto_a_ready_pet_wins():
    assert play(table("shop", pets=[Pet("turtle", ALL)]), "shop.2").outcome.winners == (0,)


def test_only_a_card_with_no_use_may_be_discarded():
    all_sick = [Pet(name, (), ("flea",)) for name in WANTED]
    assert moves(table("kid", "flea", pets=all_sick)) == {"kid.discard", "flea.discard"}
    assert "flea.discard" not in moves(table("flea", pets=all_sick[:3]))
    assert play(table("kid"), "kid.discard").discards == ("kid",)


def test_an_empty_deck_is_refilled_from_the_discards_including_the_card_just_played():
    after = play(table("scientist", "vet", "vet", deck=(), discards=("cat",)), "scientist.dog")
    assert after.hands[0] == ("cat", "scientist", "vet", "vet")
    assert after.deck == ()
    assert after.discards == ()


def test_with_both_piles_empty_you_draw_what_there_is():
    assert play(table("dog-food", "vet", deck=("cat",)), "dog-food").hands[0] == ("cat", "vet")


def test_a_thousand_cards_without_a_winner_is_a_draw():
    assert play(table("dog-food", turns=998), "dog-food").outcome is None
    assert play(table("dog-food", turns=999), "dog-food").outcome.winners == ()
    assert play(table("dog-home", pets=[Pet("dog", NEARLY)], turns=999), "dog-home").outcome.winners == (0,)


def test_beginner_has_no_action_cards_and_each_is_its_own_switch():
    assert len(BEGINNER.rules.cards()) == 52
    assert Counter(Mascotas.from_box(["tornado"]).rules.cards()) - Counter(BEGINNER.rules.cards()) == {"tornado": 3}


def test_quick_cares_go_on_any_pet_that_lacks_them_or_are_discarded_if_one_has():
    assert Counter(QUICK.rules.cards())["food"] == 8
    assert len(moves(table("food", game=QUICK), QUICK)) == 4
    fed = table("food", pets=[Pet("dog", ("food",))], game=QUICK)
    assert moves(fed, QUICK) == {"food.hamster", "food.fish", "food.turtle", "food.discard"}


def test_tense_wins_only_as_your_turn_begins():
    after = play(table("dog-home", seats=2, pets=[Pet("dog", NEARLY)]), "dog-home", TENSE)
    assert after.outcome is None
    assert play(after, "cat.fish", TENSE).outcome.winners == (0,)
    assert play(after, "cat.dog", TENSE).outcome is None


def test_easy_completes_its_pet_and_otherwise_holds_back_the_best_rival():
    def choice(state):
        return str(STANDARD.easy(STANDARD.view(state, 0), Random(0)))

    assert choice(table("dog-home", "scientist", pets=[Pet("dog", NEARLY), Pet("fish", ALL)])) == "dog-home"
    assert choice(table("flea", "police", pets=[Pet("fish", NEARLY)])) == "flea.fish"
