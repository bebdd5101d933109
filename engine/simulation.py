"""Whole games between computer players, and their tally."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from engine.chance import derived, dice
from engine.contract import Event, Seat, visible_to
from engine.games import load_game
from engine.players import PLAYERS


@dataclass(frozen=True, slots=True)
class SimulatedGame:
    turns: int
    winning_seats: tuple[Seat, ...]
    winning_players: tuple[int, ...]


def play(name: str, rules: str, players: Sequence[str], seed: str, number: int) -> SimulatedGame:
    """Play one game of a series. The players move up one seat with each game."""
    game, count, seed = load_game(name, rules), len(players), derived(seed, f"game-{number}")
    seated = [(seat - number) % count for seat in range(count)]
    state, chance = game.start(count, seed), dice(seed, "players")
    histories: list[list[Event]] = [[] for _ in players]
    happened: list[Event] = []
    told = [0] * count  # How much of what has happened each seat's history covers.
    while state.outcome is None:
        seat = state.turn
        histories[seat] += visible_to(seat, happened[told[seat] :])
        told[seat] = len(happened)
        player = PLAYERS[players[seated[seat]]]
        state, events = game.apply(state, player(game, game.view(state, seat), histories[seat], chance))
        happened += events
    return SimulatedGame(state.turns, state.outcome.winners, tuple(seated[seat] for seat in state.outcome.winners))


def shares(winners: Sequence[tuple[int, ...]], count: int) -> list[float]:
    """Each one's share of the games, with shared wins split."""
    return [sum(1 / len(won) for won in winners if index in won) / len(winners) for index in range(count)]


def interval(share: float, games: int) -> tuple[float, float]:
    """The 95 % Wilson interval. Split wins vary less than whole ones, so it errs on the wide side."""
    z = 1.96
    middle = share + z * z / (2 * games)
    half = z * sqrt(max(share * (1 - share), 0) / games + z * z / (4 * games**2))
    return (middle - half) / (1 + z * z / games), (middle + half) / (1 + z * z / games)
