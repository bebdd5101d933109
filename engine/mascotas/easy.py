"""The `easy` yardstick. It never changes, so that figures stay comparable."""

from functools import cache
from random import Random

from engine.contract import Move
from engine.ladder import best_of
from engine.mascotas.cards import legal_moves, result_of
from engine.mascotas.pieces import MascotasView, Pet, Pets, Rules, pet_named


def easy_move(rules: Rules, view: MascotasView, dice: Random) -> Move:
    def appeal(move: Move) -> float:
        return _score(result_of(rules, view.pets, move).pets, view.target)

    return best_of(legal_moves(rules, view), appeal, dice)


def _score(pets: Pets, target: str) -> float:
    mine = pet_named(pets, target)
    best_other = max(_progress(pet) for pet in pets if pet is not mine)
    ready_bonus = 100 if mine.ready else 0
    return _progress(mine) - best_other / 2 + ready_bonus


@cache  # A pet can be in only a few hundred states.
def _progress(pet: Pet) -> float:
    return len(pet.cares) + len(pet.shields) / 2 - len(pet.troubles)
