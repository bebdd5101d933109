"""How people with jobs play a slow game, as `bench/habits.py` found."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Habits(NamedTuple):
    """The waking hours that one of `lengths.toml`'s looks takes, for people who look in that often."""

    looks_a_day: int
    hours_per_look: float
    hours_per_look_if_all_plan: float


@cache
def usual_habits() -> Habits:
    return Habits(**tomllib.loads((files("seeds") / "habits.toml").read_text("utf-8")))
