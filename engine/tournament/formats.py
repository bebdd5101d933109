"""How many tables and rounds a field needs, and who sits where when scores play no part."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from math import ceil

from engine.tournament.results import Finish, Result

Seating = list[tuple[int, ...]]


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"
    SWISS_CUT = "swiss-cut"

    @property
    def is_swiss(self) -> bool:
        return self in (Format.SWISS, Format.SWISS_CUT)


def table_sizes(players: int, size: int) -> list[int]:
    """As even as possible, and never above `size`. A table of one, a bye, is left only at tables of two."""
    tables = ceil(players / size)
    smaller, left_over = divmod(players, tables)
    return [smaller + 1] * left_over + [smaller] * (tables - left_over)


def knockout_rounds(players: int, size: int) -> int:
    return 0 if players <= 1 else 1 + knockout_rounds(ceil(players / size), size)


def swiss_rounds(players: int, size: int) -> int:
    """Enough for one player to stay unbeaten alone. Larger tables get one more, since they are luckier."""
    rounds = knockout_rounds(players, size)
    if size > 2:
        rounds += 1
    return max(rounds, 3)


def round_robin_rounds(players: int) -> int:
    return players if players % 2 else players - 1


def round_robin(players: Sequence[int], number: int) -> Seating:
    """Round `number` of the circle method: one player stays put and the rest turn."""
    places: list[int | None] = list(players)
    if len(players) % 2:
        places.append(None)  # Whoever meets this has a bye.
    fixed, *ring = places
    turn = (number - 1) % len(ring)
    circle = [fixed, *ring[turn:], *ring[:turn]]
    pairs = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
    return [tuple(player for player in pair if player is not None) for pair in pairs]


def bracket(players: int, size: int) -> list[Seating]:
    """A knockout's rounds. The first seats seeds, and each later one the winners of the last one's tables, by index.

    Seeds are dealt across the tables and back again, so that the best meet last. At tables of two the field is first
    brought down to a power of two, which puts every bye in the first round and gives them to the best.
    """
    rounds: list[Seating] = []
    while players > 1:
        count = 2 ** (knockout_rounds(players, size) - 1) if size == 2 else ceil(players / size)
        tables: list[list[int]] = [[] for _ in range(count)]
        for seed in range(players):
            lap, place = divmod(seed, count)
            tables[-1 - place if lap % 2 else place].append(seed)
        rounds.append([tuple(table) for table in tables])
        players = count
    return rounds


def seat_order(players: Sequence[int], earlier: Iterable[Result]) -> list[int]:
    """Whoever has started least starts. The rest sit earlier, the later they have sat so far."""
    starts: Counter[int] = Counter()
    lateness = dict.fromkeys(players, Fraction(0))
    for result in (one for one in earlier if one.finish is not Finish.UNPLAYED):
        starts[result.seats[0]] += 1
        for seat, player in enumerate(result.seats):
            if player in lateness:
                lateness[player] += Fraction(seat, max(len(result.seats) - 1, 1)) - Fraction(1, 2)
    order = sorted(players, key=lateness.__getitem__)[::-1]
    first = min(order, key=lambda player: starts[player])
    return [first, *(player for player in order if player != first)]
