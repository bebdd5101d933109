from itertools import permutations

import pytest

from engine.contract import Move, visible_to
from engine.mascotas.blanks import EFFECTS, flaw
from engine.mascotas.game import Mascotas
from engine.mascotas.pieces import Pet
from tests.positions import ALL, moves, pet, play, table, wanted
from tests.setups import all_cards, random_play

EVERY_CARD = [effects for size in (1, 2) for effects in permutations(EFFECTS, size) if not flaw(effects)]


def with_blank(*effects):
    return Mascotas.from_box(["blank1", "tornado"], {"blank1": effects})


def test_a_card_has_one_or_two_effects_and_asks_at_most_once():
    assert len(EVERY_CARD) == 8 + 56 - 12
    assert flaw(("peek-hand", "take-care")) == "two-choices"
    assert flaw(("skip", "skip")) == "same-effect"
    assert flaw(("fly",)) == "unknown-effect"


@pytest.mark.parametrize("effects", EVERY_CARD, ids="+".join)
def test_every_combination_plays_to_an_end_and_loses_no_card(effects):
    game = Mascotas.from_box(["blank1", "blank2"], {"blank1": effects, "blank2": effects})
    for seats in (2, 8):
        *_, (_, _, last, _) = random_play(game, seats, 1)
        assert all_cards(game, last) == sorted(game.rules.cards())


def test_playing_again_for_ever_is_a_draw():
    game = with_blank("again", "redraw")
    state = table("blank1", deck=())
    while state.outcome is None:
        state = play(state, "blank1", game)
    assert state.turns == 1000
    assert state.outcome.winners == ()


def test_a_blank_that_is_not_switched_on_stays_out_of_the_deck():
    assert "blank1" not in Mascotas.from_box([], {"blank1": ("skip",)}).rules.cards()


def test_taking_a_care_and_clearing_states():
    state = table("blank1", pets=[Pet("fish", ("food", "home"), ("cat", "vet"))])
    assert pet(play(state, "blank1.fish.food", with_blank("take-care")), "fish").cares == ("home",)
    assert pet(play(state, "blank1.fish", with_blank("clear-states")), "fish") == Pet("fish", ("food", "home"))


def test_with_nothing_to_choose_a_card_is_discarded_or_played_for_its_other_effect():
    assert moves(table("blank1"), with_blank("take-care")) == {"blank1.discard"}
    assert play(table("blank1"), "blank1", with_blank("take-care", "again")).turn == 0


def test_only_the_player_who_looks_sees():
    game = with_blank("peek-target")
    after = play(table("blank1"), "blank1.2", game)
    assert game.view(after, 0).targets[2] == "turtle"
    assert game.view(after, 1).targets[2] is None
    _, events = with_blank("peek-hand").apply(table("blank1"), Move.parse("blank1.2"))
    shown_to = [seat for seat in range(3) if any(event.kind == "saw-hand" for event in visible_to(seat, events))]
    assert shown_to == [0]


def test_a_skipped_turn_has_no_win_check():
    after = play(table("blank1", pets=[Pet("fish", ALL)]), "blank1", with_blank("skip"))
    assert after.turn == 2
    assert after.outcome is None


def test_a_skip_waits_through_playing_again_and_adds_to_the_next():
    game = Mascotas.from_box(["blank1", "blank2"], {"blank1": ("skip", "again"), "blank2": ("skip",)})
    again = play(table("blank1", "blank2"), "blank1", game)
    assert again.turn == 0
    assert play(again, "blank2", game).turn == 3


def test_after_a_reverse_the_tornados_left_follows_the_order_of_play():
    game = with_blank("reverse")
    after = play(table("blank1", others=("tornado",)), "blank1", game)
    assert after.turn == 3
    assert wanted(play(after, "tornado.left", game)) == ("fish", "turtle", "hamster", "dog")


def test_redrawing_replaces_the_whole_hand():
    after = play(table("blank1", "cat", "cat", deck=("vet",) * 5), "blank1", with_blank("redraw"))
    assert after.hands[0] == ("vet",) * 4
    assert after.discards == ("blank1", "cat", "cat")
