"""How well the leaderboard orders players of known strength, and whether playing more earns anything."""

from itertools import product
from pathlib import Path
from statistics import fmean, linear_regression

from tests.ladders import Club, agreement, play

SEEDS = range(1000, 1020)


async def measure(folder: Path):
    for keeps_score, spread, games, is_uneven in product((False, True), (0.3, 1.0), (100, 1000), (False, True)):
        seasons = [play(Club(spread, games, keeps_score, is_uneven), seed) for seed in SEEDS]
        shown = fmean(agreement([one.score for one in season.ratings], season.strengths) for season in seasons)
        cautious = fmean(agreement(season.cautious, season.strengths) for season in seasons)
        kind, play_rate = "places" if keeps_score else "one winner", "uneven" if is_uneven else "even"
        print(f"{kind}, spread {spread}, {games} games, {play_rate}: {shown:.3f}, against {cautious:.3f} for μ − 3σ")
    for keeps_score in (False, True):
        seasons = [play(Club(0, 600, keeps_score, is_uneven=True), seed) for seed in SEEDS]
        played = [one.games for season in seasons for one in season.ratings]
        shown = linear_regression(played, [one.figure for season in seasons for one in season.ratings]).slope
        cautious = linear_regression(played, [figure for season in seasons for figure in season.cautious]).slope
        kind = "places" if keeps_score else "one winner"
        print(f"{kind}, equal players: 100 more games earn {100 * shown:+.1f}, against {100 * cautious:+.0f}")
