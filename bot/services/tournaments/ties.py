"""Which places a tie-break has decided, and which tie-break it was."""

from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.services.tournaments.board import Board
from engine.tournament.standings import Standing, TieBreak, tie_break


class Tie(NamedTuple):
    upper: int
    lower: int
    broken_by: TieBreak
    level: Literal["points", "cut", "knockout"]  # What they were level on, or for.
    points: Fraction = Fraction(0)


def in_standings(board: Board) -> list[Tie]:
    """Each player and the one below, wherever results alone do not part them."""
    return [tie for pair in pairwise(board.standings) if (tie := _between(board, *pair))]


def around(board: Board, player: int) -> list[Tie]:
    """For someone who missed the cut on a tie-break, that one. Otherwise those with their neighbours."""
    if missed := _for_the_cut(board, player):
        return [missed]
    return [tie for tie in in_standings(board) if player in (tie.upper, tie.lower)]


def at_the_cut(board: Board) -> Tie | None:
    """Between the last to make it and the first who did not."""
    tournament = board.tournament
    left_out = (one for one in board.league if one.player not in board.runs)
    first = next((one for one in left_out if tournament.entrants[one.player].status == "in"), None)
    return _for_the_cut(board, first.player) if first else None


def _for_the_cut(board: Board, player: int) -> Tie | None:
    tournament = board.tournament
    if not (tournament.league_rounds and board.runs) or player in board.runs:
        return None
    rows = {row.player: row for row in board.league}
    order = [*rows]
    last_in = max(board.runs, key=order.index)
    if player not in rows or tournament.entrants[player].status != "in" or order.index(player) < order.index(last_in):
        return None  # It was leaving, or a correction that came too late, that kept them out.
    broken_by = tie_break(rows[last_in], rows[player])
    return Tie(last_in, player, broken_by, "cut", rows[player].points) if broken_by else None


def _between(board: Board, upper: Standing, lower: Standing) -> Tie | None:
    tournament, players = board.tournament, (upper.player, lower.player)
    if any(tournament.entrants[player].status == "removed" for player in players):
        return None
    if not any(player in board.runs for player in players):
        broken_by = tie_break(upper, lower)
        return Tie(*players, broken_by, "points", upper.points) if broken_by else None
    run = board.runs.get(upper.player)
    if run is None or run != board.runs.get(lower.player):
        return None
    if board.knockout_scores[upper.player] != board.knockout_scores[lower.player]:
        return None
    return Tie(*players, by_seed(board), "knockout")


def by_seed(board: Board) -> TieBreak:
    """What settles the ties that a knockout's own games do not."""
    return TieBreak.EARLIER_ROUNDS if board.tournament.league_rounds else TieBreak.STARTING_ORDER
