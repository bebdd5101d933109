"""The `hard` player: what it may know, what it infers, and what it picks."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from engine.contract import Event, Move, visible_to
from engine.diggity.hard import encoding as diggity_encoding
from engine.diggity.hard import sampling as diggity_sampling
from engine.games import save_rules
from engine.mascotas.cards import result_of
from engine.mascotas.hard import sampling as mascotas_sampling
from engine.mascotas.hard.encoding import NEEDS, PETS, best_uses, easy_score, packed, uses
from engine.mascotas.hard.inference import Inference
from engine.mascotas.pieces import Pet, Target
from engine.players import PLAYERS, search
from engine.simulation import play, shares
from tests.helpers import ROOT
from tests.setups import SETUPS, every_setup, random_play, table_sizes

MASCOTAS, DIGGITY = SETUPS["mascotas-standard"], SETUPS["diggity-dogs-standard"]
every_mascotas = pytest.mark.parametrize("game", [game for game in SETUPS.values() if game.name == "mascotas"])
both_games = pytest.mark.parametrize("game", [MASCOTAS, DIGGITY], ids=lambda game: game.name)


def positions(game, seats, seed, every=1):
    """Yields (state, view, history) for the seat to move, through a game of random play."""
    events = []
    for number, (state, _, _, new) in enumerate(random_play(game, seats, seed)):
        if number % every == 0:
            yield state, game.view(state, state.turn), visible_to(state.turn, events)
        events += new


def last_position(game, seats, seed):
    *earlier, (state, *_) = random_play(game, seats, seed)
    return game.view(state, state.turn), visible_to(state.turn, (event for *_, new in earlier for event in new))


@every_setup
def test_hard_plays_legal_moves(game, monkeypatch):
    monkeypatch.setattr("engine.mascotas.hard.TURNS_SEARCHED", 1)  # Every move is still played out.
    monkeypatch.setattr("engine.diggity.hard.PLAYOUTS", 1)
    for seats in table_sizes(game):
        for _, view, history in islice(positions(game, seats, seats, every=7), 8):
            assert PLAYERS["hard"](game, view, history, Random(0)) in game.moves(view)


def test_a_seed_gives_the_same_moves_in_any_process():
    command = [sys.executable, "-m", "tests.engine.decisions"]
    first, second = (
        subprocess.check_output(command, cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second != b""


@both_games
def test_hard_beats_easy_even_on_a_small_budget(game, small_budget):
    played = [play(game.name, save_rules(game), ["hard", "easy"], "test", number) for number in range(14)]
    assert shares([one.winning_players for one in played], 2)[0] > 0.5


def test_the_search_keeps_to_its_budget_and_finds_the_best_move():
    moves, tried = [Move(str(number)) for number in range(20)], []

    def playout(luck, move):
        tried.append(move)
        return luck - abs(int(move.what) - 7) / 100

    assert search(moves, Random(0).random, playout, 300) == Move("7")
    assert len(tried) <= 300


@every_mascotas
def test_a_sure_win_is_taken(game):
    lasts = [last_position(game, 3, seed) for seed in range(12)]
    winnable = [(view, history) for view, history in lasts if any(game.wins(view, move) for move in game.moves(view))]
    assert winnable or "tense" in game.rules.switches  # Under which no card wins at once.
    for view, history in winnable:
        assert game.wins(view, game.hard(view, history, Random(0)))


def test_a_rival_one_care_from_winning_is_stopped():
    state = replace(
        MASCOTAS.start(2, "stop"),
        hands=(("dog-play", "fish-food", "scientist", "turtle-home"), ("cat", "flea", "kid", "vet")),
        pets=(Pet("hamster"), Pet("dog", ("food", "grooming", "home")), Pet("fish"), Pet("turtle")),
        targets=(Target("hamster", (0,)), Target("dog", (0, 1))),
    )
    history = [Event("saw-hand", 0, ("1", "dog-play", "flea", "kid", "vet"), audience=0)]
    assert MASCOTAS.hard(MASCOTAS.view(state, 0), history, Random(0)) == Move("scientist", ("dog",))


@every_mascotas
def test_mascotas_deals_fit_the_view(game):
    for seats in table_sizes(game):
        for state, view, history in positions(game, seats, 4, every=9):
            sampler = mascotas_sampling.Sampler(game.rules, view, history, Random(0))
            deal = sampler.deal()
            assert tuple(map(len, deal.hands)) == view.hand_sizes
            assert tuple(deal.hands[view.me]) == view.hand
            for seen, hand in zip(sampler.seen, state.hands, strict=True):
                assert Counter(seen) <= Counter(hand)
            assert Counter(chain(*deal.hands)) <= Counter(chain(state.deck, *state.hands))
            assert sorted(deal.targets) == [0, 0, 1, 1, 2, 2, 3, 3]
            followed = (*view.targets, *view.spare)
            for pet, guess in zip(followed, deal.targets, strict=True):
                assert pet in (None, PETS[guess])


@every_mascotas
def test_inference_follows_the_pets_and_every_target_card(game):
    for seats in (2, 3, 5):
        steps = list(positions(game, seats, 6))
        dealt = [target.pet for target in (*steps[0][0].targets, *steps[0][0].spare)]
        state, view, history = steps[-1]
        inference = Inference(game.rules, view, history)
        assert inference.pets == state.pets
        assert [dealt[card] for card in inference.places] == [target.pet for target in (*state.targets, *state.spare)]


@pytest.mark.parametrize("game", [MASCOTAS, SETUPS["mascotas-quick"]])
def test_the_encoding_agrees_with_the_rules_and_with_easy(game):
    for _, view, _ in positions(game, 4, 8):
        pets, target = packed(view.pets), PETS.index(view.target)
        assert [NEEDS[bits] for bits in pets] == [pet.cards_needed for pet in view.pets]
        after = {move: packed(result_of(game.rules, view.pets, move).pets) for move in game.moves(view)}
        for card in view.hand:
            assert set(uses(pets, card) or [pets]) == {after[move] for move in after if move.what == card}
        best = max(best_uses(pets, target, card)[0] for card in view.hand)
        assert easy_score(after[game.easy(view, Random(0))], target) == best


def test_an_evident_target_is_inferred_and_followed_through_a_swap():
    view = MASCOTAS.view(MASCOTAS.start(4, "evident"), 0)
    history = [Event("care", 1, ("fish-food",)), Event("state", 1, ("vet", "fish")), Event("care", 1, ("fish-home",))]
    for seat, swaps in [(1, []), (3, [Event("shop", 3, ("shop", "1"))])]:
        odds = Inference(MASCOTAS.rules, view, history + swaps).odds(seat)
        assert odds[PETS.index("fish")] > 0.95 * sum(odds)


@pytest.mark.parametrize("inferring", [True, False])
def test_diggity_deals_fit_the_view(inferring):
    for seats in DIGGITY.seats:
        for state, view, history in positions(DIGGITY, seats, 5, every=4):
            sampler = diggity_sampling.Sampler(DIGGITY.rules, view, history, Random(0))
            if not inferring:  # As when the true hand was not among those kept.
                sampler.guesses = {seat: ([], []) for seat in view.rivals}
            hands, deck, _ = sampler.deal()
            assert tuple(map(diggity_encoding.size, hands)) == view.hand_sizes
            assert hands[view.me] == diggity_encoding.packed(view.hand)
            assert sum(hands) + sum(deck) == diggity_encoding.packed(sum(state.hands, state.deck))
            for hand, clues in zip(hands, view.clues, strict=True):
                for name, item in diggity_encoding.ONE.items():
                    assert diggity_encoding.count(hand, item) >= clues.taken.count(name)
                    assert not (clues.lacks(name) and diggity_encoding.count(hand, item))


def test_an_ask_suggests_the_other_wishes_of_a_dog():
    state = replace(DIGGITY.start(2, "ask"), hands=(("bed", "bone"), ("ball", "bowl")), deck=("carrot",) * 4)
    state, events = DIGGITY.apply(state, Move("ask", ("1", "teddy")))
    sampler = diggity_sampling.Sampler(DIGGITY.rules, DIGGITY.view(state, 1), visible_to(1, events), Random(0))
    teddy = diggity_encoding.ONE["teddy"]
    hands = [diggity_encoding.kinds(sampler.deal().hands[0]) for _ in range(200)]
    pairs = [diggity_encoding.packed(dog.wishes) - teddy for dog in state.dogs if "teddy" in dog.wishes]
    assert sum(any(hand & pair == pair for pair in pairs) for hand in hands) > 140  # By chance, about 70.
    assert sum(bool(hand & teddy) for hand in hands) < 30  # By chance, about 80.


def test_a_card_that_was_seen_to_be_taken_is_asked_for():
    state = replace(DIGGITY.start(3, "seen"), hands=(("ball", "ball"), ("bed", "bone"), ("teddy", "teddy")))
    state, events = DIGGITY.apply(state, Move("ask", ("2", "teddy")))
    move = DIGGITY.hard(DIGGITY.view(state, 1), visible_to(1, events), Random(0))
    assert move == Move("ask", ("0", "teddy"))
