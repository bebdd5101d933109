"""The `hard` player: a search over deals that fit what it has seen and heard."""

from collections.abc import Sequence
from random import Random

from engine.contract import Event, Move
from engine.diggity.deals import Dealer
from engine.diggity.pieces import DiggityView, Rules
from engine.diggity.playout import Opening
from engine.players import search

PLAYOUTS = 1800


def hard_move(rules: Rules, view: DiggityView, history: Sequence[Event], moves: list[Move], dice: Random) -> Move:
    return search(moves, Dealer(rules, view, history, dice).deal, Opening(rules, view).run, PLAYOUTS)
