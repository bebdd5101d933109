"""Swiss seating: the unbeaten at one table if they fit, then the fewest rematches, then like scores together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import accumulate, combinations, starmap
from operator import add, or_, sub
from random import Random

from engine.tournament.formats import Seating, table_sizes
from engine.tournament.results import Meeting, byes, unbeaten

REMATCH = 10**10  # Outweighs any difference in scores.
NEIGHBOURS = 32
LARGEST_EXHAUSTIVE_FIELD = 12
SWAPS_PER_PLAYER, FEWEST_SWAPS = 2, 1500
TABOO = 5
LOOK_AHEAD_EFFORT = 2000  # Seatings tried, for each number of rounds.


class Field:
    """Players by their place in the standings, and what it costs for two of them to share a table."""

    def __init__(self, ranked: Sequence[int], points: Sequence[float], size: int, earlier: Sequence[Meeting]) -> None:
        place = {player: index for index, player in enumerate(ranked)}
        self.leaders = frozenset(place[player] for player in _leaders(ranked, size, earlier))
        self.size, self.points = len(ranked), [round(score * 12) for score in points]
        self.had_a_bye = [place[player] for player in byes(earlier) if player in place]
        self.met: list[Counter[int]] = [Counter() for _ in ranked]
        self._table_costs: dict[tuple[int, ...], int] = {}
        for meeting in earlier:
            for a, b in combinations([place[player] for player in meeting.players if player in place], 2):
                if not (a in self.leaders and b in self.leaders):  # No search can part those.
                    self.met[a][b] += 1
                    self.met[b][a] += 1

    def keeps_leaders_together(self, tables: Sequence[Sequence[int]]) -> bool:
        return any(map(self.leaders.issubset, tables))

    def cost(self, a: int, b: int) -> int:
        return self.met[a].get(b, 0) * REMATCH + (self.points[a] - self.points[b]) ** 2

    def total(self, tables: Sequence[Sequence[int]]) -> int:
        return sum(self._table_cost(tuple(table)) for table in tables)

    def _table_cost(self, table: tuple[int, ...]) -> int:
        if table not in self._table_costs:  # Trying every seating meets the same few tables again and again.
            self._table_costs[table] = sum(self.cost(a, b) for a, b in combinations(table, 2))
        return self._table_costs[table]


def seat(
    ranked: Sequence[int],
    points: Sequence[float],
    size: int,
    earlier: Sequence[Meeting],
    seed: str,
    rounds_after: int = 0,
) -> Seating:
    field, sizes = Field(ranked, points, size, earlier), table_sizes(len(ranked), size)
    if len(field.leaders) > sizes[0]:
        sizes = [len(field.leaders), *table_sizes(field.size - len(field.leaders), size)]
    may_sit_out = _may_sit_out(ranked, earlier, field.leaders)
    if size == 2:
        tables = _match(field, may_sit_out)
    elif field.size <= LARGEST_EXHAUSTIVE_FIELD:
        tables = min(
            filter(field.keeps_leaders_together, _every_seating(list(range(field.size)), sizes)), key=field.total
        )
    else:
        tables = _swap_search(field, sizes, Random(seed))
    if rounds_after and field.size <= LARGEST_EXHAUSTIVE_FIELD:
        tables = _leaving_room(field, tables, may_sit_out, rounds_after)
    in_order = sorted((sorted(table) for table in tables), key=lambda table: (len(table) == 1, table))
    return [tuple(ranked[place] for place in table) for table in in_order]


def _leaders(ranked: Sequence[int], size: int, earlier: Sequence[Meeting]) -> set[int]:
    """The unbeaten, if they fit one table. Only at tables of two may that leave one player to sit alone."""
    leaders = unbeaten(earlier).intersection(ranked)
    strands_one = size > 2 and len(ranked) - len(leaders) == 1
    return leaders if 2 <= len(leaders) <= size and not strands_one else set()


def _may_sit_out(ranked: Sequence[int], earlier: Sequence[Meeting], leaders: frozenset[int]) -> list[int]:
    """The places of those with the fewest byes, leaders apart. A late entrant plays before they can have one."""
    had = byes(earlier)
    has_played = {player for one in earlier if not one.is_bye for player in one.players}
    claims = [(place in leaders, player not in has_played, had[player]) for place, player in enumerate(ranked)]
    return [place for place, claim in enumerate(claims) if claim == min(claims)]


def _leaving_room(field: Field, best: list[list[int]], may_sit_out: Sequence[int], rounds: int) -> list[list[int]]:
    """The best seating may leave a later round nothing but rematches. Prefer the best that does so latest."""
    if max(map(len, best)) > len(best):  # With more seats at a table than tables, any next round has a rematch.
        return best

    def bit(a: int, b: int) -> int:
        return 1 << (a * field.size + b)

    @cache
    def pairs_at(*table: int) -> int:
        """As bits. A bye is a meeting with oneself."""
        if len(table) == 1:
            return bit(table[0], table[0])
        return sum(bit(a, b) for a, b in combinations(sorted(table), 2))

    def pairs(tables: Sequence[Sequence[int]]) -> int:
        return sum(starmap(pairs_at, tables))

    def cost(tables: list[list[int]]) -> tuple[bool, int, int]:
        sitting_out = [table[0] for table in tables if len(table) == 1]
        lead = sum((field.points[place] - min(field.points)) ** 2 for place in sitting_out)
        return tables is not best, field.total(tables) + lead, -sum(sitting_out)

    def has_fair_byes(tables: list[list[int]]) -> bool:
        return all(table[0] in may_sit_out for table in tables if len(table) == 1)

    used = sum(bit(a, b) for a in range(field.size) for b in field.met[a] if a < b)
    used |= pairs([[place] for place in field.had_a_bye])
    every = [best, *_every_seating(list(range(field.size)), [len(table) for table in best])]
    fresh = [(tables, bits) for tables, bits in zip(every, map(pairs, every), strict=True) if not bits & used]
    allowed = [
        (tables, bits) for tables, bits in fresh if has_fair_byes(tables) and field.keeps_leaders_together(tables)
    ]
    allowed.sort(key=lambda one: cost(one[0]))

    def fits(count: int, among: list[int], effort: Iterator[int]) -> bool:
        """Whether that many of these seatings share no pair."""
        if count == 0:
            return True
        for (index, bits), _ in zip(enumerate(among), effort, strict=False):
            if fits(count - 1, [other for other in among[index + 1 :] if not other & bits], effort):
                return True
        return False

    pairs_left = reduce(or_, (bits for _, bits in fresh), 0).bit_count()
    room_after_this = pairs_left // pairs(best).bit_count() - 1
    for wanted in range(min(rounds, room_after_this), 0, -1):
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
            if a not in field.leaders and b not in field.leaders
        }
        costs |= dict.fromkeys(combinations(sorted(field.leaders), 2), 0)
        if field.size % 2:
            for place in may_sit_out:
                lead = field.points[place] - min(field.points)
                costs[place, bye] = lead**2 * field.size + 2 * (bye - place)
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


class _Room:
    """A seating that changes by swaps. It keeps what each player would cost at each table, so a swap is soon priced."""

    def __init__(self, costs: list[list[int]], tables: list[list[int]], staying: frozenset[int]) -> None:
        self._costs, self.tables, self._staying = costs, tables, staying
        self.table_of = {player: number for number, table in enumerate(tables) for player in table}
        self._cost_at = [list(map(sum, zip(*(costs[player] for player in table), strict=True))) for table in tables]

    def changes(self, a: int, reach: int) -> dict[int, int]:
        """For each player at another table, within that many places of `a`: what swapping the two would add."""
        table_of, cost_at, with_a = self.table_of, self._cost_at, self._costs[a]
        here, found = cost_at[table_of[a]], dict[int, int]()
        if a in self._staying:
            return found
        for b in range(max(a - reach, 0), min(a + reach + 1, len(with_a))):
            there = cost_at[table_of[b]]
            if there is not here and b not in self._staying:
                # Each takes the other's seat, so the two do not meet at either table.
                found[b] = there[a] + here[b] - 2 * with_a[b] - here[a] - there[b]
        return found

    def swap(self, a: int, b: int) -> None:
        here, there = self.table_of[a], self.table_of[b]
        self.tables[here][self.tables[here].index(a)] = b
        self.tables[there][self.tables[there].index(b)] = a
        self.table_of[a], self.table_of[b] = there, here
        b_for_a = list(map(sub, self._costs[b], self._costs[a]))
        self._cost_at[here] = list(map(add, self._cost_at[here], b_for_a))
        self._cost_at[there] = list(map(sub, self._cost_at[there], b_for_a))


def _swap_search(field: Field, sizes: list[int], dice: Random) -> list[list[int]]:
    """Start with the leaders and then in order of the standings, swap rematches away, then tidy the scores."""
    players = range(field.size)
    costs = [[field.cost(a, b) for b in players] for a in players]
    order = sorted(players, key=lambda player: player not in field.leaders)
    in_order = [order[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]
    room = _Room(costs, _with_fewest_rematches(field, _Room(costs, in_order, field.leaders), dice), field.leaders)
    for a in [*players, *players]:
        change, b = min(((change, b) for b, change in room.changes(a, NEIGHBOURS // 2).items()), default=(0, a))
        if change < 0:
            room.swap(a, b)
    return room.tables


def _with_fewest_rematches(field: Field, room: _Room, dice: Random) -> list[list[int]]:
    """Make the best swap for someone who has a rematch, even if it is for the worse. Returns the best seating met."""
    total = lowest = field.total(room.tables)
    best = [list(table) for table in room.tables]
    met = [set(others) for others in field.met]
    moved = [-TABOO] * field.size
    for step in range(max(FEWEST_SWAPS, SWAPS_PER_PLAYER * field.size)):
        clashing = [a for a, number in room.table_of.items() if not met[a].isdisjoint(room.tables[number])]
        if not clashing:
            break
        a = dice.choice(clashing)
        if not (changes := room.changes(a, NEIGHBOURS)):
            continue
        free = [b for b in changes if step - moved[b] >= TABOO] or list(changes)
        change, _, b = min([(changes[b], dice.random(), b) for b in free])
        room.swap(a, b)
        moved[a] = moved[b] = step
        total += change
        if total < lowest:
            lowest, best = total, [list(table) for table in room.tables]
    return best
