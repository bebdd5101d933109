"""`gentle` thinks only of its own pet. When it can do nothing for that one, it is kind to the others."""

from random import Random

from engine.contract import Move
from engine.ladder import best_of
from engine.mascotas.cards import legal_moves, result_of
from engine.mascotas.hard.encoding import NEEDS, PETS, PROGRESS, packed
from engine.mascotas.pieces import MascotasView, Rules

KINDNESS = 0.01  # So little that it only chooses among the moves that are best for its own pet.
READY = 100


def gentle_move(rules: Rules, view: MascotasView, dice: Random) -> Move:
    mine = PETS.index(view.target)

    def appeal(move: Move) -> float:
        pets = packed(result_of(rules, view.pets, move).pets)
        own = PROGRESS[pets[mine]] if NEEDS[pets[mine]] else READY
        return own + KINDNESS * sum(PROGRESS[pet] for pet in pets)

    return best_of(legal_moves(rules, view), appeal, dice)
