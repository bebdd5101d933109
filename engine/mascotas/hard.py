"""The `hard` player: a sure win if there is one, and otherwise a search over deals that fit what it knows."""

from collections.abc import Sequence
from random import Random

from engine.contract import Event, Move
from engine.mascotas.cards import legal_moves
from engine.mascotas.deals import Dealer
from engine.mascotas.foresight import wins
from engine.mascotas.pieces import MascotasView, Rules
from engine.mascotas.playout import Playouts
from engine.players import search

TURNS_SEARCHED = 500  # A playout takes one for each seat.


def hard_move(rules: Rules, view: MascotasView, history: Sequence[Event], dice: Random) -> Move:
    moves = legal_moves(rules, view)
    for move in moves:
        if wins(rules, view, move):
            return move
    dealer = Dealer(rules, view, history, dice)
    return search(moves, dealer.deal, Playouts(rules, view).run, TURNS_SEARCHED // len(view.hands))
