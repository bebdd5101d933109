"""Players of known strength at tables of mixed sizes, rated by the real rules. The benchmark and a test both use it."""

from math import exp, log
from random import Random
from statistics import correlation
from typing import NamedTuple

from engine.tournament.ratings import LOST, WON, Rating, Showing, rated

PLAYERS = 24


class Club(NamedTuple):
    spread: float  # Of strength. One unit makes a player e times as likely to come ahead.
    games: int
    keeps_score: bool  # Like Diggity Dogs, with places and up to four seats. Otherwise like Mascotas.
    is_uneven: bool  # Some play several times as often as others.


class Season(NamedTuple):
    strengths: list[float]
    ratings: list[Rating]
    cautious: list[float]  # The figure that version 9 showed, from the same games.


def play(club, seed):
    dice = Random(seed)
    strengths = [dice.gauss(0, club.spread) for _ in range(PLAYERS)]
    keenness = [exp(dice.gauss(0, 1)) if club.is_uneven else 1 for _ in range(PLAYERS)]
    ratings, won_or_lost = [Rating()] * PLAYERS, [Rating()] * PLAYERS
    for _ in range(club.games):
        size = dice.choice([2, 2, 3, 4] if club.keeps_score else [2, 2, 3, 4, 4, 6, 8])
        table = sorted(range(PLAYERS), key=lambda player: dice.expovariate(keenness[player]))[:size]
        luck = {player: strengths[player] - log(dice.expovariate(1)) for player in table}
        table.sort(key=luck.get, reverse=True)
        plain = [Showing(WON), *[Showing(LOST)] * (size - 1)]
        scored = [showing._replace(points=size - index) for index, showing in enumerate(plain)]
        _rate(won_or_lost, table, plain)
        _rate(ratings, table, scored if club.keeps_score else plain)
    return Season(strengths, ratings, [1000 + 40 * (one.mu - 3 * one.sigma) for one in won_or_lost])


def _rate(ratings, table, showings):
    for player, rating in zip(table, rated([ratings[player] for player in table], showings), strict=True):
        ratings[player] = rating


def agreement(figures, truth):
    """Spearman's rank correlation."""

    def ranks(values):
        return [sum(other < value for other in values) + values.count(value) / 2 for value in values]

    return correlation(ranks(figures), ranks(truth))
