"""A tournament as it stands: what its screens and its exports are drawn from."""

from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables.scenes import Display, channel_display
from bot.services.tournaments import lookup, reach, schedule
from db import avatars, customs, locales, series, tournaments, trophies
from db.avatars import Avatar
from db.customs import SERVER
from db.database import UnreadableError
from db.series import Series
from db.tournament_facts import Bulletin, Pairing, Tournament
from engine.tournament import ties
from engine.tournament.results import Meeting
from engine.tournament.standings import Standing, after_knockout, knockout_scores, standings

MEDALS = 3


@dataclass(frozen=True)
class Board:
    tournament: Tournament
    pairings: list[Pairing]
    deadline: float | None
    now: float
    starts_at: float | None
    has_own_cards: bool = False
    series: Series | None = None
    avatars: dict[int, Avatar] = field(default_factory=dict)  # By person.
    last_winner: str = ""  # Of its series, while it takes sign-ups.

    @cached_property
    def meetings(self) -> list[Meeting]:
        return [pairing.meeting for pairing in self.pairings]

    @property
    def knockout(self) -> list[Meeting]:
        return [meeting for meeting in self.meetings if meeting.round > self.tournament.league_rounds]

    @cached_property
    def knockout_scores(self) -> dict[int, tuple[int, Fraction, Fraction]]:
        return knockout_scores(self.knockout)

    @property
    def final(self) -> Pairing | None:
        """Once it has been seated."""
        return next((pairing for pairing in self.pairings[-1:] if self.tournament.is_final(pairing.round)), None)

    @cached_property
    def league(self) -> list[Standing]:
        """The order that seeds the knockout rounds."""
        tournament = self.tournament
        meetings = [meeting for meeting in self.meetings if meeting.round <= tournament.league_rounds]
        return standings(tournament.starting_order, meetings, tournament.terms.games_per_round)

    @cached_property
    def standings(self) -> list[Standing]:
        """Knockout rounds decide the order. Points are from the other rounds, if there are any."""
        tournament, rows = self.tournament, self.league
        if not tournament.league_rounds:
            totals = standings(tournament.starting_order, self.meetings, tournament.terms.games_per_round)
            seeds = {player: seed for seed, player in enumerate(tournament.starting_order)}
            rows = sorted(totals, key=lambda row: seeds[row.player])

        def order(row: Standing) -> tuple[bool, int, bool]:
            reached, is_through = self.runs.get(row.player, (0, False))
            return tournament.entrants[row.player].status == "removed", -reached, not is_through

        return sorted(after_knockout(rows, self.knockout), key=order)

    @cached_property
    def runs(self) -> dict[int, tuple[int, bool]]:
        """For each player in the knockout, their last round so far and whether they came through it."""
        knockout = [pairing for pairing in self.pairings if pairing.round > self.tournament.league_rounds]
        through = {pairing.id: self.goes_on(pairing) for pairing in knockout}
        return {player: (one.round, player == through[one.id]) for one in knockout for player in one.players}

    @cached_property
    def placed(self) -> list[int]:
        """The standings, without anyone who was removed or never sat down to a game."""
        results = (result for pairing in self.pairings for result in pairing.results)
        took_part = {player for result in results for player in result.seats if player not in result.forfeits}
        took_part |= {player for pairing in self.pairings for player in pairing.showed_up}
        removed = {player for player, one in enumerate(self.tournament.entrants) if one.status == "removed"}
        return [row.player for row in self.standings if row.player in took_part and row.player not in removed]

    @property
    def medallists(self) -> list[int]:
        """None at all, if a knockout has ended with nobody through."""
        has_champion = bool(self.placed) and self.is_champion(self.placed[0])
        if self.runs and self.tournament.ended_at and not has_champion:
            return []
        return self.placed[:MEDALS]

    def is_champion(self, player: int) -> bool:
        """Of a knockout. One from the first release ended as soon as a single player was left."""
        tournament, (reached, is_through) = self.tournament, self.runs.get(player, (0, False))
        if tournament.bracket_seeds:
            return is_through and reached == tournament.rounds
        survivors = [one for one, (_, came_through) in self.runs.items() if came_through]
        return tournament.status == "finished" and survivors == [player]

    def place_of(self, player: int) -> int | None:
        return next((place for place, row in enumerate(self.standings, 1) if row.player == player), None)

    def in_round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def goes_on(self, pairing: Pairing) -> int | None:
        """From a knockout table. Once that is settled, only a ruling changes it."""
        if pairing.is_settled:
            return pairing.goes_on
        later = {player for one in self.in_round(pairing.round + 1) for player in one.players}
        if later:  # Rounds from the first release were never settled.
            return next((player for player in pairing.players if player in later), None)
        return self.best_at(pairing) if pairing.round <= self.tournament.closed_round else None

    def best_at(self, pairing: Pairing, counting: int | None = None) -> int | None:
        """By points, then the play-off, then `ties`: among those still in who turned up, and `counting`."""
        no_shows = set(pairing.players) - set(pairing.showed_up) if any(pairing.table_ids) else set()
        present = {one for one in pairing.players if self.tournament.entrants[one].status == "in"} - no_shows
        leaders = pairing.meeting.leaders(one for one in pairing.players if one in present or one == counting)
        if len(leaders) < 2:  # The standings of a large field take a while to work out.
            return next(iter(leaders), None)
        if not self.tournament.bracket_seeds:  # The first release went by the standings, and its titles must stand.
            return next(row.player for row in self.league if row.player in leaders)
        return ties.goes_on(leaders, self.league, self.tournament.starting_order)


