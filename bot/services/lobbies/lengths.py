"""How long a table's game is likely to take, from `seeds/lengths.toml`."""

from collections.abc import Collection
from typing import NamedTuple

from db.table_facts import Table
from engine.clock import HOUR, Pace
from engine.games import GAMES
from seeds.habits import usual_habits
from seeds.lengths import Length, is_measured, measured

LIVE_MOVE = 15.0
WAKING_DAY = 16 * HOUR
LOOKS_IN_EVERY = {Pace.DAY: HOUR, Pace.RELAXED: WAKING_DAY / 2}  # Of waking time.
USUAL_SIZE = 4


class Estimate(NamedTuple):
    """Medians, in waking seconds."""

    players: int
    usual: float
    with_plans: float | None = None  # None if the game is played in one sitting.
    between_looks: float = 0  # What that assumes of each player.
    shorter_preset: str | None = None
    fits_a_day: str | None = None  # A preset that does at the day pace, if the table as it stands does not.


def length_of(game: str, switches: Collection[str], players: int) -> Length:
    """That of the preset that is most like these switches."""
    presets = GAMES[game].presets
    return measured(game, min(presets, key=lambda name: len(set(presets[name]) ^ set(switches))), players)


def long_game(game: str, switches: Collection[str], players: int) -> int:
    """The moves within which nine games in ten end."""
    return length_of(game, switches, players).long_moves if is_measured(game) else GAMES[game].long_game_turns


def shortest_preset(game: str, players: int) -> str:
    presets = GAMES[game].presets
    return min(presets, key=lambda name: long_game(game, presets[name], players))


def rules_for_a_day(game: str) -> str:
    """The preset that Through the day starts from."""
    return shortest_preset(game, GAMES[game].nearest_size(USUAL_SIZE))


def wait_for_a_move(table: Table) -> float:
    """In a slow game, from someone who has no plan."""
    usual = usual_habits().hours_per_look * HOUR if table.pace is Pace.DAY else LOOKS_IN_EVERY[table.pace]
    return min(usual, table.turn_time + (table.reserve or 0))


def estimate(table: Table) -> Estimate | None:
    """Until a second player comes, a lobby with no fixed size is taken to be for four."""
    if not is_measured(table.game):
        return None
    expected = len(table.players) if len(table.players) > 1 else USUAL_SIZE
    players = GAMES[table.game].nearest_size(table.seats or expected)
    computers = len(table.players) - len(table.people)
    people = players - computers
    share, own = people / players, length_of(table.game, table.switches, players)
    presets = {name: measured(table.game, name, players) for name in GAMES[table.game].presets}
    shortest = shortest_preset(table.game, players)
    shorter = shortest if presets[shortest].moves < 0.8 * own.moves else None
    if not table.pace.is_slow or people == 1:
        return Estimate(players, own.moves * share * min(LIVE_MOVE, table.turn_time), shorter_preset=shorter)
    between_looks = min(LOOKS_IN_EVERY[table.pace], table.turn_time)
    look = share * between_looks
    is_too_long = table.pace is Pace.DAY and own.looks_if_half_plan * look > WAKING_DAY
    fits = shorter if is_too_long and presets[shortest].looks_if_half_plan * look <= WAKING_DAY else None
    return Estimate(players, own.looks * look, own.looks_if_all_plan * look, between_looks, shorter, fits)
