"""The rulings that change a game's result: correcting it, or having it played again."""

from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tables import notices
from bot.services.tables.match import load
from bot.services.tournaments import board, changes, deadlines, games, lookup, rounds, schedule, seasons
from bot.services.tournaments.board import Board
from bot.services.tournaments.rulings import Ruling, conclude
from db import log, moderation, tournaments
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.table_facts import Ending
from db.tournament_facts import BulletinKind, Pairing, Tournament


def _reinstate(tx: Transaction, tournament: Tournament, players: tuple[int, ...]) -> None:
    """Bring back those who were dropped for not turning up, unless they have been banned since."""
    for entrant in (tournament.entrants[player] for player in players):
        is_banned = moderation.is_banned(tx.db, tournament.guild_id, entrant.user_id)
        if entrant.status == "no-show" and entrant.user_id and not is_banned:
            entrant.status = "in"


def require_power_at(tx: Transaction, caller: Caller, tournament: Tournament, table_id: int) -> None:
    has_stake = admission.has_stake_in(caller, tournament)
    admission.require_power(tx, caller, log.sitters(tx.db, table_id), has_stake=has_stake)


def _disputed(tx: Transaction, caller: Caller, tournament: Tournament, table_id: int) -> Pairing:
    """The pairing that has this game, if the caller may rule on it."""
    for pairing in tournaments.pairings(tx.db, tournament.id):
        if table_id in (pairing.table_id, *pairing.table_ids):
            require_power_at(tx, caller, tournament, table_id)
            games.take_result(tx, tournament, pairing)
            return pairing
    raise RefusalError("not-its-table", table=str(table_id))


def correct(
    tx: Transaction, caller: Caller, number: int | None, table_id: int, winner_ids: list[int], reason: str = ""
) -> Ruling:
    """No winners makes it a draw. Games that have begun since stay as they are."""
    tournament = lookup.to_rule_on(tx, caller, number, table_id, "playing", "finished")
    pairing = _disputed(tx, caller, tournament, table_id)
    if table_id == pairing.table_id:
        raise RefusalError("no-result-yet", table=str(table_id))
    index, before = pairing.table_ids.index(table_id), board.by_id(tx, tournament.id)
    old, entrants = pairing.results[index], tournament.entrants
    winners = tuple(player for player in old.seats if entrants[player].user_id in winner_ids)
    if len(winners) < len(set(winner_ids)):
        raise RefusalError("not-at-that-table", table=str(table_id))
    stayed = [player for player in old.seats if player not in old.forfeits]
    forfeits = tuple(player for player in old.forfeits if player not in winners)
    if not winners and len(stayed) == 1:  # With nobody to share it, their draw would be a win.
        forfeits = ()
    pairing.showed_up = sorted({*pairing.showed_up, *(set(old.seats) - set(forfeits))})
    _reinstate(tx, tournament, tuple(set(old.forfeits) - set(forfeits)))
    games.revise(tx, pairing, index, replace(old, winners=winners, forfeits=forfeits, is_corrected=True))
    is_knockout = tournament.round > tournament.league_rounds
    is_fed_by_last_round = 0 < tournament.bracket_from < tournament.round
    if is_knockout and pairing.round == tournament.round:
        _settle_again(tx, tournament, pairing)
    elif is_fed_by_last_round and pairing.round == tournament.round - 1:
        _reseat_if_unplayed(tx, tournament, pairing)
    if pairing.round <= tournament.closed_round:  # They have been told otherwise.
        for player in old.seats:
            changes.tell(tx, tournament, player)
    bulletin = changes.announce_ruling(
        tx, tournament, BulletinKind.CORRECTED, caller, reason, winners, table=table_id, round=pairing.round
    )
    if tournament.status == "finished":
        _show_new_places(tx, before, board.of(tx, tournament))
    return conclude(tx, tournament, bulletin)


def _settle_again(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """A play-off that is no longer between the right people is called off, even if it has been played."""
    ordinary = tournament.terms.games_per_round
    seats = _play_off_seats(pairing, ordinary)
    if seats and set(seats) != set(games.level_at_the_top(tournament, pairing, seats)):
        if table_id := pairing.table_id or pairing.table_ids[ordinary]:
            games.annul(tx, table_id, Ending.NO_TIE)
        pairing.table_id = None
        pairing.results = pairing.results[:ordinary]
        pairing.table_ids = pairing.table_ids[:ordinary]
    was_through, pairing.is_settled = pairing.goes_on, False
    tournaments.save_pairing(tx.db, pairing)
    if not rounds.is_open(tournament, pairing):
        rounds.settle(tx, tournament, pairing, counting=was_through)


def _play_off_seats(pairing: Pairing, ordinary_games: int) -> tuple[int, ...]:
    """Of its play-off, played or under way. Empty if it has none."""
    if len(pairing.results) > ordinary_games:
        return pairing.results[ordinary_games].seats
    if pairing.table_id and len(pairing.results) == ordinary_games:
        return pairing.seats
    return ()


def _reseat_if_unplayed(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """The right player goes on after all, if nobody has moved at the table that this one feeds."""
    standing = board.of(tx, tournament)
    wrong, right = pairing.goes_on, standing.best_at(pairing, counting=pairing.goes_on)
    if right is None or right == wrong:
        return
    for fed in standing.in_round(tournament.round):
        if wrong not in fed.players or fed.results or not rounds.is_open(tournament, fed):
            continue
        if fed.table_id is None or not load(tx, fed.table_id)[0].moves:
            if fed.table_id:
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


def has_later_game(pairing: Pairing, table_id: int) -> bool:
    """One under way, or a play-off, which keeps this game from being replayed."""
    if table_id == pairing.table_id:
        return False
    later = pairing.results[pairing.table_ids.index(table_id) + 1 :]
    return bool(pairing.table_id) or any(result.is_playoff for result in later)


def replay(tx: Transaction, caller: Caller, number: int | None, table_id: int, reason: str = "") -> Ruling:
    """Void a game of this round, and deal it again."""
    tournament = lookup.to_rule_on(tx, caller, number, table_id, "playing")
    pairing = _disputed(tx, caller, tournament, table_id)
    if pairing.round != tournament.round:
        raise RefusalError("round-is-closed")
    if has_later_game(pairing, table_id):
        raise RefusalError("later-game")
    if table_id == pairing.table_id:
        pairing.table_id = None
    else:
        index = pairing.table_ids.index(table_id)
        del pairing.results[index], pairing.table_ids[index]
    games.annul(tx, table_id, Ending.REPLAYED)
    pairing.is_settled, pairing.goes_on = False, None
    tournaments.save_pairing(tx.db, pairing)
    tournament.closed_round = tournament.round - 1
    _reinstate(tx, tournament, pairing.players)
    schedule.make_room_for_a_game(tx, tournament)
    deadlines.show(tx, tournament)
    return conclude(
        tx, tournament, changes.announce_ruling(tx, tournament, BulletinKind.REPLAYED, caller, reason, table=table_id)
    )
