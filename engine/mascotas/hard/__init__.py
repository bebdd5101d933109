"""The `hard` player: a sure win if there is one, and otherwise a search over deals that fit what it knows."""

from collections.abc import Sequence
from random import Random

from engine.coach import Trials
from engine.contract import Event, Move
from engine.mascotas.cards import legal_moves
from engine.mascotas.foresight import sure_win
from engine.mascotas.hard import evaluation
from engine.mascotas.hard.playout import Playouts
from engine.mascotas.hard.sampling import Sampler
from engine.mascotas.pieces import MascotasView, Rules
from engine.players import search

TURNS_SEARCHED = 3600  # A playout takes one for each seat.
MOST_SEATS_COUNTED = 4  # Beyond this, too few playouts would be left to tell the moves apart.


def hard_move(rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
    moves = legal_moves(rules, view)
    if move := sure_win(rules, view, moves):
        return move
    budget = TURNS_SEARCHED // min(len(view.hands), MOST_SEATS_COUNTED)
    return search(moves, *trials(rules, view, history, dice), budget)


def trials(rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random) -> Trials:
    playouts = Playouts(rules, view, evaluation.WEIGHTS.for_table(len(view.hands)))
    return Trials(Sampler(rules, view, history, dice).deal, playouts.run)
