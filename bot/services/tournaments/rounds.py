"""One round of a tournament: opening it, keeping its games going, and closing it."""

from collections.abc import Iterable
from functools import cache

from bot.runtime.transaction import Transaction
from bot.services.tournaments import changes, draws, games, lookup, schedule, threads
from bot.services.tournaments.draws import Draw
from db import tournaments
from db.database import ending_games
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.timers import TimerKind
from db.tournaments import Pairing, Tournament
from engine.tournament.formats import Seating
from engine.tournament.results import Result

TABLES_PER_STEP = 8  # Keeps each transaction short, so that clicks never queue behind a whole round.


def open_round(tx: Transaction, tournament_id: int, draw: Draw, seating: Seating) -> None:
    """If anything changed while the round was being seated, the timer is still due and it is seated again."""
    tournament = lookup.load(tx, tournament_id)
    if not _still_wants(tournament, draw):
        return
    tournament.round, tournament.round_began, tournament.pauses = draw.number, tx.now, []
    tournament.rounds = max(tournament.rounds, draw.number)
    tournament.round_time = schedule.round_time(tournament, tournament.rounds - draw.number + 1, tx.now)
    tournament.next_round_approved = False
    changes.announce(tx, tournament, "round", round=draw.number)
    if draw.number > tournament.league_rounds:
        _tell_knocked_out(tx, tournament, seating)
    active = set(draw.active)
    groups = [tuple(player for player in table if player in active) for table in seating]
    for number, players in enumerate(filter(None, groups), 1):
        _add_pairing(tx, tournament, number, players)
    changes.save(tx, tournament, repost=True)


def _still_wants(tournament: Tournament, draw: Draw) -> bool:
    is_between_rounds = tournament.round == tournament.closed_round == draw.number - 1
    is_running = tournament.status == "playing" and not tournament.paused_at
    return is_running and is_between_rounds and tournament.active == draw.active


def _tell_knocked_out(tx: Transaction, tournament: Tournament, seating: Seating) -> None:
    last_round = tournaments.pairings(tx.db, tournament.id, tournament.round - 1)
    played = {player for pairing in last_round for player in pairing.players}
    seated = {player for table in seating for player in table}
    for player in (played & set(tournament.active)) - seated:
        changes.tell(tx, tournament, player)


def _add_pairing(tx: Transaction, tournament: Tournament, number: int, players: tuple[int, ...]) -> None:
    pairing = Pairing(tournament.id, tournament.round, number, players)
    if not tournament.has_threads:
        pairing.is_placed, pairing.channel_id = True, tournament.channel_id
    tournaments.add_pairing(tx.db, pairing)
    if len(players) == 1:
        changes.tell(tx, tournament, players[0])
    elif tournament.channel_id:
        tx.owe(Key(ScreenKind.PAIRING, pairing.id), tournament.channel_id, alert=Alert.NEWS)


def play(tx: Transaction, tournament: Tournament) -> bool:
    """Take results, deal games, and at the deadline finish them. True once every table is done."""
    deadline = schedule.deadline(tx, tournament)
    pairings = tournaments.pairings(tx.db, tournament.id, tournament.round)
    is_overdue, steps = tx.now >= deadline, 0
    earlier_rounds = cache(
        lambda: [p for p in tournaments.pairings(tx.db, tournament.id) if p.round < tournament.round]
    )
    for pairing in pairings:
        if steps >= TABLES_PER_STEP:
            break
        if is_overdue and pairing.table_id:
            with ending_games():
                games.finish_by_computer(tx, pairing.table_id)
        has_changed = games.take_result(tx, tournament, pairing)
        if _awaits_deal(tournament, pairing):
            # However long it takes us to reach this table, its first game has the whole round.
            time_left = deadline - tx.now if pairing.seats else tournament.round_time
            games.deal(tx, tournament, pairing, _results_of(pairing.players, [*earlier_rounds(), pairing]), time_left)
            threads.ask_again(tx, tournament, pairing)
            has_changed = True
        steps += has_changed
        if has_changed and not pairing.table_id:
            threads.archive(tx, pairing)
    if steps:
        changes.save(tx, tournament)
    if any(pairing.table_id or _awaits_deal(tournament, pairing) for pairing in pairings):
        tx.set_timer(TimerKind.TOURNAMENT, tournament.id, tx.now if steps else deadline)
        return False
    return True


def _awaits_deal(tournament: Tournament, pairing: Pairing) -> bool:
    return not pairing.table_id and bool(games.next_players(tournament, pairing))


def _results_of(players: Iterable[int], pairings: Iterable[Pairing]) -> list[Result]:
    wanted = set(players)
    return [result for pairing in pairings if not wanted.isdisjoint(pairing.players) for result in pairing.results]


def close(tx: Transaction, tournament: Tournament) -> None:
    """Withdraw whoever was dealt in and never showed up."""
    tournament.closed_round = tournament.round
    pairings = tournaments.pairings(tx.db, tournament.id, tournament.round)
    for pairing in (pairing for pairing in pairings if any(pairing.table_ids)):
        for player in set(pairing.players) - set(pairing.showed_up):
            if tournament.plays_in(player, pairing.round):
                tournament.entrants[player].status = "no-show"
                changes.tell(tx, tournament, player)
    if tournament.terms.manual and not draws.is_decided(tx, tournament):
        changes.announce(tx, tournament, "round-over", round=tournament.round)
    changes.save(tx, tournament)
