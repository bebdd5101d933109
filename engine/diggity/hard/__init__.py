"""The `hard` player: a search over deals that fit what it has seen and heard."""

from collections.abc import Sequence
from random import Random

from engine.coach import Trials
from engine.contract import Event, Move
from engine.diggity.hard import evaluation
from engine.diggity.hard.playout import Playouts
from engine.diggity.hard.sampling import Sampler
from engine.diggity.pieces import DiggityView, Rules
from engine.players import search

PLAYOUTS = 1800


def hard_move(rules: Rules, view: DiggityView, history: Sequence[Event], moves: list[Move], dice: Random) -> Move:
    return search(moves, *trials(rules, view, history, dice), PLAYOUTS)


def trials(rules: Rules, view: DiggityView, history: Sequence[Event], dice: Random) -> Trials:
    playouts = Playouts(rules, view, evaluation.WEIGHTS.for_table(len(view.hands)))
    return Trials(Sampler(rules, view, history, dice).deal, playouts.run)
