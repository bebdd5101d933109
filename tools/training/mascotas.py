"""Mascotas: a learner plays `easy` by its latest weights, which are then refitted to TD(λ) returns, in rounds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.chance import derived, dice
from engine.contract import Seat
from engine.mascotas.game import Mascotas
from engine.mascotas.hard.encoding import PETS, packed
from engine.mascotas.hard.evaluation import FEATURES
from engine.mascotas.hard.playout import Playouts
from engine.mascotas.hard.sampling import Sampler
from engine.players import search
from tools.training.regression import Floats, fit_logistic, predict, td_returns

ROUNDS = 6
ROUNDS_KEPT = 3  # Earlier games were played by a weaker learner.
DECAY = 0.65  # The λ of TD(λ).
LEARNERS_PLAYOUTS = 75  # For each move.
DECIMALS = 3  # Processors differ in the last digits, which would send the next round down other paths.
REFITS = 3  # In each round, since the returns depend on the weights.


class Episode(NamedTuple):
    """One game: a row of features for the start of each of the learner's turns, and 1 if it won."""

    positions: Floats
    result: float


def fit(seats: int, games: int, seed: str) -> Floats:
    """The weights start at 0, so in the first round the learner goes only by wins and losses within a playout."""
    game = Mascotas.from_box(Mascotas.presets["standard"])
    weights: Floats = np.zeros(len(FEATURES))
    rounds: list[list[Episode]] = []
    for round_number in range(ROUNDS):
        numbers = range(games * round_number // ROUNDS, games * (round_number + 1) // ROUNDS)
        latest = weights.tolist()
        rounds.append([_play(game, seats, n % seats, latest, derived(seed, f"game-{n}")) for n in numbers])
        episodes = [episode for played in rounds[-ROUNDS_KEPT:] for episode in played]
        if episodes:
            weights = _refit(episodes, weights).round(DECIMALS)
    return weights


def _refit(episodes: list[Episode], weights: Floats) -> Floats:
    positions = np.concatenate([episode.positions for episode in episodes])
    for _ in range(REFITS):
        returns = []
        for episode in episodes:
            estimates = predict(episode.positions, weights).tolist()
            returns += td_returns(estimates, episode.result, DECAY)
        weights = fit_logistic(positions, np.array(returns))
    return weights


def _play(game: Mascotas, seats: int, learner: Seat, weights: Sequence[float], seed: str) -> Episode:
    """The learner is `hard` on a small budget. It sees every seat's target, as a playout does, but no rival's hand."""
    state, chance = game.start(seats, seed), dice(seed, "players")
    positions = []
    while state.outcome is None:
        view = game.view(state, state.turn)
        if state.turn == learner:
            view = replace(view, targets=tuple(target.pet for target in state.targets))
            playouts = Playouts(game.rules, view, weights)
            pets, hand = packed(view.pets), list(view.hand)
            targets = [PETS.index(target.pet) for target in state.targets]
            if playouts.can_win(pets, targets, hand):  # A playout scores this itself, so the model need not learn it.
                break
            positions.append(list(playouts.evaluator.features(pets, targets, hand).values()))
            sampler = Sampler(game.rules, view, history=(), dice=chance)
            move = search(game.moves(view), sampler.deal, playouts.run, LEARNERS_PLAYOUTS)
        else:
            move = game.easy(view, chance)
        state, _ = game.apply(state, move)
    won = state.outcome is None or learner in state.outcome.winners
    return Episode(np.array(positions, dtype=float).reshape(-1, len(FEATURES)), 1.0 if won else 0.0)
