"""The standings. docs/tournaments.md works one out in full."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from engine.tournament.results import BYE_POINTS, Meeting


class Standing(NamedTuple):
    player: int
    points: Fraction
    opposition: Fraction  # The mean of their opponents' points per game.
    wins: int  # Games won outright, and byes.
    games: int
    byes: int


class TieBreak(StrEnum):
    """What puts one player ahead of another who has done as well."""

    OPPONENTS = "opponents"
    WINS = "wins"
    STARTING_ORDER = "starting-order"
    EARLIER_ROUNDS = "earlier-rounds"  # Places, among those who left a top cut together.
    EARLIER_POINTS = "earlier-points"  # Who goes on from one of its tables.


def tie_break(upper: Standing, lower: Standing) -> TieBreak | None:
    """Why `standings` has these two in this order. None, if their points differ."""
    if upper.points != lower.points:
        return None
    if upper.opposition != lower.opposition:
        return TieBreak.OPPONENTS
    return TieBreak.WINS if upper.wins != lower.wins else TieBreak.STARTING_ORDER


def standings(seeded: Sequence[int], meetings: Sequence[Meeting], games_per_round: int) -> list[Standing]:
    """Best first: by points, opposition, outright wins, and last the order of `seeded`."""
    points = dict.fromkeys(seeded, Fraction(0))
    wins, games, byes = (dict.fromkeys(seeded, 0) for _ in range(3))
    opponents: dict[int, list[int]] = {player: [] for player in seeded}
    for meeting in meetings:
        if meeting.is_bye:
            (player,) = meeting.players
            points[player] += BYE_POINTS * games_per_round
            wins[player] += games_per_round
            games[player] += games_per_round
            byes[player] += 1
        for result in (result for result in meeting.results if not result.is_playoff):
            shares = result.points()
            for player in result.seats:
                points[player] += shares.get(player, 0)
                if shares.keys() == {player}:
                    wins[player] += 1
                games[player] += 1
                opponents[player] += (other for other in result.seats if other != player)
    form = {player: points[player] / max(games[player], 1) for player in seeded}

    def opposition(player: int) -> Fraction:
        faced = opponents[player] or [player]  # A bye adds no opponent, so it cannot drag the mean down.
        return sum((form[other] for other in faced), Fraction(0)) / len(faced)

    rows = [Standing(p, points[p], opposition(p), wins[p], games[p], byes[p]) for p in seeded]
    return sorted(rows, key=lambda row: (row.points, row.opposition, row.wins), reverse=True)


def knockout_scores(knockout: Sequence[Meeting]) -> dict[int, tuple[int, Fraction, Fraction]]:
    """The last round that each player reached, with their points at that table and in its play-off."""
    reached: dict[int, tuple[int, Fraction, Fraction]] = {}
    for meeting in knockout:
        points, playoff = meeting.points(), meeting.points(playoff=True)
        reached |= {player: (meeting.round, points[player], playoff[player]) for player in meeting.players}
    return reached


def after_knockout(rows: Sequence[Standing], knockout: Sequence[Meeting]) -> list[Standing]:
    """Reorder by the last knockout round reached, then by the result at that table."""
    reached = knockout_scores(knockout)
    return sorted(rows, key=lambda row: reached.get(row.player, (0, 0, 0)), reverse=True)
