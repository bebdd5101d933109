"""The games at one pairing: dealing them, finishing them, and taking their results."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.lobbies import departures
from bot.services.results import ratings, verdicts
from bot.services.tables import notices, referee
from bot.services.tables.match import load
from bot.services.tournaments import changes, rerating
from db import tables, tournaments
from db.database import UnreadableError
from db.ratings import Ladder
from db.table_facts import Ending, Player, Table, Verdict
from db.table_kinds import TournamentGame
from db.tournament_facts import BulletinKind, Pairing, Tournament
from engine.games import load_game
from engine.tournament.formats import seat_order
from engine.tournament.results import Finish, Result


def next_players(tournament: Tournament, pairing: Pairing) -> list[int]:
    """Who plays the pairing's next game. Nobody, once it is complete."""
    if pairing.round <= tournament.closed_round or pairing.is_settled:
        return []
    present = [player for player in pairing.players if tournament.plays_in(player, pairing.round)]
    games, played = tournament.terms.games_per_round, len(pairing.results)
    if len(pairing.players) > 1 and played < games:
        return present
    return _tied(tournament, pairing) if played == games else []


def level_at_the_top(tournament: Tournament, pairing: Pairing, also: Collection[int]) -> list[int]:
    """The leaders after the ordinary games, among those still in and these others."""
    ordinary = replace(pairing.meeting, results=tuple(one for one in pairing.results if not one.is_playoff))
    return ordinary.leaders(
        player for player in pairing.players if tournament.plays_in(player, pairing.round) or player in also
    )


def _tied(tournament: Tournament, pairing: Pairing) -> list[int]:
    """Those still in who are level for the place in the next round."""
    present = [p for p in pairing.players if tournament.plays_in(p, pairing.round) and p in pairing.showed_up]
    leaders = pairing.meeting.leaders(present)
    return leaders if pairing.round > tournament.league_rounds and len(leaders) > 1 else []


def is_short_of_results(tournament: Tournament, pairing: Pairing) -> bool:
    """Whether there is a game to deal, or one to record as never played."""
    is_missing_one = len(pairing.players) > 1 and len(pairing.results) < tournament.terms.games_per_round
    is_open = pairing.round > tournament.closed_round and not pairing.table_id
    return is_open and (is_missing_one or bool(next_players(tournament, pairing)))


