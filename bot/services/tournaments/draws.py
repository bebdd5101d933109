"""Who plays a tournament's next round, and how they are to be seated."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.services.tournaments import board, schedule
from bot.services.tournaments.board import Board
from db.tournaments import Tournament
from engine.chance import derived
from engine.tournament import formats, swiss
from engine.tournament.formats import Format, Seating
from engine.tournament.results import byes


class Draw(NamedTuple):
    """A round to seat, and the players that it is for."""

    number: int
    active: list[int]
    seat: Callable[[], Seating]


def contenders(standing: Board) -> list[int]:
    """Who plays the next round, best first."""
    tournament, format_ = standing.tournament, standing.tournament.terms.format
    ranked = [row.player for row in standing.league if tournament.entrants[row.player].status == "in"]
    if tournament.round > tournament.league_rounds:
        this_round = [meeting for meeting in standing.meetings if meeting.round == tournament.round]
        through = {standing.advancing(meeting) for meeting in this_round}
        return [player for player in ranked if player in through]
    league_is_over = tournament.round == tournament.league_rounds and format_ is not Format.KNOCKOUT
    if league_is_over:
        return ranked[: schedule.top_cut(tournament)] if format_ is Format.SWISS_CUT else []
    return ranked


def is_decided(tx: Transaction, tournament: Tournament) -> bool:
    if tournament.round < tournament.league_rounds:
        return len(tournament.active) < 2
    return len(contenders(board.of(tx, tournament))) < 2


def next_draw(tx: Transaction, tournament_id: int) -> Draw | None:
    standing = board.by_id(tx, tournament_id)
    tournament, players = standing.tournament, contenders(standing)
    number, size = tournament.round + 1, tournament.table_size
    if len(players) < 2:  # Someone has withdrawn since the step.
        return None
    if number > tournament.league_rounds:
        seat = partial(formats.knockout, players, size, byes(standing.meetings))
    elif tournament.terms.format is Format.ROUND_ROBIN:
        seat = partial(formats.round_robin, tournament.starting_order, number)
    else:
        points = {row.player: float(row.points) for row in standing.league}
        seed = derived(tournament.seed, f"round-{number}")
        seat = partial(swiss.seat, players, [points[player] for player in players], size, standing.meetings, seed)
    return Draw(number, tournament.active, seat)
