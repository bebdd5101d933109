"""Which places a tie-break has decided, and which tie-break it was."""

from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.services.tournaments.board import Board
from db.tournament_facts import Pairing
from engine.tournament.standings import Standing, TieBreak, tie_break
from engine.tournament.ties import goes_on, why_on


class Tie(NamedTuple):
    upper: int
    lower: int
    broken_by: TieBreak
    level: Literal["points", "cut", "table", "knockout"]  # What they were level on, or for.
    points: Fraction = Fraction(0)


def in_standings(board: Board) -> list[Tie]:
    """Each player and the one below, wherever results alone do not part them."""
    return [tie for pair in pairwise(board.standings) if (tie := _between(board, *pair))]


def of_player(board: Board, player: int) -> list[Tie]:
    """Whatever put them out or took them through. Once it is over, those with their neighbours too."""
    reached, _ = board.runs.get(player, (0, False))
    last = [tie for one in board.in_round(reached) if player in one.players for tie in at_table(board, one)]
    found = [tie for tie in (_for_the_cut(board, player), *last) if tie and player in (tie.upper, tie.lower)]
    if board.tournament.status == "finished" and (place := board.place_of(player)):
        neighbours = pairwise(board.standings[max(place - 2, 0) : place + 1])
        found += [tie for pair in neighbours if (tie := _between(board, *pair))]
    return found


def at_table(board: Board, pairing: Pairing) -> list[Tie]:
    """Between whoever went on from a knockout table, and each who was still level with them after its games."""
    winner = pairing.goes_on
    if winner is None:
        return []
    entrants, rows = board.tournament.entrants, {row.player: row for row in board.league}
    level = pairing.meeting.leaders(one for one in pairing.players if one == winner or entrants[one].status == "in")
    if winner not in level:  # A correction that came too late.
        return []
    rivals = (one for one in level if one != winner and (one in pairing.showed_up or not any(pairing.table_ids)))
    # Where today's rule would choose the rival, an earlier release or a result since corrected decided it.
    beaten = (one for one in rivals if goes_on({winner, one}, board.league, board.tournament.starting_order) == winner)
    return [Tie(winner, one, why_on(rows[winner], rows[one]), "table") for one in beaten]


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
    return Tie(*players, TieBreak.EARLIER_ROUNDS if tournament.league_rounds else TieBreak.STARTING_ORDER, "knockout")
