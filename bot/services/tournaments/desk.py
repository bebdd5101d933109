"""The organiser's screen: what can be done to a tournament at this stage, and what a tap has proposed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tournaments import board, disputes, finals, lookup, reach, rulings, setting_up
from bot.services.tournaments.board import Board
from bot.services.tournaments.options import SetUp
from db import outbox, people
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.series import Series
from db.tournament_facts import Pairing, Tournament


class Action(StrEnum):
    """Each names a `button-desk-` message, and is part of its controls' ids."""

    START = "start"
    SET_UP = "set-up"
    WHEN = "when"
    REPEAT = "repeat"
    INVITE = "invite"
    PAUSE = "pause"
    RESUME = "resume"
    EXTEND = "extend"
    LET_FINISH = "let-finish"
    CORRECT = "correct"
    REPLAY = "replay"
    REMOVE = "remove"
    EXPORT = "export"
    SERIES = "series"
    SKIP = "skip"
    STOP = "stop"
    CANCEL = "cancel"


NEED_POWER = frozenset({Action.CORRECT, Action.REPLAY, Action.REMOVE, Action.CANCEL})


class Game(NamedTuple):
    table_id: int
    pairing: Pairing
    seats: tuple[int, ...]
    winners: tuple[int, ...] | None  # None while it is under way.


@dataclass(frozen=True)
class Desk:
    board: Board
    zone: str | None  # The organiser's.
    set_up: SetUp | None
    is_barred_by_stake: bool
    awaits_picks: bool  # The final's deal does.

    @property
    def tournament(self) -> Tournament:
        return self.board.tournament

    @property
    def series(self) -> Series | None:
        """Unless it has stopped."""
        series = self.board.series
        return series if series and not series.stopped_at else None

    @property
    def actions(self) -> frozenset[Action]:
        """Only what to offer. Each is checked by its own service when it is used."""
        tournament = self.tournament
        is_signing_up, is_playing = tournament.status == "sign-up", tournament.status == "playing"
        has_time_running = is_playing and tournament.closed_round < tournament.round and tournament.has_deadline
        is_possible = {
            Action.START: is_signing_up or rulings.awaits_the_word(tournament) or self.awaits_picks,
            Action.SET_UP: is_signing_up,
            Action.WHEN: is_signing_up,
            Action.REPEAT: is_signing_up and tournament.terms.starts_at is not None,
            Action.INVITE: tournament.takes_entries and tournament.channel_id is not None,
            Action.PAUSE: is_playing and tournament.paused_at is None,
            Action.RESUME: is_playing and tournament.paused_at is not None,
            Action.EXTEND: has_time_running,
            Action.LET_FINISH: has_time_running,
            Action.CORRECT: tournament.status != "cancelled" and any(self.games_to(Action.CORRECT)),
            Action.REPLAY: is_playing and any(self.games_to(Action.REPLAY)),
            Action.REMOVE: not tournament.ended_at and bool(self.removable),
            Action.EXPORT: bool(tournament.entrants),
            Action.SERIES: self.series is not None,
            Action.SKIP: self.series is not None,
            Action.STOP: self.series is not None,
            Action.CANCEL: not tournament.ended_at,
        }
        offered = frozenset(action for action in Action if is_possible[action])
        return offered - NEED_POWER if self.is_barred_by_stake else offered

    @property
    def removable(self) -> list[int]:
        entrants = enumerate(self.tournament.entrants)
        return [player for player, one in entrants if one.user_id and one.status not in ("removed", "left-out")]

    def games(self) -> Iterator[Game]:
        """The latest round first."""
        for pairing in sorted(self.board.pairings, key=lambda one: -one.round):
            if pairing.table_id:
                yield Game(pairing.table_id, pairing, pairing.seats, None)
            for table_id, result in reversed([*zip(pairing.table_ids, pairing.results, strict=True)]):
                if table_id:
                    yield Game(table_id, pairing, result.seats, result.winners)

    def games_to(self, action: Action) -> Iterator[Game]:
        """Those that can be corrected, or those that can be replayed."""
        if action is Action.CORRECT:
            return (game for game in self.games() if game.winners is not None)
        this_round = (game for game in self.games() if game.pairing.round == self.tournament.round)
        return (game for game in this_round if not disputes.has_later_game(game.pairing, game.table_id))

    def game(self, table_id: int) -> Game:
        for game in self.games():
            if game.table_id == table_id:
                return game
        raise RefusalError("not-its-table", table=str(table_id))


def opened(tx: Transaction, caller: Caller, number: int) -> Desk:
    tournament = lookup.to_run(tx, caller, number, "sign-up", "playing", "finished", "cancelled")
    is_barred = True
    with suppress(RefusalError):
        admission.require_power(tx, caller, [], has_stake=admission.has_stake_in(caller, tournament))
        is_barred = False
    set_up = setting_up.set_up_of(tx, caller, tournament)
    return Desk(
        board.of(tx, tournament),
        people.get(tx.db, caller.id).zone,
        set_up,
        is_barred,
        finals.is_waiting(tx, tournament),
    )


def sheet_of(tx: Transaction, caller: Caller, number: int) -> tuple[Tournament, int | None]:
    """With the id of its message, for someone who has asked from a DM, where Discord names no roles."""
    reach.require_tournament(tx, caller, number)
    row = outbox.get(tx.db, Key(ScreenKind.TOURNAMENT, number))
    return lookup.load(tx, number), row.message_id if row else None
