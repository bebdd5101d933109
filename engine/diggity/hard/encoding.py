"""A hand as one integer, and what it means for the waiting dogs. Playouts need the speed.

Each item has a six-bit count. A set of items is a hand with at most one of each.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.contract import Card

ONE = {
    item: 1 << 6 * place for place, item in enumerate(("bed", "bone", "ball", "bowl", "teddy", "carrot", "icecream"))
}
ITEMS = tuple(ONE.values())
EVERY_ITEM = sum(ITEMS)
COUNT_MASK = 63
TOP_BITS = 32 * EVERY_ITEM
ALMOST_FULL = 31 * EVERY_ITEM  # Added to a hand, it carries into the top bit of each count that is not 0.

Waiting = tuple[int, ...]  # The wishes of each waiting dog.


def packed(cards: Iterable[Card]) -> int:
    return sum(ONE[card] for card in cards)


def unpacked(hand: int) -> list[int]:
    """Each card of a hand, in the order of `ITEMS`."""
    cards = []
    for item in ITEMS:
        cards += [item] * (hand // item & COUNT_MASK)  # `count`, inlined: every sampled deal comes here.
    return cards


def kinds(hand: int) -> int:
    """The set of items in a hand."""
    return (hand + ALMOST_FULL) >> 5 & EVERY_ITEM


def count(hand: int, item: int) -> int:
    return hand // item & COUNT_MASK


def size(hand: int) -> int:
    return hand * EVERY_ITEM >> 36 & COUNT_MASK  # The product adds up every count in the place of the last.


def within(part: int, whole: int) -> bool:
    """Whether the whole has every card of the part. A count that falls short borrows its top bit."""
    return (whole + TOP_BITS - part) & TOP_BITS == TOP_BITS


class HandSummary(NamedTuple):
    matched: Waiting  # The dogs that it could adopt now.
    wanted: tuple[int, ...]  # What the nearest dogs lack: the items that `easy` asks for.
    completing: int  # The items that would each bring a match.
    useful: int  # How many of the items held some dog wishes for.


@lru_cache(maxsize=1 << 14)
def summarise(waiting: Waiting, held: int) -> HandSummary:
    """Where a set of items stands with these dogs."""
    matched, gaps, wished_for = [], [], 0
    for wishes in waiting:
        wished_for |= wishes
        if gap := wishes & ~held:
            gaps.append(gap)
        else:
            matched.append(wishes)
    smallest_gap = min(map(int.bit_count, gaps), default=0)
    nearest_dogs_lack = 0
    for gap in gaps:
        if gap.bit_count() == smallest_gap:
            nearest_dogs_lack |= gap
    wanted = tuple(item for item in ITEMS if item & nearest_dogs_lack)
    return HandSummary(
        matched=tuple(matched),
        wanted=wanted or ITEMS,
        completing=nearest_dogs_lack if smallest_gap == 1 else 0,
        useful=(held & wished_for).bit_count(),
    )
