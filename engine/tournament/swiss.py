"""Swiss seating: as few rematches as possible, and within that, like scores together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, combinations
from operator import or_
from random import Random

from engine.tournament.formats import Seating, table_sizes
from engine.tournament.results import Meeting, byes

REMATCH = 10**10  # Outweighs any difference in scores.
NEIGHBOURS = 32
LARGEST_EXHAUSTIVE_FIELD = 12
SWAPS_PER_PLAYER, FEWEST_SWAPS = 2, 1500
TABOO = 5
LOOK_AHEAD_EFFORT = 2000  # Seatings tried, for each number of rounds.


class Field:
    """Players by their place in the standings, and what it costs for two of them to share a table."""

    def __init__(self, ranked: Sequence[int], points: Sequence[float], earlier: Sequence[Meeting]) -> None:
        place = {player: index for index, player in enumerate(ranked)}
        self.size, self.points = len(ranked), [round(score * 12) for score in points]
        self.had_a_bye = [place[player] for player in byes(earlier) if player in place]
        self.met: list[Counter[int]] = [Counter() for _ in ranked]
        for meeting in earlier:
            for a, b in combinations([place[player] for player in meeting.players if player in place], 2):
                self.met[a][b] += 1
                self.met[b][a] += 1

    def cost(self, a: int, b: int) -> int:
        return self.met[a].get(b, 0) * REMATCH + (self.points[a] - self.points[b]) ** 2

    def cost_at(self, table: Sequence[int], player: int, without: int) -> int:
        return sum(self.cost(player, other) for other in table if other != without)

    def total(self, tables: Sequence[Sequence[int]]) -> int:
        return sum(self.cost(a, b) for table in tables for a, b in combinations(table, 2))


def seat(
    ranked: Sequence[int],
    points: Sequence[float],
    size: int,
    earlier: Sequence[Meeting],
    seed: str,
    rounds_after: int = 0,
) -> Seating:
    field, sizes = Field(ranked, points, earlier), table_sizes(len(ranked), size)
    may_sit_out = _may_sit_out(ranked, earlier)
    if size == 2:
        tables = _match(field, may_sit_out)
    elif field.size <= LARGEST_EXHAUSTIVE_FIELD:
        tables = min(_every_seating(list(range(field.size)), sizes), key=field.total)
    else:
        tables = _swap_search(field, sizes, Random(seed))
    if rounds_after and field.size <= LARGEST_EXHAUSTIVE_FIELD:
        tables = _leaving_room(field, tables, may_sit_out, rounds_after)
    in_order = sorted((sorted(table) for table in tables), key=lambda table: (len(table) == 1, table))
    return [tuple(ranked[place] for place in table) for table in in_order]


def _may_sit_out(ranked: Sequence[int], earlier: Sequence[Meeting]) -> list[int]:
    """The places of those with the fewest byes. A late entrant plays before they can have one."""
    had = byes(earlier)
    has_played = {player for one in earlier if not one.is_bye for player in one.players}
    claims = [(player not in has_played, had[player]) for player in ranked]
    return [place for place, claim in enumerate(claims) if claim == min(claims)]


def _leaving_room(field: Field, best: list[list[int]], may_sit_out: Sequence[int], rounds: int) -> list[list[int]]:
    """The best seating may leave a later round nothing but rematches. Prefer the best that does so latest."""

    def pairs(tables: Sequence[Sequence[int]]) -> int:
        """As bits. A bye is a meeting with oneself."""
        met = (pair for table in tables for pair in combinations(sorted(table) * (1 + (len(table) == 1)), 2))
        return sum(1 << a * field.size + b for a, b in met)

    def cost(tables: list[list[int]]) -> tuple[bool, int, int]:
        sitting_out = [table[0] for table in tables if len(table) == 1]
        lead = sum((field.points[place] - min(field.points)) ** 2 for place in sitting_out)
        return tables is not best, field.total(tables) + lead, -sum(sitting_out)

    used = sum(1 << a * field.size + b for a in range(field.size) for b in field.met[a] if a < b)
    used |= pairs([[place] for place in field.had_a_bye])
    every = [best, *_every_seating(list(range(field.size)), [len(table) for table in best])]
    fresh = [(tables, bits) for tables in every if not (bits := pairs(tables)) & used]
    allowed = [one for one in fresh if all(len(table) > 1 or table[0] in may_sit_out for table in one[0])]
    allowed.sort(key=lambda one: cost(one[0]))

    def fits(count: int, among: list[int], effort: Iterator[int]) -> bool:
        """Whether that many of these seatings share no pair."""
        return count == 0 or any(
            fits(count - 1, [other for other in among[index + 1 :] if not other & bits], effort)
            for (index, bits), _ in zip(enumerate(among), effort, strict=False)
        )

    pairs_left = reduce(or_, (bits for _, bits in fresh), 0).bit_count()
    for wanted in range(min(rounds, pairs_left // pairs(best).bit_count() - 1), 0, -1):
        effort = iter(range(LOOK_AHEAD_EFFORT))
        for (tables, bits), _ in zip(allowed, effort, strict=False):
            if fits(wanted, [other for _, other in fresh if not other & bits], effort):
                return tables
    return best


def _match(field: Field, may_sit_out: Sequence[int]) -> list[list[int]]:
    """A minimum-cost matching. Near neighbours nearly always suffice, and are far quicker."""
    import rustworkx  # Only the process that seats a round needs it.

    bye, tables = field.size, []
    for reach in (NEIGHBOURS, field.size):
        costs = {
            (a, b): field.cost(a, b) * field.size + b - a
            for a in range(field.size)
            for b in range(a + 1, min(a + reach + 1, field.size))
        }
        for place in may_sit_out if field.size % 2 else ():
            costs[place, bye] = (field.points[place] - min(field.points)) ** 2 * field.size + 2 * (bye - place)
        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(range(field.size + 1))
        ceiling = max(costs.values()) + 1
        graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
        pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
        tables = [[place for place in pair if place != bye] for pair in pairs]
        if sum(map(len, tables)) == field.size and field.total(tables) < REMATCH:
            break
    return tables


def _every_seating(players: list[int], sizes: list[int]) -> Iterator[list[list[int]]]:
    if not players:
        yield []
    for size in sorted(set(sizes), reverse=True):
        others = list(sizes)
        others.remove(size)
        for company in combinations(players[1:], size - 1):
            for rest in _every_seating([player for player in players[1:] if player not in company], others):
                yield [[players[0], *company], *rest]


def _swap_search(field: Field, sizes: list[int], dice: Random) -> list[list[int]]:
    """Start in order of the standings, swap rematches away, then tidy the scores."""
    tables = [list(range(end - size, end)) for size, end in zip(sizes, accumulate(sizes), strict=True)]
    at = {player: table for table in tables for player in table}

    def change(a: int, b: int) -> int:
        here, there = at[a], at[b]
        return (
            field.cost_at(there, a, b)
            + field.cost_at(here, b, a)
            - field.cost_at(here, a, a)
            - field.cost_at(there, b, b)
        )

    def swap(a: int, b: int) -> None:
        at[a][at[a].index(a)], at[b][at[b].index(b)] = b, a
        at[a], at[b] = at[b], at[a]

    def nearby(a: int, reach: int) -> list[int]:
        return [b for b in range(max(a - reach, 0), min(a + reach + 1, field.size)) if at[b] is not at[a]]

    total = lowest = field.total(tables)
    best, moved = [list(table) for table in tables], dict.fromkeys(at, -TABOO)
    for step in range(max(FEWEST_SWAPS, SWAPS_PER_PLAYER * field.size)):
        clashing = [a for a in at if not field.met[a].keys().isdisjoint(at[a])]
        if not clashing:
            break
        a = dice.choice(clashing)
        free = [b for b in nearby(a, NEIGHBOURS) if step - moved[b] >= TABOO] or nearby(a, NEIGHBOURS)
        gain, _, b = min((change(a, b), dice.random(), b) for b in free)
        swap(a, b)
        total, moved[a], moved[b] = total + gain, step, step
        if total < lowest:
            lowest, best = total, [list(table) for table in tables]
    at = {player: table for table in best for player in table}
    for a in [*range(field.size)] * 2:
        gain, b = min((change(a, b), b) for b in nearby(a, NEIGHBOURS // 2))
        if gain < 0:
            swap(a, b)
    return best
