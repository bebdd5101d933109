"""The games at one pairing: dealing them, finishing them, and taking their results."""

from collections.abc import Sequence

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import ratings
from bot.services.lobbies import departures
from bot.services.tables import referee
from bot.services.tables.match import load
from bot.services.tournaments import changes
from db import log, tables, tournaments
from db.tables import Ending, Player, Table
from db.tournaments import Pairing, Tournament
from engine.games import load_game
from engine.tournament.formats import seat_order
from engine.tournament.results import Result


def next_players(tournament: Tournament, pairing: Pairing) -> list[int]:
    """Who plays the pairing's next game. Nobody, once it is complete."""
    if pairing.round <= tournament.closed_round:
        return []
    present = [player for player in pairing.players if tournament.plays_in(player, pairing.round)]
    games, played = tournament.terms.games_per_round, len(pairing.results)
    if len(pairing.players) > 1 and played < games:
        return present
    tied = pairing.meeting.leaders(present)
    return tied if pairing.round > tournament.league_rounds and played == games and len(tied) > 1 else []


def deal(
    tx: Transaction, tournament: Tournament, pairing: Pairing, earlier: Sequence[Result], time_left: float
) -> None:
    """Start the pairing's next game, or record a walkover. `earlier` results decide the seat order."""
    players, terms = next_players(tournament, pairing), tournament.terms
    if len(players) == 1:
        others = tuple(player for player in pairing.players if player not in players)
        _record(tx, pairing, Result(pairing.players, tuple(players), others))
        return
    pairing.seats = tuple(seat_order(players, earlier))
    bank = max(time_left, len(players)) / max(terms.games_per_round - len(pairing.results), 1) / len(players)
    entrants = [tournament.entrants[player] for player in pairing.seats]
    namesakes = tournament.namesakes()
    table = Table(
        game=terms.game,
        guild_id=tournament.guild_id,
        channel_id=pairing.channel_id,
        fallback_channel_id=tournament.channel_id,
        host_id=tournament.organiser_id,
        switches=tournament.switches,
        players=[
            Player(one.user_id, one.name, namesake=namesakes[seat], bank=bank)
            for seat, one in zip(pairing.seats, entrants, strict=True)
        ],
        opened_at=tx.now,
        customs=tournament.customs,
        pace=tournament.pace,
        turn_time=tournament.turn_time,
        tournament_id=tournament.id,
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
    """False if its game is still going. A game that a moderator ended is a draw."""
    if pairing.table_id is None or not tables.has_ended(tx.db, pairing.table_id):
        return False
    table, match = load(tx, pairing.table_id)
    if table.ending is Ending.MODERATOR:
        changes.announce(tx, tournament, "ended", table=table.id)
    outcome, seats = match.state.outcome if match else None, pairing.seats
    forfeits = tuple(seats[seat] for seat in ratings.forfeited_seats(tx, table))
    moved = {seats[entry.seat] for entry in log.since(tx.db, table.id) if entry.made_by in ("person", "plan")}
    pairing.showed_up = sorted({*pairing.showed_up, *moved, *(set(seats) - set(forfeits))})
    winners = tuple(seats[seat] for seat in outcome.winners) if outcome else ()
    _record(tx, pairing, Result(seats, winners, forfeits, len(pairing.results) >= tournament.terms.games_per_round))
    return True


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
