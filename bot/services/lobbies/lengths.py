"""How long a table's game is likely to take, from `seeds/lengths.toml` and `seeds/habits.toml`."""

from collections.abc import Collection
from typing import NamedTuple

from db.table_facts import Table
from engine.clock import HOUR, Pace, Timing
from engine.games import GAMES
from seeds.habits import Habits, usual_habits
from seeds.lengths import Length, is_measured, measured

PRINTED = "standard"  # The preset that every game has.
LIVE_MOVE = 15.0
RELAXED_HABITS = Habits(looks_a_day=2, hours_per_look=8, hours_per_look_if_all_plan=8)  # Morning and evening.
USUAL_SIZE = 4
MUCH_SHORTER = 0.8


class Estimate(NamedTuple):
    """Medians, in waking seconds."""

    players: int
    usual: float
    with_plans: float | None = None  # None if the game is played in one sitting.
    looks_a_day: int = 0  # What that assumes of each player.
    shorter_preset: str | None = None


def length_of(game: str, switches: Collection[str], players: int) -> Length:
    """That of the preset that is most like these switches."""
    presets = GAMES[game].ways_to_play()
    return measured(game, min(presets, key=lambda name: len(set(presets[name]) ^ set(switches))), players)


def long_game(game: str, switches: Collection[str], players: int) -> int:
    """The moves within which nine games in ten end."""
    return length_of(game, switches, players).long_moves if is_measured(game) else GAMES[game].long_game_turns


def shortest_preset(game: str, players: int) -> str:
    presets = GAMES[game].ways_to_play()
    return min(presets, key=lambda name: long_game(game, presets[name], players))


def told_alike(game: str, preset: str, switches: Collection[str]) -> str:
    """The preset that plays as that one does, and tells players only what these switches do. Failing that, itself."""
    presets = GAMES[game].presets
    wanted = {*presets[preset], *(switch for switch in switches if switch in GAMES[game].telling_switches)}
    return preset if wanted == set(presets[preset]) else next((n for n in presets if set(presets[n]) == wanted), preset)


def rules_for_a_day(game: str) -> str:
    """The preset that Through the day starts from."""
    return shortest_preset(game, GAMES[game].nearest_size(USUAL_SIZE))


def has_house_rule_for_a_day(table: Table) -> bool:
    """Whether it is played through the day, on that pace's own rules in place of the printed ones."""
    game, preset = GAMES[table.game], rules_for_a_day(table.game)
    switches = set(table.switches) - {*game.blank_slots, *game.telling_switches}
    return table.pace is Pace.DAY and preset != PRINTED and switches == set(game.presets[preset])


def could_fit_a_day(table: Table) -> bool:
    """Whether it is played through the day, and that pace's own rules would make it much shorter."""
    if table.pace is not Pace.DAY or not is_measured(table.game):
        return False
    players = _expected_players(table)
    for_a_day = measured(table.game, rules_for_a_day(table.game), players)
    is_slow = players - _computers(table) > 1
    return is_slow and for_a_day.moves < MUCH_SHORTER * length_of(table.game, table.switches, players).moves


def wait_for_a_move(table: Table) -> float:
    """In a slow game, from someone who has no plan."""
    return _wait(table.timing, _habits(table.pace).hours_per_look)


def estimate(table: Table) -> Estimate | None:
    return _estimate(table.game, table.switches, table.timing, _expected_players(table), _computers(table))


def usual_estimate(game: str, preset: str, pace: Pace, players: int) -> Estimate | None:
    """Before there is a table."""
    return _estimate(game, GAMES[game].presets[preset], Timing.of(pace), GAMES[game].nearest_size(players), 0)


def _expected_players(table: Table) -> int:
    """Until a second player comes, a lobby with no fixed size is taken to be for four."""
    expected = len(table.players) if len(table.players) > 1 else USUAL_SIZE
    return GAMES[table.game].nearest_size(table.seats or expected)


def _computers(table: Table) -> int:
    return len(table.players) - len(table.people)


def _habits(pace: Pace) -> Habits:
    return usual_habits() if pace is Pace.DAY else RELAXED_HABITS


def _wait(timing: Timing, hours: float) -> float:
    """The clock cuts a longer one short."""
    return min(hours * HOUR, timing.turn_time + (timing.reserve or 0))


def _estimate(game: str, switches: Collection[str], timing: Timing, players: int, computers: int) -> Estimate | None:
    if not is_measured(game):
        return None
    people = players - computers
    share, own = people / players, length_of(game, switches, players)
    shortest = shortest_preset(game, players)
    is_much_shorter = measured(game, shortest, players).moves < MUCH_SHORTER * own.moves
    shorter = told_alike(game, shortest, switches) if is_much_shorter else None
    if not timing.pace.is_slow or people == 1:
        return Estimate(players, own.moves * share * min(LIVE_MOVE, timing.turn_time), shorter_preset=shorter)
    habits = _habits(timing.pace)
    usual = own.looks * share * _wait(timing, habits.hours_per_look)
    with_plans = own.looks_if_all_plan * share * _wait(timing, habits.hours_per_look_if_all_plan)
    return Estimate(players, usual, with_plans, habits.looks_a_day, shorter)
