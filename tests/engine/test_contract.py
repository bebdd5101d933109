"""Seeded random play, written against the contract alone."""

from dataclasses import fields
from itertools import islice
from random import Random

import pytest

from engine.chance import shuffled
from engine.contract import CommonState, CommonView, IllegalMoveError, Move, Onlooker, State, View, visible_to
from engine.games import load_game, save_rules
from tests.setups import all_cards, disguised, every_setup, random_play, table_sizes


@every_setup
def test_cards_are_conserved_and_a_legal_move_always_exists(game):
    for seats in table_sizes(game):
        for seed in range(12):
            for before, _, after, _ in random_play(game, seats, seed):
                assert all_cards(game, after) == all_cards(game, before)
                moves = game.moves(game.view(after, after.turn))
                assert after.outcome or moves
                assert len(set(moves)) == len(moves)


@every_setup
def test_saving_and_loading_at_every_step_changes_nothing(game):
    loaded_game = load_game(game.name, save_rules(game))
    for seats in table_sizes(game):
        for before, move, after, events in random_play(game, seats, seats):
            loaded = game.state_format.validate_json(game.state_format.dump_json(before))
            assert loaded_game.apply(loaded, Move.parse(str(move))) == (after, events)


@every_setup
def test_the_seed_and_the_moves_give_the_same_game(game):
    steps = list(random_play(game, 3, 7))
    state = game.start(3, "seed-7")
    for _, move, _, _ in steps:
        state, _ = game.apply(state, move)
    assert state == steps[-1][2]
    assert state.deck != game.start(3, "another").deck


@every_setup
def test_an_illegal_move_and_a_move_after_the_end_are_refused(game):
    steps = list(random_play(game, 2, 1))
    with pytest.raises(IllegalMoveError):
        game.apply(steps[0][0], Move("nonsense"))
    with pytest.raises(IllegalMoveError):
        game.apply(steps[-1][2], steps[-1][1])


@every_setup
def test_a_view_does_not_depend_on_what_is_hidden(game):
    dice = Random(0)
    for state, *_ in islice(random_play(game, 4, 3), 60):
        for viewer in (0, 2, Onlooker.PUBLIC):
            other = disguised(state, viewer, dice)
            assert game.view(other, viewer) == game.view(state, viewer)
        assert game.view(other, Onlooker.ALL_SEEING) != game.view(state, Onlooker.ALL_SEEING)


@every_setup
def test_whoever_has_their_hand_changed_gets_a_private_event(game):
    for before, _, after, events in random_play(game, 4, 5):
        changed = {seat for seat in range(4) if before.hands[seat] != after.hands[seat]} - {before.turn}
        assert changed <= {event.audience for event in events}
        assert all(event.audience is None for event in visible_to(Onlooker.PUBLIC, events))


@every_setup
def test_easy_plays_legal_moves(game):
    for state, *_ in random_play(game, 3, 2):
        view = game.view(state, state.turn)
        assert game.easy(view, Random(1)) in game.moves(view)


def test_the_shuffle_is_fair():
    tops = [shuffled("abcd", str(seed), "deck-0")[0] for seed in range(4000)]
    assert all(900 < tops.count(card) < 1100 for card in "abcd")


def test_the_common_fields_are_in_the_order_of_the_classes_that_they_fill():
    assert CommonState._fields == tuple(field.name for field in fields(State))
    assert CommonView._fields == tuple(field.name for field in fields(View))
