"""A tied final's play-off, which is announced and gets time of its own, so that people win the title."""

from bot.runtime.transaction import Transaction
from bot.services.tournaments import changes, deadlines, games, schedule
from db.tournament_facts import BulletinKind, Pairing, Tournament


def is_next(tournament: Tournament, pairing: Pairing) -> bool:
    has_had_its_games = len(pairing.results) >= tournament.terms.games_per_round
    return tournament.is_final(pairing.round) and has_had_its_games and games.is_short_of_results(tournament, pairing)


def make_room(tx: Transaction, tournament: Tournament) -> None:
    """However late the final ended. Only an `end`, which the organiser has promised to everyone, does not give way."""
    if tournament.terms.ends_by is not None or schedule.deadline(tx, tournament) is None:
        return
    before = tournament.round_time
    schedule.make_room_for_a_game(tx, tournament)
    if tournament.round_time > before and (deadline := schedule.deadline(tx, tournament)):
        left = deadline - tx.now
        at_night = left - schedule.before_the_night(tx, tournament, left)
        tournament.round_time = max(before, tournament.round_time - at_night)
        deadlines.show(tx, tournament)


def announce(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    """Just before its deal, which would otherwise come with no word of why."""
    players = tuple(games.next_players(tournament, pairing))
    changes.announce(tx, tournament, BulletinKind.PLAY_OFF, players=players, round=pairing.round)
    for player in players:
        changes.tell(tx, tournament, player)
