"""What an organiser can do to a tournament. Each ruling is logged and announced."""

from contextlib import suppress
from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import notices, referee
from bot.services.tables.match import load
from bot.services.tournaments import board, changes, deadlines, entry, games, lookup, rounds, schedule, seasons, threads
from bot.services.tournaments.board import Board
from db import tournaments
from db.database import UnreadableError, ending_games
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.tables import Ending
from db.tournaments import Bulletin, Pairing, Tournament

Ruling = tuple[Tournament, Bulletin]  # What was done, and to which.


def _conclude(tx: Transaction, tournament: Tournament, bulletin: Bulletin) -> Ruling:
    changes.save(tx, tournament)
    changes.wake_director(tx, tournament.id)
    return tournament, bulletin


def start(tx: Transaction, caller: Caller, number: int | None) -> Ruling:
    """Open check-in, start the tournament, or start its next round: whichever is waiting for the word."""
    tournament, kind = lookup.to_run(tx, caller, number, "sign-up", "playing"), "started"
    if tournament.status == "playing":
        if not tournament.terms.manual or tournament.closed_round < tournament.round or tournament.next_round_approved:
            raise RefusalError("tournament-playing")
        tournament.next_round_approved = True
    elif tournament.terms.check_in and not tournament.checking_in:
        kind = "check-in"
        entry.open_check_in(tx, tournament)
    else:
        if caller.channel_id == tournament.channel_id:
            tournament.has_threads = caller.threads_possible
        entry.begin(tx, tournament)
    return _conclude(
        tx, tournament, Bulletin(tournament.id, kind, tx.now, caller.id, details={"round": tournament.round + 1})
    )


def set_paused(tx: Transaction, caller: Caller, number: int | None, *, paused: bool) -> Ruling:
    tournament = lookup.to_run(tx, caller, number, "playing")
    if paused == (tournament.paused_at is not None):
        raise RefusalError("already-paused" if paused else "not-paused")
    tournament.pauses += [(tournament.paused_at, tx.now)] if tournament.paused_at else []
    tournament.paused_at = tx.now if paused else None
    for table_id in games.open_tables(tx, tournament):
        table, match = load(tx, table_id)
        table.on_hold = paused
        if match:
            if table.waiting_for:
                notices.owe_hand(tx, table, table.waiting_for)
            referee.resume(tx, match)
    deadlines.show(tx, tournament)
    return _conclude(tx, tournament, changes.announce(tx, tournament, "paused" if paused else "resumed", caller))


def _with_a_deadline(tx: Transaction, caller: Caller, number: int | None) -> Tournament:
    tournament = lookup.to_run(tx, caller, number, "playing")
    if tournament.closed_round == tournament.round:
        raise RefusalError("no-round-open")
    if not tournament.has_deadline:
        raise RefusalError("no-deadline")
    return tournament


def extend(tx: Transaction, caller: Caller, number: int | None, seconds: int) -> Ruling:
    tournament = _with_a_deadline(tx, caller, number)
    tournament.round_time += seconds
    if tournament.terms.ends_by:
        tournament.terms.ends_by += seconds
    deadlines.add_to_banks(tx, tournament, seconds)
    deadlines.show(tx, tournament)
    bulletin = changes.announce(tx, tournament, "extended", caller, round=tournament.round, seconds=seconds)
    return _conclude(tx, tournament, bulletin)


def let_finish(tx: Transaction, caller: Caller, number: int | None, round_: int) -> Ruling:
    """Lift that round's deadline and banks. Each turn still has its own time."""
    tournament = _with_a_deadline(tx, caller, number)
    if round_ != tournament.round:
        raise RefusalError("no-round-open")
    tournament.unlimited_round = round_
    deadlines.add_to_banks(tx, tournament, None)
    deadlines.show(tx, tournament)
    return _conclude(tx, tournament, changes.announce(tx, tournament, "let-finish", caller, round=round_))


def remove(tx: Transaction, caller: Caller, number: int | None, user_id: int) -> Ruling:
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    player = tournament.player_of(user_id)
    if player is None or tournament.entrants[player].status == "removed":
        raise RefusalError("no-such-entrant")
    entry.drop(tx, tournament, player, removed=True)
    changes.tell(tx, tournament, player)
    return tournament, changes.announce(tx, tournament, "removed", caller, (player,))


def _reinstate(tournament: Tournament, players: tuple[int, ...]) -> None:
    for entrant in (tournament.entrants[player] for player in players):
        if entrant.status == "no-show" and entrant.user_id:
            entrant.status = "in"


def _pairing_with(tx: Transaction, tournament: Tournament, table_id: int) -> Pairing:
    for pairing in tournaments.pairings(tx.db, tournament.id):
        if table_id in (pairing.table_id, *pairing.table_ids):
            games.take_result(tx, tournament, pairing)
            return pairing
    raise RefusalError("not-its-table", table=str(table_id))


