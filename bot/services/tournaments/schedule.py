"""How many rounds a tournament has, and when they end."""

from typing import NamedTuple

from bot.runtime.transaction import Transaction
from db import outages
from db.tournaments import Tournament
from engine.clock import DAY, HOUR, MINUTE, Pace, Span, runs_out, used
from engine.games import GAMES
from engine.tournament import formats
from engine.tournament.formats import Format

LONGEST_ROUND = {Pace.LIVE: HOUR, Pace.DAY: 2 * DAY, Pace.RELAXED: 14 * DAY}
SHORTEST_ROUND = MINUTE
CHECK_IN_LEAD = 30 * MINUTE


class Forecast(NamedTuple):
    league_rounds: int
    rounds: int
    round_time: float
    finish: float
    is_tight: bool


def top_cut(tournament: Tournament) -> int:
    return tournament.terms.top_cut or max(tournament.table_size, 4)


def forecast(tournament: Tournament, players: int, start: float) -> Forecast:
    """The rounds, their length and the latest finish, for a field of this size."""
    terms, size = tournament.terms, tournament.table_size
    swiss = terms.rounds or formats.swiss_rounds(players, size)
    league, knocked_out = {
        Format.SWISS: (swiss, 0),
        Format.SWISS_CUT: (swiss, min(top_cut(tournament), players)),
        Format.KNOCKOUT: (0, players),
        Format.ROUND_ROBIN: (formats.round_robin_rounds(players), 0),
    }[terms.format]
    rounds = league + formats.knockout_rounds(knocked_out, size)
    length = round_time(tournament, rounds, start)
    usual_turn = min(tournament.turn_time / 4, 4 * HOUR)
    needed = terms.games_per_round * GAMES[terms.game].long_game_turns * usual_turn
    return Forecast(league, rounds, length, start + rounds * length, is_tight=needed > length)


def round_time(tournament: Tournament, rounds_left: int, start: float) -> float:
    """How long the next round may last."""
    terms = tournament.terms
    if terms.ends_by is None:
        return terms.round_time or LONGEST_ROUND[tournament.pace]
    fitted = (terms.ends_by - start) / max(rounds_left, 1)
    if tournament.planned_round_time:  # Only a wrong clock could leave more than the whole event was to take.
        fitted = min(fitted, tournament.planned_round_time * tournament.rounds)
    # Pauses and outages move the end. They never squeeze a later round.
    return max(min(fitted, terms.round_time or fitted), tournament.planned_round_time, SHORTEST_ROUND)


def start(tx: Transaction, tournament: Tournament) -> float | None:
    """When it starts by itself. Any of check-in that the bot missed is given back."""
    terms = tournament.terms
    if terms.starts_at is None or not terms.check_in:
        return terms.starts_at
    opens = terms.starts_at - CHECK_IN_LEAD
    return runs_out(opens, CHECK_IN_LEAD, None, outages.since(tx.db, opens))


def deadline(tx: Transaction, tournament: Tournament) -> float:
    """When this round ends, with pauses and outages given back."""
    return runs_out(tournament.round_began, tournament.round_time, None, _given_back(tx, tournament))


def make_room_for_a_game(tx: Transaction, tournament: Tournament) -> None:
    """Lengthen this round, if need be, so that one more game fits."""
    spent = used(tournament.round_began, tx.now, None, _given_back(tx, tournament))
    needed = spent + tournament.planned_round_time / tournament.terms.games_per_round
    tournament.round_time = max(tournament.round_time, needed)


def _given_back(tx: Transaction, tournament: Tournament) -> list[Span]:
    pauses = [*tournament.pauses, *outages.since(tx.db, tournament.round_began)]
    pauses += [(tournament.paused_at, tx.now)] if tournament.paused_at else []
    return pauses
