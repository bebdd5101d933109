"""The weights of a `hard` player's evaluation, and the TOML file that lists them by feature name."""

import tomllib
from collections.abc import Sequence
from importlib.resources.abc import Traversable
from math import isfinite
from typing import NamedTuple


class Weights(NamedTuple):
    """Log-odds in the order of the game's `FEATURES`, so that a playout need not look any name up."""

    two_seats: tuple[float, ...]
    more_seats: tuple[float, ...]

    def for_table(self, seats: int) -> tuple[float, ...]:
        return self.two_seats if seats == 2 else self.more_seats


class WeightsError(ValueError):
    """A weights file does not fit the features. The message names the file and the place."""


def read_weights(file: Traversable, features: Sequence[str]) -> Weights:
    """The file may list the features in any order, but must have them all and no others."""
    try:
        sections = tomllib.loads(file.read_text(encoding="utf-8"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise WeightsError(f"{file} is not valid TOML: {error}.") from None
    columns = []
    for section in Weights._fields:
        by_name = sections.get(section)
        if not isinstance(by_name, dict):
            raise WeightsError(f"{file} has no [{section}] section.")
        for name, weight in by_name.items():
            if name not in features:
                raise WeightsError(f"{file}: [{section}] has {name!r}, which is not a feature.")
            if type(weight) not in (int, float) or not isfinite(weight):
                raise WeightsError(f"{file}: [{section}] needs a finite number for {name!r}.")
        for name in features:
            if name not in by_name:
                raise WeightsError(f"{file}: [{section}] lacks {name!r}.")
        columns.append(tuple(float(by_name[name]) for name in features))
    return Weights(*columns)


def weights_toml(weights: Weights, features: Sequence[str]) -> str:
    """What `read_weights` reads, rounded to two decimals."""
    sections = []
    for section, column in weights._asdict().items():
        lines = [f'"{name}" = {weight:z.2f}\n' for name, weight in zip(features, column, strict=True)]
        sections.append(f"[{section}]\n" + "".join(lines))
    return "\n".join(sections)
