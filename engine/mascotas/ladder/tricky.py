"""`tricky` searches as `hard` does, but briefly, on recent clues alone, and minds its own pet more than a rival's."""

from collections.abc import Sequence
from random import Random

from engine.contract import Event, Move
from engine.mascotas.cards import legal_moves
from engine.mascotas.foresight import sure_win
from engine.mascotas.hard.evaluation import FEATURES
from engine.mascotas.hard.playout import Playouts
from engine.mascotas.hard.sampling import Sampler
from engine.mascotas.ladder.memory import remembered
from engine.mascotas.pieces import MascotasView, Rules
from engine.players import search

MOVES_REMEMBERED = 8
PLAYOUTS = 450
# Its own rules of thumb, in log-odds, so that refitting `hard` does not move it.
HUNCHES = dict.fromkeys(FEATURES, 0.0) | {
    "base": 0.6,
    "my pet is near, counting my hand": 1.0,
    "what a swap would gain": 0.8,
    "a rival shares my near pet": -1.2,
    "the leading rival is near": -0.5,
    "a Scientist for a near leader": 0.4,
}


def tricky_move(rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
    view, recent = remembered(view, history, MOVES_REMEMBERED)
    moves = legal_moves(rules, view)
    if move := sure_win(rules, view, moves):
        return move
    sampler = Sampler(rules, view, history, dice, forgotten=len(history) - len(recent))
    playouts = Playouts(rules, view, [HUNCHES[name] for name in FEATURES])
    return search(moves, sampler.deal, playouts.run, PLAYOUTS)
