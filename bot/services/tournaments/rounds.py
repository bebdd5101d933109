"""One round of a tournament: opening it, keeping its games going, and closing it."""

from collections.abc import Iterable
from functools import cache

from bot.runtime.transaction import Transaction
from bot.services.tournaments import (
    board,
    changes,
    deadlines,
    draws,
    finals,
    games,
    lookup,
    play_offs,
    schedule,
    threads,
)
from bot.services.tournaments.draws import Draw
from db import tournaments
from db.database import ending_games
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.timers import TimerKind
from db.tournament_facts import BulletinKind, Pairing, Tournament
from engine.tournament.formats import Seating, knockout_rounds
from engine.tournament.results import Result

TABLES_PER_STEP = 8  # Keeps each transaction short, so that clicks never queue behind a whole round.


def open_round(tx: Transaction, tournament_id: int, draw: Draw, seating: Seating) -> None:
    """If anything changed while the round was being seated, the timer is still due and it is seated again."""
    tournament = lookup.load(tx, tournament_id)
    if not _still_wants(tournament, draw):
        return
    is_knockout = draw.number > tournament.league_rounds
    if is_knockout and tournament.bracket_seeds:  # Nothing to search for, so take any ruling made meanwhile.
        seating = (draws.next_draw(tx, tournament_id) or draw).seat()
    tournament.round, tournament.round_began, tournament.pauses = draw.number, tx.now, []
    if draw.bracket_seeds:
        tournament.bracket_seeds, tournament.bracket_from = draw.bracket_seeds, draw.number
        tournament.rounds = draw.number - 1 + knockout_rounds(len(draw.bracket_seeds), tournament.table_size)
    length = schedule.round_time(tournament, tournament.rounds - draw.number + 1, tx.now)
    tournament.round_time = schedule.before_the_night(tx, tournament, finals.with_time_saved(tx, tournament, length))
    tournament.next_round_approved = False
    tournament.shown_deadline = schedule.deadline(tx, tournament)
    active = set(draw.active)
    has_finalists = tournament.is_final(draw.number) and len(active.intersection(seating[0])) > 1
    if has_finalists:
        finals.announce(tx, tournament, seating[0])
    else:
        changes.announce(tx, tournament, BulletinKind.ROUND, round=draw.number)
    if not is_knockout:  # In a bracket, someone who has withdrawn keeps their place, and gives a walkover.
        seating = [tuple(player for player in table if player in active) for table in seating]
        seating = [table for table in seating if table]
    for number, players in enumerate(seating, 1):
        if players:
            _add_pairing(tx, tournament, number, players)
    if tournament.is_final(draw.number):  # Who is in it, and that the others can pick its winner.
        for pairing in tournaments.pairings(tx.db, tournament.id, draw.number - 1):
            for player in active.intersection(pairing.players):
                changes.tell(tx, tournament, player)
    if draw.bracket_seeds:
        for missed_the_cut in active - set(draw.bracket_seeds):
            changes.tell(tx, tournament, missed_the_cut)
    changes.save(tx, tournament, repost=not has_finalists)  # Nothing is to push their announcement out of sight.


def _still_wants(tournament: Tournament, draw: Draw) -> bool:
    is_between_rounds = tournament.round == tournament.closed_round == draw.number - 1
    is_running = tournament.status == "playing" and not tournament.paused_at
    return is_running and is_between_rounds and tournament.active == draw.active


def _add_pairing(tx: Transaction, tournament: Tournament, number: int, players: tuple[int, ...]) -> None:
    pairing = Pairing(tournament.id, tournament.round, number, players)
    is_final = tournament.is_final(pairing.round)
    if is_final or not tournament.has_threads:
        pairing.is_placed, pairing.channel_id = True, tournament.channel_id
    tournaments.add_pairing(tx.db, pairing)
    present = [player for player in players if tournament.entrants[player].status == "in"]
    if len(present) == 1:
        changes.tell(tx, tournament, present[0])
    elif present and tournament.channel_id and not is_final:
        tx.owe(Key(ScreenKind.PAIRING, pairing.id), tournament.channel_id, alert=Alert.NEWS)


