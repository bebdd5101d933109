"""`gentle` sets its heart on one dog, however near another is, and asks without recalling any answer."""

from random import Random

from engine.contract import Move
from engine.diggity.pieces import DiggityView, Dog, waiting
from engine.ladder import best_of


def gentle_move(view: DiggityView, moves: list[Move], dice: Random) -> Move:
    dog = favourite(view)
    longed_for = (dog.name, *dog.lacking(view.hand))
    return best_of(moves, lambda move: move.choices[-1] in longed_for, dice)


def favourite(view: DiggityView) -> Dog:
    """It stays the same until that dog has a home. Each seat begins with a different one."""
    return waiting(view.dogs[view.me :] + view.dogs[: view.me])[0]