def skip(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """Record the next game without dealing it: a walkover, or a draw because the round has run out."""
    players = next_players(tournament, pairing)
    is_playoff = len(pairing.results) >= tournament.terms.games_per_round
    seats = tuple(players) if is_playoff else pairing.players
    is_walkover = len(players) < 2
    came = set(players)
    if any(pairing.table_ids) and not is_walkover:
        came &= set(pairing.showed_up)
    forfeits = tuple(player for player in seats if player not in came)
    finish = Finish.WALKOVER if is_walkover else Finish.UNPLAYED
    _record(tx, pairing, Result(seats, (), forfeits, is_playoff, finish))


def deal(
    tx: Transaction, tournament: Tournament, pairing: Pairing, earlier: Sequence[Result], time_left: float
) -> None:
    """Start the pairing's next game. `earlier` results decide the seat order."""
    players, terms = next_players(tournament, pairing), tournament.terms
    pairing.seats = tuple(seat_order(players, earlier))
    # A late game still has a whole game's banks, so that the deadline ends it and nobody forfeits for lack of time.
    share = max(
        time_left / max(terms.games_per_round - len(pairing.results), 1),
        min(tournament.round_time, tournament.planned_round_time) / terms.games_per_round,
    )
    bank = share / len(players) if tournament.has_deadline else None
    entrants = [tournament.entrants[player] for player in pairing.seats]
    namesakes = tournament.namesakes()
    kind = TournamentGame(tournament.guild_id, tournament.id, fallback_channel_id=tournament.channel_id)
    kind.is_final = tournament.is_final(pairing.round)
    kind.round_deadline = tournament.shown_deadline
    if tournament.warned_round == tournament.round:
        kind.round_ends_at = tournament.shown_deadline
    table = Table(
        game=terms.game,
        kind=kind,
        channel_id=pairing.channel_id,
        host_id=tournament.organiser_id,
        switches=tournament.switches,
        players=[
            Player(one.user_id, one.name, namesake=namesakes[seat], entrant=seat + 1, bank=bank)
            for seat, one in zip(pairing.seats, entrants, strict=True)
        ],
        opened_at=tx.now,
        customs=tournament.customs,
        pace=tournament.pace,
        turn_time=tournament.turn_time,
        reserve=tournament.reserve,
    )
    tables.add(tx.db, table)
    referee.deal(tx, table, load_game(terms.game, tournament.rules), referee.new_seed())
    pairing.table_id = table.id
    tournaments.save_pairing(tx.db, pairing)


def finish_by_computer(tx: Transaction, table_id: int) -> None:
    table, match = load(tx, table_id)
    if match and not table.ended_at:
        referee.play_out(tx, match)


def take_result(tx: Transaction, tournament: Tournament, pairing: Pairing) -> bool:
    """False if its game is still going."""
    if pairing.table_id is None or not tables.has_ended(tx.db, pairing.table_id):
        return False
    table, match = load(tx, pairing.table_id)
    if table.ending is Ending.MODERATOR:
        changes.announce(tx, tournament, BulletinKind.ENDED, table=table.id)
    verdict = verdicts.of(tx, table, match.state.outcome if match else None) or Verdict([], Finish.STOPPED)
    result = as_result(verdict, pairing.seats, len(pairing.results) >= tournament.terms.games_per_round)
    moved = {player for player, moves in zip(pairing.seats, verdict.own_moves, strict=False) if moves}
    pairing.showed_up = sorted({*pairing.showed_up, *moved, *(set(pairing.seats) - set(result.forfeits))})
    _record(tx, pairing, result)
    return True


def as_result(verdict: Verdict, seats: tuple[int, ...], is_playoff: bool) -> Result:
    winners = tuple(seats[seat] for seat in verdict.winners)
    forfeits = tuple(seats[seat] for seat in verdict.forfeits)
    return Result(seats, winners, forfeits, is_playoff, verdict.finish, verdict.is_corrected)


def revise(tx: Transaction, pairing: Pairing, index: int, result: Result) -> None:
    """Change one result everywhere that tells it: the pairing, its table and the ratings."""
    pairing.results[index] = result
    tournaments.save_pairing(tx.db, pairing)
    if (table_id := pairing.table_ids[index]) is None:
        return
    table, match = load(tx, table_id)
    old = verdicts.of(tx, table, match.state.outcome if match else None)
    old = old or Verdict([], Finish.STOPPED, own_moves=[0] * len(result.seats))
    forfeits = {result.seats.index(player) for player in result.forfeits}
    table.verdict = replace(
        old,
        winners=[result.seats.index(player) for player in result.winners],
        left=sorted(forfeits - set(old.timed_out)),
        timed_out=sorted(forfeits & set(old.timed_out)),
        is_corrected=result.is_corrected,
    )
    tables.save(tx.db, table)
    notices.show_result_again(tx, table)
    _correct_ratings(tx, table, ratings.places(tx, table))


def annul(tx: Transaction, table_id: int, ending: Ending) -> None:
    """The game, running or over, counts for nothing."""
    table, _ = load(tx, table_id)
    if table.ended_at is None:
        referee.cancel(tx, table, ending)
    else:
        table.ending, table.verdict = ending, None
        tables.save(tx.db, table)
        notices.show_result_again(tx, table)
    _correct_ratings(tx, table, None)


def _correct_ratings(tx: Transaction, table: Table, places: list[int | None] | None) -> None:
    if table.guild_id:
        rerating.correct(tx, Ladder(table.guild_id, table.game), table.id, places)


def _record(tx: Transaction, pairing: Pairing, result: Result) -> None:
    pairing.results.append(result)
    pairing.table_ids.append(pairing.table_id)
    pairing.table_id = None
    tournaments.save_pairing(tx.db, pairing)


def open_tables(tx: Transaction, tournament: Tournament) -> list[int]:
    return tables.open_in_tournament(tx.db, tournament.guild_id, tournament.id)


def unseat(tx: Transaction, tournament: Tournament, player: int) -> None:
    """Take an entrant out of the game that they are playing."""
    entrant = tournament.entrants[player]
    for table in tables.open_for(tx.db, entrant.user_id):
        if table.tournament_id == tournament.id:
            departures.leave(tx, Caller(entrant.user_id, entrant.name), table.id)
    if tournament.round > tournament.closed_round:
        with suppress(UnreadableError):
            for pairing in tournaments.pairings(tx.db, tournament.id, tournament.round):
                if player in pairing.players:
                    _give_up_walkovers(tx, tournament, pairing, player)


def _give_up_walkovers(tx: Transaction, tournament: Tournament, pairing: Pairing, player: int) -> None:
    """Being the last to drop out of a table wins nothing, unless they had played there."""
    take_result(tx, tournament, pairing)
    for result, table_id in zip(pairing.results, pairing.table_ids, strict=True):
        if table_id is None:
            continue
        verdict = load(tx, table_id)[0].verdict
        if verdict is None or (player in result.seats and verdict.own_moves[result.seats.index(player)]):
            return
    for index, result in enumerate(pairing.results):
        if result.finish is Finish.WALKOVER and player in result.winners and not result.is_corrected:
            pairing.showed_up = [one for one in pairing.showed_up if one != player]
            if pairing.goes_on == player:
                pairing.goes_on = None
            revise(tx, pairing, index, replace(result, winners=(), forfeits=result.seats))
