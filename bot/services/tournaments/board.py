"""A tournament as it stands: what its screens and its exports are drawn from."""

from dataclasses import dataclass
from functools import cached_property

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables.scenes import Display, channel_display
from bot.services.tournaments import lookup, schedule
from db import tournaments
from db.tournaments import Bulletin, Pairing, Tournament
from engine.tournament.results import Meeting
from engine.tournament.standings import Standing, after_knockout, standings


@dataclass(frozen=True)
class Board:
    tournament: Tournament
    pairings: list[Pairing]
    deadline: float
    now: float
    starts_at: float | None

    @cached_property
    def meetings(self) -> list[Meeting]:
        return [pairing.meeting for pairing in self.pairings]

    @property
    def knockout(self) -> list[Meeting]:
        return [meeting for meeting in self.meetings if meeting.round > self.tournament.league_rounds]

    @cached_property
    def league(self) -> list[Standing]:
        """The order that seeds the knockout rounds, and settles their last ties."""
        tournament = self.tournament
        meetings = [meeting for meeting in self.meetings if meeting.round <= tournament.league_rounds]
        return standings(tournament.starting_order, meetings, tournament.terms.games_per_round)

    @cached_property
    def standings(self) -> list[Standing]:
        tournament, rows = self.tournament, self.league
        if not tournament.league_rounds:
            totals = {
                row.player: row
                for row in standings(tournament.starting_order, self.meetings, tournament.terms.games_per_round)
            }
            rows = [totals[player] for player in tournament.starting_order]
        rows = after_knockout(rows, self.knockout)
        through = {
            self.advancing(meeting)
            for meeting in self.knockout
            if meeting.round == tournament.round == tournament.closed_round
        }
        return sorted(
            rows, key=lambda row: (tournament.entrants[row.player].status == "removed", row.player not in through)
        )

    def advancing(self, meeting: Meeting) -> int | None:
        """The best at a knockout table among those still in: points, then the play-off, then the better seed."""
        leaders = meeting.leaders(
            player for player in meeting.players if self.tournament.entrants[player].status == "in"
        )
        return next((row.player for row in self.league if row.player in leaders), None)


def of(tx: Transaction, tournament: Tournament) -> Board:
    return Board(
        tournament,
        tournaments.pairings(tx.db, tournament.id),
        schedule.deadline(tx, tournament),
        tx.now,
        schedule.start(tx, tournament),
    )


def by_id(tx: Transaction, tournament_id: int) -> Board:
    return of(tx, lookup.load(tx, tournament_id))


def meant(tx: Transaction, caller: Caller, number: int | None) -> Board:
    return of(tx, lookup.meant(tx, caller, number))


def with_bulletins(tx: Transaction, caller: Caller, number: int | None) -> tuple[Board, list[Bulletin]]:
    board = meant(tx, caller, number)
    return board, tournaments.bulletins(tx.db, board.tournament.id)


def display(tx: Transaction, tournament: Tournament) -> Display:
    return channel_display(tx, tournament.guild_id, tournament.organiser_id)


def with_pairing(tx: Transaction, pairing_id: int) -> tuple[Board, Pairing]:
    if not tournaments.has(tx.db, "pairings", pairing_id):
        raise RefusalError("no-tournament")
    pairing = tournaments.pairing(tx.db, pairing_id)
    return by_id(tx, pairing.tournament_id), pairing


def with_bulletin(tx: Transaction, bulletin_id: int) -> tuple[Board, Bulletin]:
    if not tournaments.has(tx.db, "bulletins", bulletin_id):
        raise RefusalError("no-tournament")
    bulletin = tournaments.bulletin(tx.db, bulletin_id)
    return by_id(tx, bulletin.tournament_id), bulletin
