"""Fit the weights of a game's `hard` player from scratch. Run as `python -m tools.fit_weights GAME --out FILE`."""

import sys
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from engine.chance import derived
from engine.weights import Weights, weights_toml
from tools.arguments import game_count
from tools.training import TRAINERS

SEATS_FITTED = (2, 4)  # The weights for four seats serve every table of three or more.


def fit_weights(game: str, games: int, seed: str) -> Weights:
    columns = []
    for seats in SEATS_FITTED:
        started = time.process_time()
        # A derived seed keeps these games apart from those of any measurement, even one with the same seed.
        column = TRAINERS[game].fit(seats, games, derived(seed, f"fit-{seats}"))
        columns.append(tuple(column.tolist()))
        print(f"{seats} seats: {games:,} games in {time.process_time() - started:.0f} s of CPU.", file=sys.stderr)
    return Weights(*columns)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.fit_weights", description="Fit `hard`'s weights from scratch.")
    parser.add_argument("game", choices=TRAINERS)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the TOML file to write")
    parser.add_argument("--games", type=game_count, help="how many to play at each table size")
    parser.add_argument("--seed", default="fit", help="any text; the same seed plays the same games")
    options = parser.parse_args(arguments)
    if options.out.is_dir() or not options.out.parent.is_dir():  # Better said now than after minutes of fitting.
        parser.error(f"--out must name a file in a folder that exists, and {options.out} does not")

    trainer = TRAINERS[options.game]
    games = options.games or trainer.games
    weights = fit_weights(options.game, games, options.seed)
    header = f"# Fitted by {parser.prog} {options.game} --games {games} --seed {options.seed!r}\n\n"
    options.out.write_text(header + weights_toml(weights, trainer.evaluation.FEATURES), encoding="utf-8")


if __name__ == "__main__":
    main()
