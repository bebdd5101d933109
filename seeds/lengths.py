"""How long games take, as `tools/measure_lengths.py` found."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Length(NamedTuple):
    """Looks are the game's length in the time between two looks by one player: hours, if they look in hourly."""

    moves: int
    long_moves: int  # Nine games in ten take no more.
    looks: float
    long_looks: float
    looks_if_half_plan: float
    looks_if_all_plan: float


@cache
def _all() -> dict[str, dict[str, dict[str, list[float]]]]:
    return tomllib.loads((files("seeds") / "lengths.toml").read_text("utf-8"))


def is_measured(game: str) -> bool:
    return game in _all()


def measured(game: str, preset: str, players: int) -> Length:
    moves, long_moves, *looks = _all()[game][preset][str(players)]
    return Length(int(moves), int(long_moves), *looks)
