"""Games between computers, on every core."""

import json as jsonlib
import secrets
import statistics
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import rich
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.settings import SetupError
from engine.games import GAMES, save_rules
from engine.players import PLAYERS
from engine.simulation import interval, play, shares

MOST_GAMES = 1_000_000


def simulate(
    game: str,
    *,
    players: str = "easy,easy",
    games: int = 1000,
    seed: str | None = None,
    rules: str = "standard",
    json: bool = False,
) -> None:
    """Play many games between computers, who rotate through the seats.

    Args:
        game: A game, such as mascotas or diggity-dogs.
        players: One of random, gentle, easy, medium, tricky or hard for each seat, with commas between.
        games: How many games to play.
        seed: Any text. The same seed gives the same games.
        rules: A preset: standard; for Mascotas also beginner, quick or tense; for Diggity Dogs also short.
        json: Print JSON for scripts.
    """
    kind = GAMES[_known(game, GAMES, "game")]
    lineup = [name.strip() for name in players.split(",")]
    for name in lineup:
        _known(name, PLAYERS, "player")
    if len(lineup) not in kind.seats:
        raise SetupError(
            f"{game} takes {kind.seats[0]} to {kind.seats[-1]} players, and --players names {len(lineup)}."
        )
    if not 1 <= games <= MOST_GAMES:
        raise SetupError(f"--games must be from 1 to {MOST_GAMES:,}.")
    setup = save_rules(kind.from_box(kind.presets[_known(rules, kind.presets, f"{game} preset")]))
    one_game = partial(play, game, setup, lineup, seed or secrets.token_hex(8))
    console = Console(stderr=True)
    with ProcessPoolExecutor() as pool:
        pending = pool.map(one_game, range(games), chunksize=games // 200 + 1)
        played = list(
            track(pending, "Playing", games, console=console, transient=True, disable=not console.is_terminal)
        )
    mean_turns = statistics.fmean(one.turns for one in played)
    by_player = shares([one.winning_players for one in played], len(lineup))
    by_seat = shares([one.winning_seats for one in played], len(lineup))
    if json:
        tally = {"games": games, "mean_turns": mean_turns, "wins_by_player": by_player, "wins_by_seat": by_seat}
        print(jsonlib.dumps({**tally, "intervals_by_player": [interval(share, games) for share in by_player]}))
        return
    grid = Table("player", "wins", "95 % interval", "seat", "wins", box=None)
    for seat, (name, share) in enumerate(zip(lineup, by_player, strict=True)):
        low, high = interval(share, games)
        grid.add_row(name, f"{share:.1%}", f"{low:.1%} to {high:.1%}", str(seat + 1), f"{by_seat[seat]:.1%}")
    spread = statistics.pstdev(one.turns for one in played)
    shared = sum(len(one.winning_seats) > 1 for one in played)
    print(f"{games:,} games of {mean_turns:.1f} turns (standard deviation {spread:.1f}); {shared / games:.0%} shared.")
    rich.print(grid)


def _known(name: str, among: Collection[str], what: str) -> str:
    if name not in among:
        raise SetupError(f"There is no {what} called {name!r}. Choose from: {', '.join(among)}.")
    return name
