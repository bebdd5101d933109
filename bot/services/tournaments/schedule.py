"""How many rounds a tournament has, and when they end."""

from collections import Counter
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.services.lobbies import lengths
from db import outages, people
from db.tournament_facts import Tournament
from engine.clock import (
    DAY,
    HOUR,
    LONGEST_ROUND,
    MINUTE,
    SHORTEST_ROUND,
    TURN_TIMES,
    USUAL_NIGHT,
    Pace,
    QuietHours,
    Span,
    runs_out,
    used,
    waking,
)
from engine.games import GAMES
from engine.tournament import formats
from engine.tournament.formats import Format

CHECK_IN_LEAD, REMINDER_LEAD = 30 * MINUTE, HOUR
SLOWEST_USUAL_MOVE = 4 * HOUR
WITH_NIGHTS = 1.6
SPARE = 2  # A default round is this many times what it should need, for those who answer half as fast.
SPARE_WITH_A_RESERVE = 3  # People with jobs take an hour and a half over a move, and a reserve lets them.
SMALLEST_USUAL_CUT = 4
LONGEST_WARNING = 12 * HOUR
SHORTEST_OVERNIGHT, NIGHT_STEP = 12 * HOUR, 30 * MINUTE


class Forecast(NamedTuple):
    league_rounds: int
    rounds: int
    round_time: float
    finish: float
    is_tight: bool


class Remedies(NamedTuple):
    """Each change that would by itself give a tight tournament's games the time that they need."""

    round_time: float
    end: float
    preset: str | None
    is_live_enough: bool


def top_cut(tournament: Tournament) -> int:
    return tournament.terms.top_cut or max(tournament.table_size, SMALLEST_USUAL_CUT)


def time_needed(tournament: Tournament) -> float:
    """For a round that nine tables in ten will finish, if people use a small part of their turn time."""
    terms, turn_time = tournament.terms, tournament.turn_time
    moves = lengths.long_game(terms.game, tournament.switches, tournament.table_size)
    slow_move = min(turn_time / 4, SLOWEST_USUAL_MOVE) * WITH_NIGHTS
    move = slow_move if tournament.pace.is_slow else turn_time / 8
    return terms.games_per_round * moves * move


def _default_round_time(tournament: Tournament) -> float:
    unit = DAY if tournament.pace.is_slow else HOUR
    spare = SPARE_WITH_A_RESERVE if tournament.reserve else SPARE
    return min(ceil(spare * time_needed(tournament) / unit) * unit, LONGEST_ROUND)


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
    is_tight = time_needed(tournament) > length and not terms.let_finish
    return Forecast(league, rounds, length, start + rounds * length, is_tight)


def remedies(tournament: Tournament, tight: Forecast, start: float) -> Remedies:
    unit = HOUR if tournament.pace.is_slow else 5 * MINUTE
    needed = ceil(time_needed(tournament) / unit) * unit
    game = tournament.terms.game
    preset = lengths.told_alike(game, lengths.shortest_preset(game, tournament.table_size), tournament.switches)
    quicker = replace(tournament, switches=list(GAMES[game].presets[preset]))
    live = replace(tournament, pace=Pace.LIVE, turn_time=TURN_TIMES[Pace.LIVE], reserve=None)
    return Remedies(
        needed,
        start + tight.rounds * needed,
        preset if time_needed(quicker) <= tight.round_time else None,
        time_needed(live) <= tight.round_time,
    )


def round_time(tournament: Tournament, rounds_left: int, start: float) -> float:
    """How long the next round may last."""
    terms = tournament.terms
    if terms.ends_by is None:
        return terms.round_time or tournament.planned_round_time or _default_round_time(tournament)
    fitted = (terms.ends_by - start) / max(rounds_left, 1)
    if tournament.planned_round_time:  # Only a wrong clock could leave more than the whole event was to take.
        fitted = min(fitted, tournament.planned_round_time * tournament.rounds)
    if terms.round_time:
        fitted = min(fitted, terms.round_time)
    # Pauses and outages move the end. They never squeeze a later round.
    return max(fitted, tournament.planned_round_time, SHORTEST_ROUND)


def before_the_night(tx: Transaction, tournament: Tournament, seconds: float) -> float:
    """A long round that would end while most entrants sleep ends at their bedtime, which costs them no waking time."""
    if seconds < SHORTEST_OVERNIGHT:
        return seconds

    def night(user_id: int) -> QuietHours | None:
        person = people.get(tx.db, user_id)
        return person.quiet or (QuietHours(person.zone, *USUAL_NIGHT) if person.zone else None)

    nights = Counter(filter(None, (night(tournament.entrants[player].user_id) for player in tournament.active)))
    nights = nights or Counter(filter(None, [night(tournament.organiser_id)]))
    for cut in range(0, int(seconds / 2) + 1, NIGHT_STEP):
        at = tx.now + seconds - cut
        asleep = sum(count for quiet, count in nights.items() if waking(quiet, at) > at)
        if asleep <= nights.total() / 2:
            return seconds - cut
    return seconds


def start(tx: Transaction, tournament: Tournament) -> float | None:
    """When it starts by itself. Any of check-in that the bot missed is given back."""
    terms = tournament.terms
    if terms.starts_at is None or not terms.check_in:
        return terms.starts_at
    opens = terms.starts_at - CHECK_IN_LEAD
    return runs_out(opens, CHECK_IN_LEAD, None, outages.since(tx.db, opens))


def deadline(tx: Transaction, tournament: Tournament) -> float | None:
    """When this round ends, with pauses and outages given back."""
    if not tournament.has_deadline:
        return None
    return runs_out(tournament.round_began, tournament.round_time, None, _given_back(tx, tournament))


def after(tx: Transaction, tournament: Tournament, began: float, seconds: float) -> float:
    """When a wait within this round ends, likewise."""
    return runs_out(began, seconds, None, _given_back(tx, tournament))


def warning_lead(tournament: Tournament) -> float:
    return min(tournament.round_time / 4, LONGEST_WARNING)


def make_room_for_a_game(tx: Transaction, tournament: Tournament) -> None:
    """Lengthen this round, if need be, so that one more game fits."""
    spent = used(tournament.round_began, tx.now, None, _given_back(tx, tournament))
    needed = spent + tournament.planned_round_time / tournament.terms.games_per_round
    tournament.round_time = max(tournament.round_time, needed)


def _given_back(tx: Transaction, tournament: Tournament) -> list[Span]:
    pauses = [*tournament.pauses, *outages.since(tx.db, tournament.round_began)]
    if tournament.paused_at:
        pauses.append((tournament.paused_at, tx.now))
    return pauses