def of(tx: Transaction, tournament: Tournament) -> Board:
    return Board(
        tournament,
        _pairings_of(tx, tournament),
        schedule.deadline(tx, tournament),
        tx.now,
        schedule.start(tx, tournament),
        any(card.game == tournament.terms.game for card in customs.owned_by(tx.db, tournament.guild_id, SERVER)),
        _series_of(tx, tournament),
        avatars=avatars.seen_in(tx.db, tournament.guild_id, (one.user_id for one in tournament.entrants)),
        last_winner=trophies.last_winner(tx.db, tournament.series_id) if tournament.status == "sign-up" else "",
    )


def _pairings_of(tx: Transaction, tournament: Tournament) -> list[Pairing]:
    """A damaged pairing must not keep people from hearing that their tournament is cancelled."""
    if tournament.status == "cancelled":
        return tournaments.readable_pairings(tx.db, tournament.id)
    return tournaments.pairings(tx.db, tournament.id)


def _series_of(tx: Transaction, tournament: Tournament) -> Series | None:
    """A damaged series must not stop its cup."""
    with suppress(UnreadableError):
        return series.get(tx.db, tournament.series_id)
    return None


def by_id(tx: Transaction, tournament_id: int) -> Board:
    return of(tx, lookup.load(tx, tournament_id))


def clicked(tx: Transaction, caller: Caller, tournament_id: int) -> Board:
    reach.require_tournament(tx, caller, tournament_id)
    return by_id(tx, tournament_id)


def named_or_nearest(tx: Transaction, caller: Caller, number: int | None) -> Board:
    return of(tx, lookup.named_or_nearest(tx, caller, number, lookup.WITH_RESULTS))


def with_bulletins(tx: Transaction, caller: Caller, number: int | None) -> tuple[Board, list[Bulletin]]:
    board = named_or_nearest(tx, caller, number)
    return board, tournaments.bulletins(tx.db, board.tournament.id)


def display(tx: Transaction, tournament: Tournament) -> Display:
    return channel_display(tx, tournament.guild_id, tournament.organiser_id)


def readers(tx: Transaction, tournament: Tournament, *others: int) -> frozenset[str]:
    """The locales of those whom its messages concern. Until it starts, that is anyone who plays in its server."""
    entered = locales.of_people(
        tx.db, [tournament.organiser_id, *others, *(one.user_id for one in tournament.entrants)]
    )
    return entered | locales.in_server(tx.db, tournament.guild_id) if tournament.status == "sign-up" else entered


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
