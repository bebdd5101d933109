"""What an organiser can do to a tournament. Each ruling is logged and announced."""

from contextlib import suppress

from bot.runtime import clock_doubt
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tables import notices, referee
from bot.services.tables.match import load
from bot.services.tournaments import changes, deadlines, entry, finals, games, lookup, threads
from db import tournaments
from db.database import UnreadableError, ending_games
from db.table_facts import Ending
from db.tournament_facts import Bulletin, BulletinKind, Tournament

Ruling = tuple[Tournament, Bulletin]  # What was done, and to which.


def conclude(tx: Transaction, tournament: Tournament, bulletin: Bulletin) -> Ruling:
    changes.save(tx, tournament)
    changes.wake_director(tx, tournament.id)
    return tournament, bulletin


def awaits_the_word(tournament: Tournament) -> bool:
    """Whether its next round is the organiser's to start."""
    is_between_rounds = tournament.status == "playing" and tournament.closed_round >= tournament.round
    return is_between_rounds and tournament.terms.manual and not tournament.next_round_approved


def awaits_check_in(tournament: Tournament) -> bool:
    return tournament.terms.check_in and not tournament.checking_in


def start(tx: Transaction, caller: Caller, number: int | None) -> Ruling:
    """Open check-in, start the tournament, or start its next round: whichever is waiting for the word."""
    tournament, kind = lookup.to_run(tx, caller, number, "sign-up", "playing"), BulletinKind.STARTED
    clock_doubt.require_the_date(tx)
    if tournament.status == "playing":
        if not awaits_the_word(tournament) and not finals.is_waiting(tx, tournament):
            raise RefusalError("tournament-playing")
        tournament.next_round_approved = True
    elif awaits_check_in(tournament):
        kind = BulletinKind.CHECK_IN
        entry.open_check_in(tx, tournament)
    else:
        if caller.channel_id == tournament.channel_id:
            tournament.has_threads = caller.threads_possible
        entry.begin(tx, tournament)
    bulletin = Bulletin(tournament.id, kind, tx.now, caller.id, details={"round": tournament.closed_round + 1})
    return conclude(tx, tournament, bulletin)


def set_paused(tx: Transaction, caller: Caller, number: int | None, *, paused: bool, reason: str = "") -> Ruling:
    tournament = lookup.to_run(tx, caller, number, "playing")
    if paused == (tournament.paused_at is not None):
        raise RefusalError("already-paused" if paused else "not-paused")
    if tournament.paused_at:
        tournament.pauses.append((tournament.paused_at, tx.now))
    tournament.paused_at = tx.now if paused else None
    for table_id in games.open_tables(tx, tournament):
        table, match = load(tx, table_id)
        table.kind.is_on_hold = paused
        if match:
            if table.waiting_for:
                notices.owe_hand(tx, table, table.waiting_for)
            referee.resume(tx, match)
    deadlines.show(tx, tournament)
    kind = BulletinKind.PAUSED if paused else BulletinKind.RESUMED
    return conclude(tx, tournament, changes.announce_ruling(tx, tournament, kind, caller, reason))


def _with_a_deadline(tx: Transaction, caller: Caller, number: int | None) -> Tournament:
    tournament = lookup.to_run(tx, caller, number, "playing")
    if tournament.closed_round == tournament.round:
        raise RefusalError("no-round-open")
    if not tournament.has_deadline:
        raise RefusalError("no-deadline")
    return tournament


def extend(tx: Transaction, caller: Caller, number: int | None, seconds: int, reason: str = "") -> Ruling:
    tournament = _with_a_deadline(tx, caller, number)
    tournament.round_time += seconds
    if tournament.terms.ends_by:
        tournament.terms.ends_by += seconds
    deadlines.add_to_banks(tx, tournament, seconds)
    deadlines.show(tx, tournament)
    bulletin = changes.announce_ruling(
        tx, tournament, BulletinKind.EXTENDED, caller, reason, round=tournament.round, seconds=seconds
    )
    return conclude(tx, tournament, bulletin)


def let_finish(tx: Transaction, caller: Caller, number: int | None, round_: int, reason: str = "") -> Ruling:
    """Lift that round's deadline and banks. Each turn still has its own time."""
    tournament = _with_a_deadline(tx, caller, number)
    if round_ != tournament.round:
        raise RefusalError("no-round-open")
    tournament.unlimited_round = round_
    deadlines.add_to_banks(tx, tournament, None)
    deadlines.show(tx, tournament)
    return conclude(
        tx, tournament, changes.announce_ruling(tx, tournament, BulletinKind.LET_FINISH, caller, reason, round=round_)
    )


def removable(tx: Transaction, caller: Caller, tournament: Tournament, user_id: int) -> int:
    """Their place among the entrants, if the caller may remove them."""
    player = tournament.player_of(user_id)
    if player is None or tournament.entrants[player].status == "removed":
        raise RefusalError("no-such-entrant")
    admission.require_power(tx, caller, [user_id], has_stake=admission.has_stake_in(caller, tournament))
    return player


def remove(tx: Transaction, caller: Caller, number: int | None, user_id: int, reason: str = "") -> Ruling:
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    player = removable(tx, caller, tournament, user_id)
    entry.drop(tx, tournament, player, removed=True)
    changes.tell(tx, tournament, player)
    return tournament, changes.announce_ruling(tx, tournament, BulletinKind.REMOVED, caller, reason, (player,))


def _to_cancel(tx: Transaction, caller: Caller, number: int | None) -> Tournament:
    """An organiser may call it off only until it starts, if they or a superior play in it."""
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing")
    playing = [tournament.entrants[player].user_id for player in tournament.active if tournament.status == "playing"]
    admission.require_power(tx, caller, playing, has_stake=admission.has_stake_in(caller, tournament))
    return tournament


def cancellable(tx: Transaction, caller: Caller, number: int | None) -> tuple[Tournament, int]:
    """With the number of its games that are under way."""
    tournament = _to_cancel(tx, caller, number)
    return tournament, len(games.open_tables(tx, tournament))


def cancel(tx: Transaction, caller: Caller, number: int | None, reason: str = "") -> Ruling:
    tournament = _to_cancel(tx, caller, number)
    for player in tournament.active:
        changes.tell(tx, tournament, player)
    call_off(tx, tournament)
    return tournament, changes.announce_ruling(tx, tournament, BulletinKind.CANCELLED, caller, reason)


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
    changes.redraw_check_in(tx, tournament)
    changes.redraw_deadline(tx, tournament)
    changes.save(tx, tournament)
