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
ALMOST_FULL = 31 * EVERY_ITEM  # Added to a hand, it carries into the top bit of each count that is not 0.

Waiting = tuple[int, ...]  # The wishes of each waiting dog.


def packed(cards: Iterable[Card]) -> int:
    return sum(ONE[card] for card in cards)


def kinds(hand: int) -> int:
    """The set of items in a hand."""
    return (hand + ALMOST_FULL) >> 5 & EVERY_ITEM


def count(hand: int, item: int) -> int:
    return hand // item & 63


def size(hand: int) -> int:
    return hand * EVERY_ITEM >> 36 & 63  # The product adds up every count in the place of the last.


class Outlook(NamedTuple):
    matched: Waiting
    wanted: tuple[int, ...]  # What the nearest dogs lack: the items that a purposeful player asks for.
    completing: int  # The items that would each bring a match.
    useful: int  # How many of the items held some dog wishes for.


@lru_cache(maxsize=1 << 14)
def outlook(waiting: Waiting, held: int) -> Outlook:
    """Where a set of items stands with these dogs."""
    gaps = [wishes & ~held for wishes in waiting]
    fewest = min((gap.bit_count() for gap in gaps if gap), default=0)
    wanted = tuple(item for item in ITEMS if any(gap & item and gap.bit_count() == fewest for gap in gaps))
    return Outlook(
        tuple(wishes for wishes in waiting if not wishes & ~held),
        wanted or ITEMS,
        sum(wanted) if fewest == 1 else 0,
        sum(any(wishes & held & item for wishes in waiting) for item in ITEMS),
    )
