"""`medium` asks for what its nearest dogs lack, going by the last few answers, and blocks only an obvious danger."""

from collections.abc import Sequence
from random import Random

from engine.contract import Event, Move
from engine.diggity.hard.encoding import ONE, kinds, packed, summarise
from engine.diggity.ladder.memory import impressions
from engine.diggity.pieces import DiggityView, waiting
from engine.ladder import best_of

ASKS_REMEMBERED = 3


def medium_move(view: DiggityView, history: Sequence[Event], moves: list[Move], dice: Random) -> Move:
    hands, dogs = impressions(view, history, ASKS_REMEMBERED), waiting(view.dogs)
    wanted = summarise(tuple(packed(dog.wishes) for dog in dogs), kinds(packed(view.hand))).wanted

    def appeal(move: Move) -> float:
        if move.what == "adopt":
            return 0
        theirs, item = hands[int(move.choices[0])], move.choices[1]
        if ONE[item] in wanted:
            if item in theirs.taken:
                return 4
            return 1 if item in theirs.lacked else 2
        all_but_adopted = [dog for dog in dogs if len(dog.lacking(theirs.taken)) == 1]
        blocks = item in theirs.taken and any(item in dog.wishes for dog in all_but_adopted)
        return 3 if blocks else 0

    return best_of(moves, appeal, dice)
