"""How each game's weights are fitted: the games that are played, and what the model learns from them."""

from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

from engine.diggity.hard import evaluation as diggity_evaluation
from engine.mascotas.hard import evaluation as mascotas_evaluation
from tools.training import diggity, mascotas
from tools.training.regression import Floats


class Trainer(NamedTuple):
    evaluation: ModuleType  # Holds the game's `FEATURES`, and the `WEIGHTS` that its player uses.
    fit: Callable[[int, int, str], Floats]  # From the seats, the number of games and a seed, to one column of weights.
    games: int  # For each column, by default.


TRAINERS = {
    "mascotas": Trainer(mascotas_evaluation, mascotas.fit, games=15_000),
    "diggity-dogs": Trainer(diggity_evaluation, diggity.fit, games=64_000),
}
