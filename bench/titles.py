"""How the title is won on each ready-made set-up, and whether the unbeaten meet, in simulated cups of 8 to 64."""

import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

from bot.services.tournaments import organising
from bot.services.tournaments.options import SetUp, TournamentOptions
from engine import simulation
from engine.games import GAMES, save_rules
from tests.parlour import BOSS, open_parlour
from tests.simulated_cups import how_it_was_won, simulate, unbeaten_met

FIELDS, CUPS_PER_FIELD, GAMES_PER_SIZE = range(8, 65), 20, 500


def results_like(model, dice):
    """Draws each result from real games among `easy` players, so that wins are shared as often as they are in play."""
    game = model.terms.game
    rules = save_rules(GAMES[game].from_box(model.switches))
    played = {
        size: [simulation.play(game, rules, ["easy"] * size, "titles", n).winning_seats for n in range(GAMES_PER_SIZE)]
        for size in range(2, model.table_size + 1)
    }
    return lambda players: tuple(dice.sample(players, len(dice.choice(played[len(players)]))))


async def measure(folder: Path):
    faults = 0
    for setup, game in product(SetUp, GAMES):
        async with open_parlour(folder / f"{setup}-{game}.db") as parlour:
            model, _ = await parlour.do(organising.create, BOSS, TournamentOptions(name="Cup", game=game, setup=setup))
        dice, titles, met = Random(f"{setup} {game}"), Counter(), Counter()
        winners_among = results_like(model, dice)
        for field, _ in product(FIELDS, range(CUPS_PER_FIELD)):
            finished = simulate(model, field, winners_among, dice)
            titles[how_it_was_won(finished)] += 1
            met.update(unbeaten_met(finished))
        ways = ", ".join(f"{way} {count}" for way, count in titles.most_common())
        print(f"{setup}, {game}: {titles.total()} titles, {titles['opponents']} on opponents ({ways});", end=" ")
        print(f"the unbeaten were kept apart in {met[False]} of {met.total()} rounds where they fitted", flush=True)
        faults += titles["opponents"] + met[False]
    if faults:
        sys.exit("No title may go by the tie-break on opponents, and the unbeaten must meet when they fit one table.")
