"""Who plays a tournament's next round, and how they are to be seated."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.services.tournaments import board, schedule
from bot.services.tournaments.board import Board
from db.tournament_facts import Tournament
from engine.chance import derived
from engine.tournament import formats, swiss
from engine.tournament.formats import Format, Seating


class Draw(NamedTuple):
    """A round to seat, and the players that it is for."""

    number: int
    active: list[int]
    seat: Callable[[], Seating]
    bracket_seeds: list[int] | None = None  # For the round with which a knockout begins.


def _contenders(standing: Board) -> list[int]:
    """Who plays the next round, best first, unless a bracket has been drawn."""
    tournament, format_ = standing.tournament, standing.tournament.terms.format
    ranked = [row.player for row in standing.league if tournament.entrants[row.player].status == "in"]
    if tournament.round > tournament.league_rounds:
        return [player for player in ranked if standing.runs.get(player) == (tournament.round, True)]
    league_is_over = tournament.round == tournament.league_rounds and format_ is not Format.KNOCKOUT
    if league_is_over:
        return ranked[: schedule.top_cut(tournament)] if format_ is Format.SWISS_CUT else []
    return ranked


def is_decided(tx: Transaction, tournament: Tournament) -> bool:
    if tournament.round < tournament.league_rounds:
        return len(tournament.active) < 2
    contenders = _contenders(board.of(tx, tournament))
    if tournament.bracket_seeds:  # A lone survivor still goes through by walkovers, so that the bracket is whole.
        return tournament.round == tournament.rounds or not contenders
    return len(contenders) < 2


def next_draw(tx: Transaction, tournament_id: int) -> Draw | None:
    standing = board.by_id(tx, tournament_id)
    tournament, players = standing.tournament, _contenders(standing)
    number, size = tournament.round + 1, tournament.table_size
    if tournament.bracket_seeds:
        tables = formats.bracket(len(tournament.bracket_seeds), size)[number - tournament.bracket_from]
        winners = {pairing.number - 1: standing.goes_on(pairing) for pairing in standing.in_round(number - 1)}
        return Draw(number, tournament.active, partial(list, _filled(tables, winners)))
    if len(players) < 2:  # Someone has withdrawn since the step.
        return None
    if number > tournament.league_rounds:
        seating = _filled(formats.bracket(len(players), size)[0], dict(enumerate(players)))
        return Draw(number, tournament.active, partial(list, seating), players)
    if tournament.terms.format is Format.ROUND_ROBIN:
        return Draw(number, tournament.active, partial(formats.round_robin, tournament.starting_order, number))
    points = {row.player: float(row.points) for row in standing.league}
    seed = derived(tournament.seed, f"round-{number}")
    rounds_after = tournament.league_rounds - number
    scores = [points[player] for player in players]
    return Draw(
        number, tournament.active, partial(swiss.seat, players, scores, size, standing.meetings, seed, rounds_after)
    )


def _filled(tables: Seating, players: Mapping[int, int | None]) -> Seating:
    """A bracket's tables with a player in each slot. A slot that nobody has reached is left out."""
    seated = [[players.get(slot) for slot in table] for table in tables]
    return [tuple(player for player in table if player is not None) for table in seated]