def play(tx: Transaction, tournament: Tournament) -> bool:
    """Take results, deal games, and at the deadline finish them. True once every table is done."""
    deadline = schedule.deadline(tx, tournament)
    pairings = tournaments.pairings(tx.db, tournament.id, tournament.round)
    is_overdue = deadline is not None and tx.now >= deadline
    steps, held_until = 0, None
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
        finals.keep_announced(tx, tournament, pairing)
        if is_for_the_title := play_offs.is_next(tournament, pairing):
            play_offs.make_room(tx, tournament)
            deadline = schedule.deadline(tx, tournament)
            is_overdue = deadline is not None and tx.now >= deadline
        held_until = None if is_overdue else finals.waits_until(tx, tournament, pairing)
        if games.is_short_of_results(tournament, pairing) and not held_until:
            if is_overdue or len(games.next_players(tournament, pairing)) < 2:
                games.skip(tx, tournament, pairing)
            else:  # However long it takes us to reach this table, its first game has the whole round.
                time_left = deadline - tx.now if deadline and pairing.seats else tournament.round_time
                earlier = _results_of(pairing.players, [*earlier_rounds(), pairing])
                if is_for_the_title:
                    play_offs.announce(tx, tournament, pairing)
                games.deal(tx, tournament, pairing, earlier, time_left)
                threads.ask_again(tx, tournament, pairing)
            has_changed = True
        if has_changed:
            steps += 1
        if not is_open(tournament, pairing):
            settle(tx, tournament, pairing)
            if has_changed:
                threads.archive(tx, pairing)
    if steps:
        changes.save(tx, tournament)
    if not any(is_open(tournament, pairing) for pairing in pairings):
        return True
    due = tx.now if steps else min(filter(None, [deadlines.watch(tx, tournament), held_until]), default=None)
    if due:
        tx.set_timer(TimerKind.TOURNAMENT, tournament.id, due)
    return False


def is_open(tournament: Tournament, pairing: Pairing) -> bool:
    return bool(pairing.table_id) or games.is_short_of_results(tournament, pairing)


def settle(tx: Transaction, tournament: Tournament, pairing: Pairing, counting: int | None = None) -> None:
    """Fix who goes on from a knockout table, so that withdrawing later cannot bring back someone who was beaten."""
    if pairing.round > tournament.league_rounds and not pairing.is_settled:
        # Only Swiss rounds can break a tie, so other pairings are read only if there were any and this is no bye.
        may_need_them = tournament.league_rounds and len(pairing.players) > 1
        earlier = tournaments.pairings(tx.db, tournament.id) if may_need_them else []
        standing = board.Board(tournament, earlier, deadline=None, now=tx.now, starts_at=None)
        pairing.goes_on, pairing.is_settled = standing.best_at(pairing, counting), True
        tournaments.save_pairing(tx.db, pairing)


def _results_of(players: Iterable[int], pairings: Iterable[Pairing]) -> list[Result]:
    wanted = set(players)
    return [result for pairing in pairings if not wanted.isdisjoint(pairing.players) for result in pairing.results]


def close(tx: Transaction, tournament: Tournament) -> None:
    """Withdraw whoever was dealt in and never showed up, and tell everyone how they did."""
    tournament.closed_round = tournament.round
    is_final_next = tournament.league_rounds <= tournament.round == tournament.rounds - 1
    can_wait = is_final_next and not tournament.terms.manual  # One DM will say this and who is in the final.
    for pairing in tournaments.pairings(tx.db, tournament.id, tournament.round):
        for player in pairing.players:
            if tournament.plays_in(player, pairing.round) and pairing.results:
                is_no_show = any(pairing.table_ids) and player not in pairing.showed_up
                if is_no_show:
                    tournament.entrants[player].status = "no-show"
                if is_no_show or not can_wait:
                    changes.tell(tx, tournament, player)
    if tournament.terms.manual and not draws.is_decided(tx, tournament):
        changes.announce(tx, tournament, BulletinKind.ROUND_OVER, round=tournament.round)
    changes.redraw_deadline(tx, tournament)
    changes.save(tx, tournament)
