"""Diggity Dogs: whole games are played as playouts, and each position is fitted to the seat's share of the win."""

import numpy as np

from engine.chance import derived, dice
from engine.contract import Seat
from engine.diggity.game import DiggityDogs
from engine.diggity.hard.encoding import ONE, packed
from engine.diggity.hard.evaluation import damping, settled_share
from engine.diggity.hard.playout import Playout, Playouts
from engine.diggity.hard.sampling import SEEDS, Deal
from tools.training.regression import Floats, fit_logistic


def fit(seats: int, games: int, seed: str) -> Floats:
    """The playouts' asks use no weights, so one round of games is enough."""
    game = DiggityDogs.from_box(DiggityDogs.presets["standard"])
    positions, shares = [], []
    for number in range(games):
        met, share = _play(game, seats, number % seats, derived(seed, f"game-{number}"))
        positions += met
        shares += [share] * len(met)
    return fit_logistic(np.array(positions), np.array(shares))


def _play(game: DiggityDogs, seats: int, learner: Seat, seed: str) -> tuple[list[list[float]], float]:
    """The damped features at the start of each of the learner's turns, and its share of the win."""
    state = game.start(seats, seed)
    hands = [packed(hand) for hand in state.hands]
    deck = [ONE[card] for card in reversed(state.deck)]  # A playout draws from the end.
    deal = Deal(hands, deck, dice(seed, "asks").randrange(SEEDS))
    start = Playouts(game.rules, game.view(state, learner), weights=())
    playout = Playout(start, deal)
    playout.rivals_turns(first=seats - learner)  # Seat 0 begins.
    positions: list[list[float]] = []
    for _ in range(game.rules.box.most_turns // seats):
        share = settled_share(learner, playout.waiting, playout.scores)
        if share is not None:
            return positions, share
        features = playout.features()
        divisor = damping(features)
        positions.append([value / divisor for value in features.values()])
        playout.own_turn()
        playout.rivals_turns()
    return [], 0  # A game that stalls teaches nothing.
