"""What an organiser can do to a tournament. Each ruling is logged and announced."""

from dataclasses import replace

from bot.services import notices, ratings, referee
from bot.services.match import load
from bot.services.tournaments import entry, games, office, schedule
from bot.services.work import Caller, RefusalError, Work
from db import tournaments
from db.ratings import Ladder
from db.tournaments import Pairing, Tournament
from engine.tournament.ratings import FORFEITED, WON


def _conclude(work: Work, tournament: Tournament) -> None:
    office.save(work, tournament)
    office.wake_director(work, tournament.id)


def start(work: Work, caller: Caller, number: int | None) -> None:
    """Open check-in, start the tournament, or start its next round: whichever is waiting for the word."""
    tournament = office.to_run(work, caller, number, "sign-up", "playing")
    if tournament.status == "playing":
        if not tournament.terms.manual or tournament.closed_round < tournament.round or tournament.next_round_approved:
            raise RefusalError("tournament-playing")
        tournament.next_round_approved = True
        _conclude(work, tournament)
    elif tournament.terms.check_in and not tournament.checking_in:
        entry.open_check_in(work, tournament)
    else:
        if caller.channel_id == tournament.channel_id:
            tournament.has_threads = caller.threads_possible
        entry.begin(work, tournament)


def set_paused(work: Work, caller: Caller, number: int | None, *, paused: bool) -> None:
    tournament = office.to_run(work, caller, number, "playing")
    if paused == (tournament.paused_at is not None):
        raise RefusalError("already-paused" if paused else "not-paused")
    tournament.pauses += [(tournament.paused_at, work.now)] if tournament.paused_at else []
    tournament.paused_at = work.now if paused else None
    for table_id in games.open_tables(work, tournament):
        table, match = load(work, table_id)
        table.on_hold = paused
        if match:
            if table.waiting_for:
                notices.owe_hand(work, table, table.waiting_for)
            referee.resume(work, match)
    office.announce(work, tournament, "paused" if paused else "resumed", caller)
    _conclude(work, tournament)


def extend(work: Work, caller: Caller, number: int | None, seconds: int) -> None:
    """The players at each open table share the extra time equally."""
    tournament = office.to_run(work, caller, number, "playing")
    if tournament.closed_round == tournament.round:
        raise RefusalError("no-round-open")
    tournament.round_time += seconds
    if tournament.terms.ends_by:
        tournament.terms.ends_by += seconds
    for table_id in games.open_tables(work, tournament):
        table, match = load(work, table_id)
        for player in table.players:
            player.bank = max(player.bank or 0, 0) + seconds / len(table.players)
        if match and table.turn:
            table.turn.allowed = min(table.turn_time, match.player.bank or 0)
        if match:
            match.save(work)
    office.announce(work, tournament, "extended", caller, round=tournament.round, seconds=seconds)
    _conclude(work, tournament)


def remove(work: Work, caller: Caller, number: int | None, user_id: int) -> None:
    tournament = office.to_run(work, caller, number, "sign-up", "playing")
    player = tournament.player_of(user_id)
    if player is None or tournament.entrants[player].status == "removed":
        raise RefusalError("no-such-entrant")
    entry.drop(work, tournament, player, removed=True)
    office.announce(work, tournament, "removed", caller, (player,))
    office.tell(work, tournament, player)


def _reinstate(tournament: Tournament, players: tuple[int, ...]) -> None:
    for entrant in (tournament.entrants[player] for player in players):
        if entrant.status == "no-show":
            entrant.status = "in"


def _pairing_with(work: Work, tournament: Tournament, table_id: int) -> Pairing:
    for pairing in tournaments.pairings(work.db, tournament.id):
        if table_id in (pairing.table_id, *pairing.table_ids):
            games.take_result(work, tournament, pairing)
            return pairing
    raise RefusalError("not-its-table", table=str(table_id))


def correct(work: Work, caller: Caller, number: int | None, table_id: int, winner_ids: list[int]) -> None:
    """No winners makes it a draw. Later rounds stay seated as they were."""
    tournament = office.to_run(work, caller, number, "playing", "finished")
    pairing = _pairing_with(work, tournament, table_id)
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
    tournaments.save_pairing(work.db, pairing)
    _reinstate(tournament, winners)
    places = {entrants[p].user_id: FORFEITED for p in new.forfeits} | {entrants[p].user_id: WON for p in winners}
    ratings.correct(work, Ladder(tournament.guild_id, tournament.terms.game), table_id, places)
    office.announce(work, tournament, "corrected", caller, winners, table=table_id, round=pairing.round)
    if tournament.status == "finished":
        office.announce(work, tournament, "podium")
    _conclude(work, tournament)


def replay(work: Work, caller: Caller, number: int | None, table_id: int) -> None:
    """Void a game of this round, and deal it again."""
    tournament = office.to_run(work, caller, number, "playing")
    pairing = _pairing_with(work, tournament, table_id)
    if pairing.round != tournament.round:
        raise RefusalError("round-is-closed")
    if table_id == pairing.table_id:
        referee.cancel(work, load(work, table_id)[0], "replayed")
        pairing.table_id = None
    else:
        index = pairing.table_ids.index(table_id)
        if pairing.table_id or any(result.is_playoff for result in pairing.results[index + 1 :]):
            raise RefusalError("later-game")
        del pairing.results[index], pairing.table_ids[index]
    tournaments.save_pairing(work.db, pairing)
    tournament.closed_round = tournament.round - 1
    _reinstate(tournament, pairing.players)
    schedule.make_room_for_a_game(work, tournament)
    ratings.correct(work, Ladder(tournament.guild_id, tournament.terms.game), table_id, None)
    office.announce(work, tournament, "replayed", caller, table=table_id)
    _conclude(work, tournament)


def cancel(work: Work, caller: Caller, number: int | None) -> None:
    tournament = office.to_run(work, caller, number, "sign-up", "playing")
    for player in tournament.active if tournament.status == "sign-up" else ():
        office.tell(work, tournament, player)
    call_off(work, tournament)
    office.announce(work, tournament, "cancelled", caller)


def call_off(work: Work, tournament: Tournament) -> None:
    for table_id in games.open_tables(work, tournament):
        referee.cancel(work, load(work, table_id)[0], "cancelled")
    tournament.status, tournament.ended_at = "cancelled", work.now
    office.save(work, tournament)


def lose_channel(work: Work, tournament_id: int) -> None:
    """Rounds go on by DM. A sign-up sheet that nobody can reach is called off."""
    tournament = office.load(work, tournament_id)
    tournament.channel_id = None
    if tournament.status == "sign-up":
        call_off(work, tournament)
    tournaments.save(work.db, tournament)


def lose_server(work: Work, guild_id: int) -> None:
    for tournament in tournaments.open_in(work.db, guild_id):
        tournament.channel_id = None
        call_off(work, tournament)
