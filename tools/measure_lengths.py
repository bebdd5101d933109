"""Measure every game, preset and size. Run as `python -m tools.measure_lengths > seeds/lengths.toml`."""

import statistics
from argparse import ArgumentParser
from collections.abc import Sequence
from random import Random

from engine.contract import AnyGame, Move
from engine.games import GAMES
from engine.plans import MOST_STEPS, objection, views_along
from seeds.lengths import Length
from tools.arguments import game_count


def one_game(game: AnyGame, players: int, planners: int, seed: str) -> tuple[int, float]:
    """Its moves, and its length in looks. People look in at random, choose as `easy` would, and never time out."""
    dice, state, moves, looks = Random(seed), game.start(players, seed), 0, 0.0
    plans: dict[int, list[tuple[Move, str]]] = {seat: [] for seat in dice.sample(range(players), planners)}
    while state.outcome is None:
        looks += dice.expovariate(players)
        seat = dice.randrange(players)
        while state.outcome is None and (state.turn == seat or plans.get(state.turn)):
            mover, view = state.turn, game.view(state, state.turn)
            if not plans.get(mover):
                move = game.easy(view, dice)
            elif objection(game, view, *plans[mover][0]):
                plans[mover].clear()
                continue
            else:
                move = plans[mover].pop(0)[0]
            state, events = game.apply(state, move)
            moves += 1
            for event in events:
                if event.audience in plans and event.audience != mover:
                    plans[event.audience].clear()
        while state.outcome is None and seat in plans and len(plans[seat]) < MOST_STEPS:
            view = views_along(game, game.view(state, seat), (move for move, _ in plans[seat]))[-1]
            if not game.moves(view):
                break
            move = game.easy(view, dice)
            plans[seat].append((move, game.effect(view, move)))
    return moves, looks


def measure(game: AnyGame, players: int, games: int) -> Length:
    alone, half, everyone = (
        [one_game(game, players, planners, f"length-{number}") for number in range(games)]
        for planners in (0, players // 2, players)
    )
    moves, looks = (statistics.quantiles(column, n=10) for column in zip(*alone, strict=True))
    planned = (round(statistics.median(taken for _, taken in played), 1) for played in (half, everyone))
    return Length(round(moves[4]), round(moves[8]), round(looks[4], 1), round(looks[8], 1), *planned)


def main(arguments: Sequence[str] | None = None) -> None:
    sections = {
        f"{name}.{preset}": kind.from_box(switches)
        for name, kind in GAMES.items()
        for preset, switches in kind.ways_to_play().items()
    }
    parser = ArgumentParser(prog="python -m tools.measure_lengths", description="Measure how long games take.")
    parser.add_argument("--games", type=game_count, default=400, help="for each figure; at least 2")
    parser.add_argument("--only", choices=sections, metavar="GAME.PRESET", help="one section, to add to the file")
    options = parser.parse_args(arguments)
    games = max(options.games, 2)
    if not options.only:
        print(f"# Written by tools/measure_lengths.py, from {games} games for each figure.")
        print(f"# players = [{', '.join(Length._fields)}]")
    for section in [options.only] if options.only else sections:
        game = sections[section]
        print(f"\n[{section}]")
        for players in game.seats:
            print(f"{players} = {list(measure(game, players, games))}", flush=True)


if __name__ == "__main__":
    main()
