"""A table loaded for refereeing: its public facts, its game and its secret state."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass

from cachetools import LRUCache

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import log, tables
from db.database import UnreadableError, decoding
from db.log import Entry
from db.table_facts import Plan, Player, Secrets, Table
from engine.contract import AnyGame, Event, Onlooker, Seat, State, View, Viewer
from engine.games import GAMES, load_game

_STATES: LRUCache[str, State] = LRUCache(512)  # By their stored text. States are frozen, so none can go stale.
_STATES_LOCK = threading.Lock()  # Long reads run on other threads, and even a look-up reorders the cache.


@dataclass(slots=True, repr=False)
class Match:
    table: Table
    game: AnyGame
    secrets: Secrets
    state: State

    @classmethod
    def of(cls, table: Table, secrets: Secrets) -> "Match":
        with decoding("table", table.id):
            game = load_game(table.game, secrets.rules)
            with _STATES_LOCK:
                state = _STATES.get(secrets.state)
            return cls(table, game, secrets, state or game.state_format.validate_json(secrets.state))

    @property
    def turn(self) -> Seat:
        return self.state.turn

    @property
    def player(self) -> Player:
        return self.table.players[self.turn]

    def view(self, viewer: Viewer) -> View:
        view: View = self.game.view(self.state, viewer)
        return view

    def opening(self) -> State:
        """The state that the log starts from. Whatever replays a game begins here."""
        state: State | None = None
        if self.secrets.opening:
            with decoding("table", self.table.id):
                state = self.game.state_format.validate_json(self.secrets.opening)
        return state or self.game.start(len(self.table.players), self.secrets.seed)

    def state_after(self, entries: Iterable[Entry]) -> State:
        """`entries` are the first moves of the log."""
        state = self.opening()
        for entry in entries:
            state, _ = self.game.apply(state, entry.move)
        return state

    def earlier(self, viewer: Viewer) -> tuple[Entry, ...]:
        """The moves that led to `opening`, numbered up to 0. There are none if it is the deal."""
        if not self.secrets.earlier:
            return ()
        with decoding("table", self.table.id):
            return tuple([entry.seen_by(viewer) for entry in log.unpacked(self.secrets.earlier)])

    def heard(self, viewer: Viewer) -> tuple[Event, ...]:
        """The events of `earlier`."""
        return tuple(event for entry in self.earlier(viewer) for event in entry.events)

    def plan(self, seat: Seat) -> Plan:
        return self.secrets.plans.setdefault(seat, Plan())

    def save(self, tx: Transaction) -> None:
        self.secrets.state = self.game.state_format.dump_json(self.state).decode()
        with _STATES_LOCK:
            _STATES[self.secrets.state] = self.state
        tables.save(tx.db, self.table, self.secrets)


def game_of(table: Table) -> AnyGame:
    """The game that this table would deal today."""
    blanks = {custom.slot: custom.effects for custom in table.customs if custom.effects}
    return GAMES[table.game].from_box(table.switches, blanks)


def load(tx: Transaction, table_id: int) -> tuple[Table, Match | None]:
    """The table, and its match if the cards were ever dealt."""
    found = tables.get(tx.db, table_id)
    if found is None:
        raise RefusalError("no-such-table", table=str(table_id))
    table, secrets = found
    lacks_its_cards = table.status == "playing" and secrets is None
    lacks_its_lobby = table.status == "lobby" and table.lobby is None
    if table.game not in GAMES or lacks_its_cards or lacks_its_lobby:
        raise UnreadableError("table", table_id)
    return table, Match.of(table, secrets) if secrets else None


def can_be_read(tx: Transaction, table_id: int) -> bool:
    try:
        _, match = load(tx, table_id)
        log.since(tx.db, table_id)
        if match and match.secrets.opening:
            match.opening()
            match.earlier(Onlooker.PUBLIC)
    except UnreadableError:
        return False
    return True


def load_seat(tx: Transaction, caller: Caller, table_id: int) -> tuple[Match, Seat]:
    table, match = load(tx, table_id)
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table_id))
    if match is None:
        raise RefusalError("not-started" if table.status == "lobby" else "closed", table=str(table_id))
    return match, seat


def load_running(tx: Transaction, caller: Caller, table_id: int) -> tuple[Match, Seat]:
    match, seat = load_seat(tx, caller, table_id)
    require_open(match.table)
    return match, seat


def require_open(table: Table) -> None:
    if table.ended_at is not None:
        raise RefusalError("closed", table=str(table.id))
