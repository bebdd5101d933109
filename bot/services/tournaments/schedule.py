"""How many rounds a tournament has, and when they end."""

from typing import NamedTuple

from bot.services.work import Work
from db import outages
from db.tournaments import Tournament
from engine.clock import DAY, HOUR, MINUTE, Span, runs_out, used
from engine.tournament import formats

LONGEST_ROUND = {"live": HOUR, "day": 2 * DAY, "relaxed": 14 * DAY}
SHORTEST_ROUND = MINUTE
SLOW_GAME = 80  # Turns taken by the slowest of ten Mascotas tables.


class Forecast(NamedTuple):
    league_rounds: int
    rounds: int
    round_time: float
    finish: float
    is_tight: bool


def top_cut(tournament: Tournament) -> int:
    return tournament.terms.top_cut or max(tournament.table_size, 4)


def forecast(tournament: Tournament, players: int, start: float) -> Forecast:
    terms, size = tournament.terms, tournament.table_size
    swiss = terms.rounds or formats.swiss_rounds(players, size)
    league, knocked_out = {
        "swiss": (swiss, 0),
        "swiss-cut": (swiss, min(top_cut(tournament), players)),
        "knockout": (0, players),
        "round-robin": (formats.round_robin_rounds(players), 0),
    }[terms.format]
    rounds = league + formats.knockout_rounds(knocked_out, size)
    length = round_time(tournament, rounds, start)
    usual_turn = min(tournament.turn_time / 4, 4 * HOUR)
    return Forecast(
        league, rounds, length, start + rounds * length, terms.games_per_round * SLOW_GAME * usual_turn > length
    )


def round_time(tournament: Tournament, rounds_left: int, start: float) -> float:
    terms = tournament.terms
    if terms.ends_by is None:
        return terms.round_time or LONGEST_ROUND[tournament.pace]
    fitted = (terms.ends_by - start) / max(rounds_left, 1)
    # Pauses and outages move the end. They never squeeze a later round.
    return max(min(fitted, terms.round_time or fitted), tournament.planned_round_time, SHORTEST_ROUND)


def deadline(work: Work, tournament: Tournament) -> float:
    return runs_out(tournament.round_began, tournament.round_time, None, _given_back(work, tournament))


def make_room_for_a_game(work: Work, tournament: Tournament) -> None:
    spent = used(tournament.round_began, work.now, None, _given_back(work, tournament))
    needed = spent + tournament.planned_round_time / tournament.terms.games_per_round
    tournament.round_time = max(tournament.round_time, needed)


def _given_back(work: Work, tournament: Tournament) -> list[Span]:
    pauses = [*tournament.pauses, *outages.since(work.db, tournament.round_began)]
    pauses += [(tournament.paused_at, work.now)] if tournament.paused_at else []
    return pauses
