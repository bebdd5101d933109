"""A seat's expected share of the win as its turn begins, for where a playout stops."""

from math import exp, sqrt
from operator import mul

from engine.contract import Seat
from engine.diggity.sketch import Waiting, kinds, outlook, size

# Log-odds with two seats and with more, in the order of `signs`. docs/computers.md says how they were fitted.
WEIGHTS = {
    "base": (1.20, 0.20),
    "dogs waiting": (0.28, -0.12),
    "lead over the best rival": (1.29, 1.56),
    "lead over the average rival": (1.29, 0.87),
    "my cards": (0.16, -0.05),
    "my cards, while many dogs wait": (-0.20, 0.34),
    "my useful items": (0.96, 0.56),
    "items that would bring me a match": (-0.39, 0.11),
    "a rival holds one of those": (2.59, 0.75),
    "a rival has shown one of those": (0.15, 1.00),
    "rivals' cards": (-0.37, -0.23),
    "rivals' cards, while many dogs wait": (0.15, -0.07),
    "rivals' useful items": (-0.23, 0.07),
    "items that would bring rivals a match": (-0.42, -0.48),
    "the share of those that I hold": (-1.04, -0.08),
    "the best rival's useful items": (-0.23, -0.37),
    "the tug-of-war draw would be mine": (1.73, 0.07),
}
DUEL, CROWD = zip(*WEIGHTS.values(), strict=True)


def chance(me: Seat, waiting: Waiting, scores: list[int], hands: list[int], shown: list[int], tugs_left: int) -> float:
    best = max(scores)
    if not waiting:
        return (scores[me] == best) / scores.count(best)
    if scores[me] + len(waiting) < best:
        return 0
    weights = DUEL if len(hands) == 2 else CROWD
    log_odds = sum(map(mul, weights, signs(me, waiting, scores, hands, shown, tugs_left)))
    return 1 / (1 + exp(-log_odds / sqrt(len(waiting))))  # An edge counts for more as the dogs run out.


def signs(
    me: Seat, waiting: Waiting, scores: list[int], hands: list[int], shown: list[int], tugs_left: int
) -> tuple[float, ...]:
    held, left, rivals = kinds(hands[me]), len(waiting), len(hands) - 1
    mine = outlook(waiting, held)
    their_hands = their_shown = useful = completing = 0
    exposed, leader = 0.0, (0, 0)
    for seat, hand in enumerate(hands):
        if seat != me:
            theirs = outlook(waiting, kinds(hand))
            their_hands += hand
            their_shown += shown[seat]
            useful += theirs.useful
            leader = max(leader, (scores[seat], theirs.useful))
            if theirs.completing:
                completing += theirs.completing.bit_count()
                exposed += (theirs.completing & held).bit_count() / theirs.completing.bit_count()
    my_cards, their_cards = size(hands[me]), size(their_hands) / rivals
    return (
        1,
        left,
        scores[me] - leader[0],
        scores[me] - (sum(scores) - scores[me]) / rivals,
        my_cards,
        my_cards * left / 7,
        mine.useful,
        mine.completing.bit_count(),
        mine.completing & kinds(their_hands) > 0,
        mine.completing & kinds(their_shown) > 0,
        their_cards,
        their_cards * left / 7,
        useful / rivals,
        completing / rivals,
        exposed / rivals,
        leader[1],
        tugs_left % 2,
    )