def correct(tx: Transaction, caller: Caller, number: int | None, table_id: int, winner_ids: list[int]) -> Ruling:
    """No winners makes it a draw. Games that have begun since stay as they are."""
    tournament = lookup.to_run(tx, caller, number, "playing", "finished")
    pairing = _pairing_with(tx, tournament, table_id)
    if table_id == pairing.table_id:
        raise RefusalError("no-result-yet", table=str(table_id))
    index, before = pairing.table_ids.index(table_id), board.by_id(tx, tournament.id)
    old, entrants = pairing.results[index], tournament.entrants
    winners = tuple(player for player in old.seats if entrants[player].user_id in winner_ids)
    if len(winners) < len(set(winner_ids)):
        raise RefusalError("not-at-that-table", table=str(table_id))
    stayed = [player for player in old.seats if player not in old.forfeits]
    forfeits = () if not winners and len(stayed) == 1 else tuple(p for p in old.forfeits if p not in winners)
    pairing.showed_up = sorted({*pairing.showed_up, *(set(old.seats) - set(forfeits))})
    _reinstate(tournament, tuple(set(old.forfeits) - set(forfeits)))
    games.revise(tx, pairing, index, replace(old, winners=winners, forfeits=forfeits, is_corrected=True))
    if pairing.round == tournament.round > tournament.league_rounds:
        _settle_again(tx, tournament, pairing)
    elif tournament.round == pairing.round + 1 > tournament.bracket_from > 0:
        _reseat_if_unplayed(tx, tournament, pairing)
    for player in old.seats if pairing.round <= tournament.closed_round else ():  # They have been told otherwise.
        changes.tell(tx, tournament, player)
    bulletin = changes.announce(tx, tournament, "corrected", caller, winners, table=table_id, round=pairing.round)
    if tournament.status == "finished":
        _show_new_places(tx, before, board.of(tx, tournament))
    return _conclude(tx, tournament, bulletin)


def _settle_again(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """A play-off that is no longer between the right people is called off, even if it has been played."""
    ordinary = tournament.terms.games_per_round
    playing = pairing.seats if pairing.table_id and len(pairing.results) >= ordinary else ()
    seats = pairing.results[ordinary].seats if len(pairing.results) > ordinary else playing
    if seats and set(seats) != set(games.level_at_the_top(tournament, pairing, seats)):
        if table_id := pairing.table_id or pairing.table_ids[ordinary]:
            games.annul(tx, table_id, Ending.NO_TIE)
        pairing.table_id, pairing.results, pairing.table_ids = (
            None,
            pairing.results[:ordinary],
            pairing.table_ids[:ordinary],
        )
    was_through, pairing.is_settled = pairing.goes_on, False
    tournaments.save_pairing(tx.db, pairing)
    if not rounds.is_open(tournament, pairing):
        rounds.settle(tx, tournament, pairing, counting=was_through)


def _reseat_if_unplayed(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """The right player goes on after all, if nobody has moved at the table that this one feeds."""
    standing = board.of(tx, tournament)
    wrong, right = pairing.goes_on, standing.best_at(pairing, counting=pairing.goes_on)
    for fed in (
        one for one in standing.in_round(tournament.round) if wrong in one.players and right not in (None, wrong)
    ):
        if right is not None and fed.table_id and not fed.results and not load(tx, fed.table_id)[0].moves:
            games.annul(tx, fed.table_id, Ending.REPLAYED)
            fed.players = tuple(right if player == wrong else player for player in fed.players)
            fed.table_id, fed.seats, pairing.goes_on = None, (), right
            tournaments.save_pairing(tx.db, fed)
            tournaments.save_pairing(tx.db, pairing)
            notices.retract(tx, Key(ScreenKind.PAIRING, fed.id))


def _show_new_places(tx: Transaction, before: Board, after: Board) -> None:
    seasons.record(tx, after)
    if before.medallists != after.medallists:
        changes.post_podium(tx, after.tournament)
    for old, new in zip(before.standings, after.standings, strict=True):
        if old.player != new.player and after.tournament.entrants[new.player].status == "in":
            changes.tell(tx, after.tournament, new.player)


def replay(tx: Transaction, caller: Caller, number: int | None, table_id: int) -> Ruling:
    """Void a game of this round, and deal it again."""
    tournament = lookup.to_run(tx, caller, number, "playing")
    pairing = _pairing_with(tx, tournament, table_id)
    if pairing.round != tournament.round:
        raise RefusalError("round-is-closed")
    if table_id == pairing.table_id:
        pairing.table_id = None
    else:
        index = pairing.table_ids.index(table_id)
        if pairing.table_id or any(result.is_playoff for result in pairing.results[index + 1 :]):
            raise RefusalError("later-game")
        del pairing.results[index], pairing.table_ids[index]
    games.annul(tx, table_id, Ending.REPLAYED)
    pairing.is_settled, pairing.goes_on = False, None
    tournaments.save_pairing(tx.db, pairing)
    tournament.closed_round = tournament.round - 1
    _reinstate(tournament, pairing.players)
    schedule.make_room_for_a_game(tx, tournament)
    deadlines.show(tx, tournament)
    return _conclude(tx, tournament, changes.announce(tx, tournament, "replayed", caller, table=table_id))


def cancellable(tx: Transaction, caller: Caller, number: int | None) -> tuple[Tournament, int]:
    """With the number of its games that are under way."""
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    return tournament, len(games.open_tables(tx, tournament))


def cancel(tx: Transaction, caller: Caller, number: int | None) -> Ruling:
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    for player in tournament.active:
        changes.tell(tx, tournament, player)
    call_off(tx, tournament)
    return tournament, changes.announce(tx, tournament, "cancelled", caller)


def call_off(tx: Transaction, tournament: Tournament) -> None:
    """End the tournament and its games, without a result."""
    for table_id in games.open_tables(tx, tournament):
        with ending_games():
            referee.cancel(tx, load(tx, table_id)[0], Ending.CANCELLED)
    with suppress(UnreadableError):  # Cancelling is the way out of a damaged tournament.
        for pairing in tournaments.pairings(tx.db, tournament.id, tournament.round):
            threads.archive(tx, pairing)
    tournament.end("cancelled", tx.now)
    changes.wake_series(tx, tournament)
    changes.redraw_bulletins(tx, tournament, "round", "closing-in", only_round=tournament.round)
    changes.save(tx, tournament)
