"""A seat's expected share of the win as its turn begins, for where a playout stops: a logistic model."""

from collections.abc import Sequence
from importlib.resources import files
from math import exp, sqrt
from operator import mul

from engine.contract import Seat
from engine.diggity.hard.encoding import Waiting, kinds, size, summarise
from engine.weights import read_weights

DOGS = 7


def settled_share(me: Seat, waiting: Waiting, scores: list[int]) -> float | None:
    """The seat's share of the win if the game is over or it cannot catch up, and otherwise None."""
    best = max(scores)
    if not waiting:
        return 1 / scores.count(best) if scores[me] == best else 0
    return 0 if scores[me] + len(waiting) < best else None


def expected_share(weights: Sequence[float], position: dict[str, float]) -> float:
    log_odds = sum(map(mul, weights, position.values())) / damping(position)
    return 1 / (1 + exp(-log_odds))


def damping(position: dict[str, float]) -> float:
    """What the log-odds are divided by. An edge counts for more as the dogs run out."""
    return sqrt(position["dogs waiting"])


def features(
    me: Seat, waiting: Waiting, scores: list[int], hands: list[int], shown: list[int], tugs_left: int
) -> dict[str, float]:
    """Each name has a weight in `weights.toml`. Those about rivals are averages unless they say otherwise."""
    held, dogs_left, rivals = kinds(hands[me]), len(waiting), len(hands) - 1
    mine = summarise(waiting, held)
    their_hands = their_shown = their_useful = their_completing = 0
    share_i_hold = 0.0
    leader_score = leader_useful = 0
    for seat, hand in enumerate(hands):
        if seat == me:
            continue
        _, _, completing, useful = summarise(waiting, kinds(hand))
        their_hands += hand
        their_shown += shown[seat]
        their_useful += useful
        score = scores[seat]
        if score > leader_score or (score == leader_score and useful > leader_useful):
            leader_score, leader_useful = score, useful
        if completing:
            their_completing += completing.bit_count()
            share_i_hold += (completing & held).bit_count() / completing.bit_count()
    my_cards, their_cards = size(hands[me]), size(their_hands) / rivals
    return {
        "base": 1,
        "dogs waiting": dogs_left,
        "lead over the best rival": scores[me] - leader_score,
        "lead over the average rival": scores[me] - (sum(scores) - scores[me]) / rivals,
        "my cards": my_cards,
        "my cards, while many dogs wait": my_cards * dogs_left / DOGS,
        "my useful items": mine.useful,
        "items that would bring me a match": mine.completing.bit_count(),
        "a rival holds an item that would bring me a match": 1 if mine.completing & kinds(their_hands) else 0,
        "a rival has shown an item that would bring me a match": 1 if mine.completing & kinds(their_shown) else 0,
        "rivals' cards": their_cards,
        "rivals' cards, while many dogs wait": their_cards * dogs_left / DOGS,
        "rivals' useful items": their_useful / rivals,
        "items that would bring rivals a match": their_completing / rivals,
        "my share of the items that would bring rivals a match": share_i_hold / rivals,
        "the best rival's useful items": leader_useful,
        "the tug-of-war draw would be mine": tugs_left % 2,
    }


# Every position gives the same names in the same order, so an empty one will do.
FEATURES = tuple(features(me=0, waiting=(), scores=[0, 0], hands=[0, 0], shown=[0, 0], tugs_left=0))
WEIGHTS = read_weights(files("engine.diggity.hard") / "weights.toml", FEATURES)
