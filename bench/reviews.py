"""Whether reviews are right: their better moves, the mistakes that they call in `hard`'s games, and their swing."""

import os
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.chance import derived, dice, shuffled
from engine.games import GAMES, load_game
from engine.judging import Grade
from engine.players import PLAYERS
from engine.review import Turning, lead
from tests.cases import casual, history_before, played
from tests.setups import SETUPS

SEED = os.environ.get("REVIEWS_SEED", "reviews")  # Tune on another.
MOMENTS, HARDS_GAMES, SWING_GAMES = 100, 100, 1500  # Of each game.
PLAYOUTS, PLAYOUTS_ON_THE_TRUE_CARDS = 300, 100
SIZES, FIFTHS = (2, 3, 4), 5


def numbered_game(name, purpose, number, player=casual):
    """The sizes and the seats take turns."""
    seats = SIZES[number % len(SIZES)]
    seed, seat = derived(SEED, f"{name} {purpose} {number}"), number // len(SIZES) % seats
    return played(SETUPS[f"{name}-standard"], seats, seed, seat, player)


def share_of_the_win(game, state, move, seat, seed):
    """The real rules, to the end, with `easy` in every seat. Nothing of the review's search is in this."""
    chance = dice(seed, "playout")
    state, _ = game.apply(state, move)
    while state.outcome is None:
        state, _ = game.apply(state, game.easy(game.view(state, state.turn), chance))
    winners = state.outcome.winners
    return 1 / len(winners) if seat in winners else 0


def gains(found):
    """How much more often the better move wins: on deals that fit what the player knew, and on the true cards."""
    case, moment = found
    game, steps = load_game(case.game, case.rules), case.steps()
    state, history = steps[moment.number].before, history_before(case, steps, moment.number)
    view = game.view(state, case.seat)

    def gain(deal, playouts):
        seeds = (derived(state.seed, f"check {moment.number} {number}") for number in range(playouts))
        deals = ((deal(seed), seed) for seed in seeds)
        return statistics.fmean(
            share_of_the_win(game, dealt, moment.other, case.seat, seed)
            - share_of_the_win(game, dealt, moment.played, case.seat, seed)
            for dealt, seed in deals
        )

    def true_cards(seed):
        return replace(state, seed=seed, deck=shuffled(state.deck, seed, "deck"))

    guessed_cards = partial(game.coach().redeal, state, view, history)
    return gain(guessed_cards, PLAYOUTS), gain(true_cards, PLAYOUTS_ON_THE_TRUE_CARDS)


def costly_moments(name):
    """The first that reviews show, and the seconds that each review took."""
    found, seconds = [], []
    while len(found) < MOMENTS:
        case, began = numbered_game(name, "moments", len(seconds)), time.process_time()
        found += [(case, moment) for moment in case.review().moments if moment.turning is Turning.COSTLY]
        seconds.append(time.process_time() - began)
    return found[:MOMENTS], seconds


def mistakes_of_hard(name, number):
    judgements = numbered_game(name, "hard", number, PLAYERS["hard"]).judgements()
    return sum(judgement.grade is Grade.COSTLY for judgement in judgements.values())


def wins_by_fifth(name):
    """For each fifth of the swing's scale, from behind to ahead: the share of the win that came of it, at two seats."""
    game, results = SETUPS[f"{name}-standard"], [[] for _ in range(FIFTHS)]
    for number in range(SWING_GAMES):
        case = played(game, 2, derived(SEED, f"{name} swing {number}"), number % 2, casual, casual)
        steps = case.steps()
        winners = steps[-1].after.outcome.winners
        for turn in case.own:
            fifth = int((lead(game.coach(), steps[turn].before, case.seat) + 1) / 2 * FIFTHS)
            results[min(fifth, FIFTHS - 1)].append(1 / len(winners) if case.seat in winners else 0)
    return [statistics.fmean(fifth) for fifth in results]


async def measure(folder: Path):
    right = mistakes = 0
    with ProcessPoolExecutor() as pool:
        for name, (moments, seconds) in zip(GAMES, [*pool.map(costly_moments, GAMES)], strict=True):
            usual, longest = statistics.median(seconds), max(seconds)
            print(f"{name}: {len(seconds)} reviews, median {usual:.1f} s of CPU, longest {longest:.1f} s")
            as_known, as_dealt = zip(*pool.map(gains, moments), strict=True)
            for deals, gained in (("that fit what the player knew", as_known), ("with the true cards", as_dealt)):
                better, mean = sum(gain > 0 for gain in gained), 100 * statistics.fmean(gained)
                print(f"  On deals {deals}, {better} of {MOMENTS} better moves win more often, by {mean:.0f} points")
            right += sum(gain > 0 for gain in as_known)
            called = sum(pool.map(partial(mistakes_of_hard, name), range(HARDS_GAMES)))
            print(f"  Mistakes called in {HARDS_GAMES} of hard's games: {called}")
            mistakes += called
            fifths = ", ".join(f"{share:.0%}" for share in wins_by_fifth(name))
            print(f"  Won, from each fifth of the swing: {fifths}", flush=True)
    if right < 0.9 * MOMENTS * len(GAMES) or mistakes >= 0.1 * HARDS_GAMES * len(GAMES):
        sys.exit("Nine in ten better moves must win more often, and hard must make under one mistake in ten games.")
