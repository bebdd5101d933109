"""`medium` asks for what its nearest dogs lack, going by the last few answers, and blocks only an obvious danger."""

from collections.abc import Sequence
from random import Random

from engine.contract import Event, Move
from engine.diggity.hard.encoding import ONE, kinds, packed, summarise
from engine.diggity.ladder.memory import impressions
from engine.diggity.pieces import DiggityView, waiting
from engine.ladder import best_of

ASKS_REMEMBERED = 5  # Enough to recall its own last ask at a full table.
USELESS, REFUSED_LATELY, WORTH_A_TRY, BLOCKS, SURE_TO_GET = range(5)  # How an ask looks to it, the worst first.


def medium_move(view: DiggityView, history: Sequence[Event], moves: list[Move], dice: Random) -> Move:
    hands, dogs = impressions(view, history, ASKS_REMEMBERED), waiting(view.dogs)
    wanted = summarise(tuple(packed(dog.wishes) for dog in dogs), kinds(packed(view.hand))).wanted

    def appeal(move: Move) -> int:
        if move.what == "adopt":
            return SURE_TO_GET
        theirs, item = hands[int(move.choices[0])], move.choices[1]
        if item not in theirs.taken:
            if ONE[item] not in wanted:
                return USELESS
            return REFUSED_LATELY if item in theirs.lacked else WORTH_A_TRY
        if item == hands[view.me].asked_for:  # It would only be snatched back again.
            return REFUSED_LATELY
        if ONE[item] in wanted:
            return SURE_TO_GET
        is_danger = any(item in dog.wishes and len(dog.lacking(theirs.taken)) == 1 for dog in dogs)
        return BLOCKS if is_danger else USELESS

    return best_of(moves, appeal, dice)
