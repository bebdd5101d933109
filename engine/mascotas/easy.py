"""The `easy` yardstick. It never changes, so that figures stay comparable."""

from functools import cache
from random import Random

from engine.contract import Move
from engine.mascotas.cards import legal_moves, result_of
from engine.mascotas.pieces import TROUBLES, MascotasView, Pet, Pets, Rules, pet_named


def easy_move(rules: Rules, view: MascotasView, dice: Random) -> Move:
    scores = {move: _score(result_of(rules, view.pets, move).pets, view.target) for move in legal_moves(rules, view)}
    best = max(scores.values())
    return dice.choice([move for move, score in scores.items() if score == best])


def _score(pets: Pets, target: str) -> float:
    mine = pet_named(pets, target)
    best_other = max(_progress(pet) for pet in pets if pet is not mine)
    ready_bonus = 100 if mine.ready else 0
    return _progress(mine) - best_other / 2 + ready_bonus


@cache  # A pet can be in only a few hundred states.
def _progress(pet: Pet) -> float:
    return len(pet.cares) + sum(-1 if card in TROUBLES else 0.5 for card in pet.states)
