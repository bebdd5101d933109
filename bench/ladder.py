"""Whether each of the ladder's computers beats the one below it."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise, product
from pathlib import Path

from engine.games import GAMES, save_rules
from engine.ladder import LADDER
from engine.simulation import interval, play, shares

SEED = "ladder"  # Tune on another.
GAMES_A_STEP = 1000
GOAL = 0.57


def share_won(pool, name, upper, lower):
    """At a table of two, under standard rules. The seats take turns, and shared wins are split."""
    kind = GAMES[name]
    one_game = partial(play, name, save_rules(kind.from_box(kind.presets["standard"])), (upper, lower), SEED)
    played = pool.map(one_game, range(GAMES_A_STEP), chunksize=10)
    return shares([one.winning_players for one in played], 2)[0]


async def measure(folder: Path):
    missed = []
    with ProcessPoolExecutor() as pool:
        for name, (lower, upper) in product(GAMES, pairwise(LADDER)):
            share = share_won(pool, name, upper, lower)
            low, high = interval(share, GAMES_A_STEP)
            step = f"{name}, {upper} against {lower}"
            print(f"{step}: {share:.1%} of {GAMES_A_STEP:,} games ({low:.1%} to {high:.1%})", flush=True)
            if share < GOAL:
                missed.append(step)
    if missed:
        sys.exit(f"Below the goal of {GOAL:.0%}: {'; '.join(missed)}.")
