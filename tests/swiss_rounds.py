"""Swiss rounds with random results, on the engine alone."""

from collections import Counter
from itertools import combinations

from engine.tournament import swiss
from engine.tournament.results import Meeting, Result
from engine.tournament.standings import standings


def swiss_round(players, size, meetings, dice, active=None, rounds_after=0, *, has_leaders=True):
    """Seat the next round, and give each table a random result. Without leaders, the seating is told of no defeat."""
    rows = [row for row in standings(players, meetings, 1) if active is None or row.player in active]
    number = max((meeting.round for meeting in meetings), default=0) + 1
    earlier = meetings if has_leaders else [Meeting(one.round, one.players) for one in meetings]
    seating = swiss.seat(
        [row.player for row in rows], [float(row.points) for row in rows], size, earlier, str(number), rounds_after
    )
    results = [
        (Result(table, tuple(dice.sample(table, dice.choice((1, 1, 2))))),) if len(table) > 1 else ()
        for table in seating
    ]
    return [Meeting(number, table, result) for table, result in zip(seating, results, strict=True)]


def rematches(tables, earlier):
    met = Counter(frozenset(pair) for meeting in earlier for pair in combinations(meeting.players, 2))
    return sum(met[frozenset(pair)] for table in tables for pair in combinations(table, 2))


def leaders(players, size, meetings):
    """Those who have played and lost nothing, if they fit one table. Only tables of two may leave a player alone."""
    lost = {player for one in meetings for game in one.results for player in game.seats if player not in game.winners}
    left = {player for one in meetings for player in one.players}.intersection(players) - lost
    return left if 2 <= len(left) <= size and (size == 2 or len(players) - len(left) != 1) else set()


def rematches_beside(leading, tables, earlier):
    """Leaving out those between two leaders, which no seating may avoid."""
    return rematches(tables, earlier) - rematches([leading], earlier)
