"""What an organiser can do to a tournament. Each ruling is logged and announced."""

from contextlib import suppress
from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import notices, referee
from bot.services.tables.match import load
from bot.services.tournaments import changes, entry, games, lookup, rerating, schedule, threads
from db import tournaments
from db.database import UnreadableError, ending_games
from db.ratings import Ladder
from db.tables import Ending
from db.tournaments import Pairing, Tournament
from engine.tournament.ratings import FORFEITED, LOST, WON


def _conclude(tx: Transaction, tournament: Tournament) -> None:
    changes.save(tx, tournament)
    changes.wake_director(tx, tournament.id)


def start(tx: Transaction, caller: Caller, number: int | None) -> None:
    """Open check-in, start the tournament, or start its next round: whichever is waiting for the word."""
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    if tournament.status == "playing":
        if not tournament.terms.manual or tournament.closed_round < tournament.round or tournament.next_round_approved:
            raise RefusalError("tournament-playing")
        tournament.next_round_approved = True
        _conclude(tx, tournament)
    elif tournament.terms.check_in and not tournament.checking_in:
        entry.open_check_in(tx, tournament)
    else:
        if caller.channel_id == tournament.channel_id:
            tournament.has_threads = caller.threads_possible
        entry.begin(tx, tournament)


def set_paused(tx: Transaction, caller: Caller, number: int | None, *, paused: bool) -> None:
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
    changes.announce(tx, tournament, "paused" if paused else "resumed", caller)
    _conclude(tx, tournament)


def extend(tx: Transaction, caller: Caller, number: int | None, seconds: int) -> None:
    """The players at each open table share the extra time equally."""
    tournament = lookup.to_run(tx, caller, number, "playing")
    if tournament.closed_round == tournament.round:
        raise RefusalError("no-round-open")
    tournament.round_time += seconds
    if tournament.terms.ends_by:
        tournament.terms.ends_by += seconds
    for table_id in games.open_tables(tx, tournament):
        table, match = load(tx, table_id)
        for player in table.players:
            player.bank = max(player.bank or 0, 0) + seconds / len(table.players)
        if match and table.turn:
            table.turn.allowed = min(table.turn_time, match.player.bank or 0)
        if match:
            match.save(tx)
    changes.announce(tx, tournament, "extended", caller, round=tournament.round, seconds=seconds)
    _conclude(tx, tournament)


def remove(tx: Transaction, caller: Caller, number: int | None, user_id: int) -> None:
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    player = tournament.player_of(user_id)
    if player is None or tournament.entrants[player].status == "removed":
        raise RefusalError("no-such-entrant")
    entry.drop(tx, tournament, player, removed=True)
    changes.announce(tx, tournament, "removed", caller, (player,))
    changes.tell(tx, tournament, player)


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


def correct(tx: Transaction, caller: Caller, number: int | None, table_id: int, winner_ids: list[int]) -> None:
    """No winners makes it a draw. Later rounds stay seated as they were."""
    tournament = lookup.to_run(tx, caller, number, "playing", "finished")
    pairing = _pairing_with(tx, tournament, table_id)
    if table_id == pairing.table_id:
        raise RefusalError("no-result-yet", table=str(table_id))
    index = pairing.table_ids.index(table_id)
    old, entrants = pairing.results[index], tournament.entrants
    winners = tuple(player for player in old.seats if entrants[player].user_id in winner_ids)
    if len(winners) < len(set(winner_ids)):
        raise RefusalError("not-at-that-table", table=str(table_id))
    new = pairing.results[index] = replace(
        old, winners=winners, forfeits=tuple(p for p in old.forfeits if p not in winners)
    )
    tournaments.save_pairing(tx.db, pairing)
    _reinstate(tournament, winners)
    places = [WON if player in winners else FORFEITED if player in new.forfeits else LOST for player in new.seats]
    rerating.correct(tx, Ladder(tournament.guild_id, tournament.terms.game), table_id, places)
    changes.announce(tx, tournament, "corrected", caller, winners, table=table_id, round=pairing.round)
    if tournament.status == "finished":
        changes.announce(tx, tournament, "podium")
    _conclude(tx, tournament)


def replay(tx: Transaction, caller: Caller, number: int | None, table_id: int) -> None:
    """Void a game of this round, and deal it again."""
    tournament = lookup.to_run(tx, caller, number, "playing")
    pairing = _pairing_with(tx, tournament, table_id)
    if pairing.round != tournament.round:
        raise RefusalError("round-is-closed")
    if table_id == pairing.table_id:
        referee.cancel(tx, load(tx, table_id)[0], Ending.REPLAYED)
        pairing.table_id = None
    else:
        index = pairing.table_ids.index(table_id)
        if pairing.table_id or any(result.is_playoff for result in pairing.results[index + 1 :]):
            raise RefusalError("later-game")
        del pairing.results[index], pairing.table_ids[index]
    tournaments.save_pairing(tx.db, pairing)
    tournament.closed_round = tournament.round - 1
    _reinstate(tournament, pairing.players)
    schedule.make_room_for_a_game(tx, tournament)
    rerating.correct(tx, Ladder(tournament.guild_id, tournament.terms.game), table_id, None)
    changes.announce(tx, tournament, "replayed", caller, table=table_id)
    _conclude(tx, tournament)


def cancellable(tx: Transaction, caller: Caller, number: int | None) -> tuple[Tournament, int]:
    """With the number of its games that are under way."""
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    return tournament, len(games.open_tables(tx, tournament))


def cancel(tx: Transaction, caller: Caller, number: int | None) -> None:
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    for player in tournament.active if tournament.status == "sign-up" else ():
        changes.tell(tx, tournament, player)
    call_off(tx, tournament)
    changes.announce(tx, tournament, "cancelled", caller)


def call_off(tx: Transaction, tournament: Tournament) -> None:
    """End the tournament and its games, without a result."""
    for table_id in games.open_tables(tx, tournament):
        with ending_games():
            referee.cancel(tx, load(tx, table_id)[0], Ending.CANCELLED)
    with suppress(UnreadableError):  # Cancelling is the way out of a damaged tournament.
        for pairing in tournaments.pairings(tx.db, tournament.id, tournament.round):
            threads.archive(tx, pairing)
    tournament.end("cancelled", tx.now)
    changes.save(tx, tournament)
