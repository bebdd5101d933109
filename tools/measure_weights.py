"""Play `hard` with a weights file against `easy`. Run as `python -m tools.measure_weights GAME FILE`."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

from engine.games import GAMES, save_rules
from engine.simulation import interval, play, shares
from engine.weights import Weights, WeightsError, read_weights
from tools.arguments import game_count
from tools.training import TRAINERS


def win_share(game: str, weights: Weights, seats: int, games: int, seed: str) -> float:
    """The games are dealt and counted as `pawlor simulate` does with the same seed, but in one process."""
    rules = save_rules(GAMES[game].from_box(GAMES[game].presets["standard"]))
    players = ["hard"] + ["easy"] * (seats - 1)
    with patch.object(TRAINERS[game].evaluation, "WEIGHTS", weights):
        winners = [play(game, rules, players, seed, number).winning_players for number in range(games)]
    return shares(winners, seats)[0]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.measure_weights", description="Play a weights file against `easy`.")
    parser.add_argument("game", choices=TRAINERS)
    parser.add_argument("file", type=Path, help="the weights that `hard` plays by")
    parser.add_argument("--seats", type=int, default=2, help="`easy` takes all but one")
    parser.add_argument("--games", type=game_count, default=1000)
    parser.add_argument("--seed", default="final", help="any text; the same seed plays the same games")
    options = parser.parse_args(arguments)
    allowed = GAMES[options.game].seats
    if options.seats not in allowed:
        parser.error(f"{options.game} takes {allowed[0]} to {allowed[-1]} seats")
    try:
        weights = read_weights(options.file, TRAINERS[options.game].evaluation.FEATURES)
    except (OSError, WeightsError) as error:
        parser.error(str(error))

    share = win_share(options.game, weights, options.seats, options.games, options.seed)
    low, high = interval(share, options.games)
    print(f"hard won {share:.1%} of {options.games:,} games (95 % interval: {low:.1%} to {high:.1%}).")


if __name__ == "__main__":
    main()
