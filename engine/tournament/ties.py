"""Who goes on from a knockout table that is still level after its play-off."""

from collections.abc import Collection, Sequence

from engine.tournament.standings import Standing, TieBreak


def goes_on(level: Collection[int], league: Sequence[Standing], starting_order: Sequence[int]) -> int | None:
    """By their own points, then unshared wins, then the starting order. How their opponents did plays no part."""
    record = {row.player: (row.points, row.wins) for row in league}
    return max((player for player in starting_order if player in level), key=record.__getitem__, default=None)


def why_on(winner: Standing, rival: Standing) -> TieBreak:
    """Which step of `goes_on` parted these two."""
    if winner.points != rival.points:
        return TieBreak.EARLIER_POINTS
    return TieBreak.WINS if winner.wins != rival.wins else TieBreak.STARTING_ORDER
