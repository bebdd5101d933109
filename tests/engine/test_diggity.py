"""One test for each rule and ruling of Diggity Dogs."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.contract import Move
from engine.diggity.game import DiggityDogs
from engine.diggity.hard.encoding import ONE, packed
from engine.diggity.hard.playout import Playouts
from engine.diggity.hard.sampling import Deal
from engine.games import load_game, save_rules
from tests.positions import holding
from tests.setups import random_play

GAME, SHORT = DiggityDogs.from_box(()), DiggityDogs.from_box(("short",))


def table(*hands, deck=("carrot",) * 4, **changes):
    return holding(GAME.start(len(hands), "seed"), *hands, deck=deck, **changes)


def play(state, move, game=GAME):
    return game.apply(state, Move.parse(move))[0]


def homes(state):
    return {dog.name: dog.home for dog in state.dogs if dog.home is not None}


def test_the_box_has_four_of_seven_items_and_any_two_dogs_share_one_wish():
    state = GAME.start(4, "seed")
    assert [len(hand) for hand in state.hands] == [2] * 4
    assert len(state.deck) == 20
    assert set(Counter(item for dog in state.dogs for item in dog.wishes).values()) == {3}
    assert {len(set(a.wishes) & set(b.wishes)) for a, b in combinations(state.dogs, 2)} == {1}


def test_you_may_ask_anyone_for_anything():
    assert len(GAME.moves(GAME.view(table("bed", "bed", "bed"), 0))) == 14


def test_one_copy_is_handed_over_and_the_turn_ends():
    after = play(table("bed", "bone bone"), "ask.1.bone")
    assert after.hands == (("bed", "bone"), ("bone",))
    assert after.turn == 1
    assert len(after.deck) == 4


def test_a_refusal_draws_a_card():
    assert play(table("bed", "bone"), "ask.1.ball").hands[0] == ("bed", "carrot")


def test_a_lone_match_is_adopted_at_once_and_earns_another_turn():
    after = play(table("ball bed bone", "teddy bowl"), "ask.1.teddy")
    assert homes(after) == {"chloe": 0}
    assert after.hands[0] == ("ball",)
    assert after.turn == 0
    assert after.discards == ("bed", "bone", "teddy")


def test_a_drawn_card_can_complete_a_dog():
    assert homes(play(table("ball bed", "bone"), "ask.1.teddy")) == {"tallulah": 0}


def test_with_several_matches_the_player_chooses_one_and_it_is_not_a_turn():
    choosing = play(table("bed bone bowl carrot teddy", "teddy ball"), "ask.1.teddy")
    assert {str(move) for move in GAME.moves(GAME.view(choosing, 0))} == {"adopt.chloe", "adopt.junior"}
    after = play(choosing, "adopt.junior")
    assert homes(after) == {"junior": 0}
    assert after.turn == 0
    assert after.turns == 1
    assert not after.choosing
    assert homes(play(after, "ask.1.ball")) == {"junior": 0, "chloe": 0}


def test_an_adopted_dog_is_gone_for_good():
    assert homes(play(table("bed bone", "teddy bowl", homes={"chloe": 1}), "ask.1.teddy")) == {"chloe": 1}


def test_empty_hands_draw_after_the_hand_over_and_then_after_the_adoption():
    assert play(table("bed bone", "teddy", deck=("ball", "bowl")), "ask.1.teddy").hands == (("bowl",), ("ball",))


def test_empty_hands_draw_in_seat_order_from_the_current_player():
    after = play(table("", "bed", "bone", deck=("ball", "bowl"), turn=1), "ask.2.bone")
    assert after.hands[2] == ("ball",)
    assert after.hands[0] == ("bowl",)


def test_an_empty_pile_is_refilled_from_the_discards_or_nothing_is_drawn():
    assert play(table("bed", "bone", deck=(), discards=("bowl",)), "ask.1.ball").hands[0] == ("bed", "bowl")
    assert play(table("bed", "bone", deck=()), "ask.1.ball").hands[0] == ("bed",)


def test_the_twelfth_successful_ask_in_a_row_draws_and_then_checks_for_a_match():
    assert play(table("ball", "bed bone", tugs=10), "ask.1.bed").tugs == 11
    after = play(table("ball", "bed bone", tugs=11), "ask.1.bed")
    assert homes(after) == {"tallulah": 0}
    assert after.tugs == 0


def test_an_empty_hands_draw_ends_the_tug_of_war_first():
    assert play(table("bowl", "bed", tugs=11), "ask.1.bed").hands[0] == ("bed", "bowl")


def test_most_dogs_wins_and_a_tie_is_shared():
    six = {"junior": 0, "lola": 0, "maggie": 1, "mini": 1, "tallulah": 1, "whiskey": 2}
    assert play(table("bed bone", "teddy", "bed", homes=six), "ask.1.teddy").outcome.winners == (0, 1)
    assert play(table("teddy", "bed bone", "bed", homes=six, turn=1), "ask.0.teddy").outcome.winners == (1,)


def test_a_thousand_asks_end_the_game_on_the_score_once_the_turn_is_over():
    assert play(table("bed", "bone", homes={"lola": 1}, turns=999), "ask.1.ball").outcome.winners == (1,)
    choosing = play(table("bed bone bowl carrot", "teddy", turns=999), "ask.1.teddy")
    assert choosing.outcome is None
    assert play(choosing, "adopt.chloe").outcome.winners == (0,)


def test_what_everyone_has_seen_of_a_hand_is_true():
    for seed in range(20):
        for _, _, state, _ in random_play(GAME, 3, seed):
            for hand, clues in zip(state.hands, state.clues, strict=True):
                assert not Counter(clues.taken) - Counter(hand)
                assert len(clues.taken) + len(clues.unseen) == len(hand)
                assert not any(clues.lacks(item) for item in hand)


def test_easy_asks_for_what_its_nearest_dog_lacks():
    assert str(GAME.easy(GAME.view(table("bed bone", "ball"), 0), Random(0))) == "ask.1.teddy"


def test_the_printed_rules_are_saved_as_the_box_alone_since_deal_hashes_cover_them():
    assert json.loads(save_rules(GAME)).keys() == {"box"}
    assert load_game(SHORT.name, save_rules(SHORT)).rules.dogs_to_win == 2


def test_short_is_won_by_a_players_second_dog_and_nobody_draws_after_it():
    one_each = table("bed bone", "teddy bowl", homes={"lola": 0, "mini": 1})
    after = play(one_each, "ask.1.teddy", SHORT)
    assert after.outcome.winners == (0,)
    assert after.hands[0] == ()
    assert play(one_each, "ask.1.teddy").outcome is None


def test_short_is_not_ended_by_two_dogs_in_different_homes():
    assert play(table("bed bone", "teddy bowl", homes={"lola": 1}), "ask.1.teddy", SHORT).outcome is None


def test_short_waits_for_the_choice_of_the_winning_dog():
    choosing = play(table("bed bone bowl carrot", "teddy", homes={"lola": 0}), "ask.1.teddy", SHORT)
    assert choosing.outcome is None
    assert SHORT.wins(SHORT.view(choosing, 0), Move.parse("adopt.junior"))
    assert play(choosing, "adopt.junior", SHORT).outcome.winners == (0,)


def test_a_second_dog_is_a_sure_win_in_short_only_if_the_last_item_was_seen():
    seen = play(table("bed bone teddy", "ball", homes={"mini": 0}, turn=1), "ask.0.teddy", SHORT)
    unseen = table("bed bone", "ball teddy", homes={"mini": 0})
    ask = Move.parse("ask.1.teddy")
    assert SHORT.wins(SHORT.view(seen, 0), ask)
    assert not SHORT.wins(SHORT.view(unseen, 0), ask)
    assert not GAME.wins(GAME.view(seen, 0), ask)


def test_with_the_winning_match_in_hand_any_ask_is_a_sure_win():
    view = SHORT.view(table("bed bone teddy", "ball", homes={"mini": 0}), 0)
    assert all(SHORT.wins(view, move) for move in SHORT.moves(view))


@pytest.mark.parametrize(("ask", "share"), [("ask.1.teddy", 1), ("ask.1.bone", 0)])
def test_hard_foresees_that_short_ends_with_either_players_second_dog(ask, share):
    """The rival holds a match, so it adopts at its next turn."""
    state = table("bed bone", "ball icecream teddy", homes={"mini": 0, "maggie": 1})
    deal = Deal([*map(packed, state.hands)], [ONE["bone"]] * 2, seed=0)
    assert Playouts(SHORT.rules, SHORT.view(state, 0), weights=()).run(deal, Move.parse(ask)) == share
