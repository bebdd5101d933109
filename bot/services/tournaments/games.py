"""The games at one pairing: dealing them, finishing them, and taking their results."""

from collections.abc import Sequence

from bot.services import departures, notices, ratings, referee
from bot.services.match import load
from bot.services.tournaments import office
from bot.services.work import Caller, Work
from db import log, outbox, tables, tournaments
from db.outbox import Key, Posted
from db.tables import Player, Table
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


def deal(work: Work, tournament: Tournament, pairing: Pairing, earlier: Sequence[Result], time_left: float) -> None:
    players, terms = next_players(tournament, pairing), tournament.terms
    if len(players) == 1:
        others = tuple(player for player in pairing.players if player not in players)
        _record(work, pairing, Result(pairing.players, tuple(players), others))
        return
    pairing.seats = tuple(seat_order(players, earlier))
    bank = max(time_left, len(players)) / max(terms.games_per_round - len(pairing.results), 1) / len(players)
    entrants = [tournament.entrants[player] for player in pairing.seats]
    table = Table(
        game=terms.game,
        guild_id=tournament.guild_id,
        channel_id=pairing.channel_id,
        host_id=tournament.organiser_id,
        switches=tournament.switches,
        players=[Player(entrant.user_id, entrant.name, bank=bank) for entrant in entrants],
        opened_at=work.now,
        customs=tournament.customs,
        pace=tournament.pace,
        turn_time=tournament.turn_time,
        tournament_id=tournament.id,
    )
    tables.add(work.db, table)
    tables.list_members(work.db, table)
    referee.deal(work, table, load_game(terms.game, tournament.rules), referee.new_seed())
    pairing.table_id = table.id
    tournaments.save_pairing(work.db, pairing)


def finish_by_computer(work: Work, table_id: int) -> None:
    table, match = load(work, table_id)
    if match and not table.ended_at:
        referee.play_out(work, match)


def take_result(work: Work, tournament: Tournament, pairing: Pairing) -> bool:
    """False if its game is still going. A game that a moderator ended is a draw."""
    if pairing.table_id is None or not tables.has_ended(work.db, pairing.table_id):
        return False
    table, match = load(work, pairing.table_id)
    if table.ending == "moderator":
        office.announce(work, tournament, "ended", table=table.id)
    outcome, seats = match.state.outcome if match else None, pairing.seats
    forfeits = tuple(seats[seat] for seat in ratings.forfeited_seats(work, table))
    moved = {seats[entry.seat] for entry in log.since(work.db, table.id) if entry.made_by in ("person", "plan")}
    pairing.showed_up = sorted({*pairing.showed_up, *moved, *(set(seats) - set(forfeits))})
    winners = tuple(seats[seat] for seat in outcome.winners) if outcome else ()
    _record(work, pairing, Result(seats, winners, forfeits, len(pairing.results) >= tournament.terms.games_per_round))
    return True


def _record(work: Work, pairing: Pairing, result: Result) -> None:
    pairing.results.append(result)
    pairing.table_ids.append(pairing.table_id)
    pairing.table_id = None
    tournaments.save_pairing(work.db, pairing)


def open_tables(work: Work, tournament: Tournament) -> list[int]:
    started = (pairing.table_id for pairing in tournaments.pairings(work.db, tournament.id, tournament.round))
    return [table_id for table_id in started if table_id and not tables.has_ended(work.db, table_id)]


def unseat(work: Work, tournament: Tournament, player: int) -> None:
    entrant = tournament.entrants[player]
    for table in tables.open_for(work.db, entrant.user_id):
        if table.tournament_id == tournament.id:
            departures.leave(work, Caller(entrant.user_id, entrant.name), table.id)


def announced(work: Work, pairing_id: int, posted: Posted | None) -> None:
    """The pairing's message is stored before its thread is asked for, so a retry finds the same thread."""
    pairing = tournaments.pairing(work.db, pairing_id)
    if posted and office.load(work, pairing.tournament_id).has_threads:
        work.owe(Key("thread", pairing_id), posted.channel_id, alert=notices.NEWS)
    else:
        placed(work, pairing_id, None)


def placed(work: Work, pairing_id: int, thread: Posted | None) -> None:
    pairing = tournaments.pairing(work.db, pairing_id)
    pairing.is_placed = True
    pairing.channel_id = thread.channel_id if thread else office.load(work, pairing.tournament_id).channel_id
    tournaments.save_pairing(work.db, pairing)
    office.wake_director(work, pairing.tournament_id)


def message_of(work: Work, pairing_id: int) -> int | None:
    slip = outbox.slip(work.db, Key("pairing", pairing_id))
    return slip.message_id if slip else None
