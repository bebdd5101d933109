"""Seeded random play, written against the contract alone."""

import re
from dataclasses import fields, replace
from itertools import islice
from random import Random

import pytest

from engine import daily
from engine.chance import shuffled
from engine.contract import CommonState, CommonView, IllegalMoveError, Move, Onlooker, State, View, visible_to
from engine.games import GAMES, MOST_GAMES, load_game, save_rules
from tests.setups import SETUPS, TINY, all_cards, disguised, random_play, set_up, table_sizes


@pytest.fixture(params=[*SETUPS, TINY])
def game(request):
    with set_up(request.param) as game:
        yield game


def test_a_game_declares_what_shared_code_relies_on(game):
    assert game.seats[0] == 2  # Challenges, tutorials and tournaments all seat two.
    assert game.seats[-1] <= 8
    assert re.fullmatch("[a-z0-9-]+", game.name)  # It goes in control ids and the names of messages.
    assert "standard" in game.presets
    for switches in game.presets.values():
        assert set(switches) <= set(game.switches)


def test_there_are_no_more_games_than_the_screens_have_room_for():
    assert len(GAMES) <= MOST_GAMES


@pytest.mark.parametrize(("wanted", "nearest"), [(1, 2), (3, 3), (4, 4), (9, 4)])
def test_the_nearest_size_is_one_that_the_game_allows(wanted, nearest):
    assert GAMES["diggity-dogs"].nearest_size(wanted) == nearest


def test_the_daily_deal_seats_three_if_the_game_can(game):
    assert daily.seats_for(game) == min(3, game.seats[-1])


def test_cards_are_conserved_and_a_legal_move_always_exists(game):
    for seats in table_sizes(game):
        for seed in range(12):
            steps = list(random_play(game, seats, seed))
            dealt = all_cards(game, steps[0][0])
            for _, _, after, _ in steps:
                assert all_cards(game, after) == dealt
                moves = game.moves(game.view(after, after.turn))
                assert after.outcome or moves
                assert len(set(moves)) == len(moves)


def test_saving_and_loading_at_every_step_changes_nothing(game):
    loaded_game = load_game(game.name, save_rules(game))
    for seats in table_sizes(game):
        for before, move, after, events in random_play(game, seats, seats):
            loaded = game.state_format.validate_json(game.state_format.dump_json(before))
            state_again, events_again = loaded_game.apply(loaded, Move.parse(str(move)))
            assert state_again == after
            assert events_again == events
            assert ":" not in str(move)  # That parts a control's id.


def test_the_seed_and_the_moves_give_the_same_game(game):
    seats = game.nearest_size(3)
    steps = list(random_play(game, seats, 7))
    state = dealt = game.start(seats, "seed-7")
    for _, move, _, _ in steps:
        state, _ = game.apply(state, move)
    assert state == steps[-1][2]
    assert replace(game.start(seats, "another"), seed=dealt.seed) != dealt


def test_an_illegal_move_and_a_move_after_the_end_are_refused(game):
    steps = list(random_play(game, 2, 1))
    with pytest.raises(IllegalMoveError):
        game.apply(steps[0][0], Move("nonsense"))
    with pytest.raises(IllegalMoveError):
        game.apply(steps[-1][2], steps[-1][1])


def test_a_view_does_not_depend_on_what_is_hidden(game):
    dice, seats, disguises = Random(0), game.nearest_size(4), 0
    for state, *_ in islice(random_play(game, seats, 3), 60):
        for viewer in (0, seats // 2, Onlooker.PUBLIC):
            other = disguised(state, viewer, dice)
            assert game.view(other, viewer) == game.view(state, viewer)
            if other.hands != state.hands:  # With few kinds of card, a new deal may be the same one.
                assert game.view(other, Onlooker.ALL_SEEING) != game.view(state, Onlooker.ALL_SEEING)
                disguises += 1
    assert disguises > 0


def test_whoever_has_their_hand_changed_gets_a_private_event(game):
    for before, _, after, events in random_play(game, 4, 5):
        changed = {seat for seat, hand in enumerate(before.hands) if hand != after.hands[seat]}
        assert changed - {before.turn} <= {event.audience for event in events}
        assert all(event.audience is None for event in visible_to(Onlooker.PUBLIC, events))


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
