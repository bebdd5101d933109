"""A table loaded for refereeing: its public facts, its game and its secret state."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

from bot.services.work import Caller, RefusalError, Work
from db import tables
from db.database import UnreadableError, reading_table
from db.tables import Plan, Player, Secrets, Table
from engine.contract import AnyGame, Seat, View, Viewer
from engine.games import GAMES, load_game

STATES_KEPT = 512
_STATES: OrderedDict[str, Any] = OrderedDict()  # By their stored text. States are frozen, so none can go stale.


@dataclass(slots=True, repr=False)
class Match:
    table: Table
    game: AnyGame
    secrets: Secrets
    state: Any

    @classmethod
    def of(cls, table: Table, secrets: Secrets) -> "Match":
        with reading_table(table.id):
            game = load_game(table.game, secrets.rules)
            return cls(
                table, game, secrets, _STATES.get(secrets.state) or game.state_format.validate_json(secrets.state)
            )

    @property
    def turn(self) -> Seat:
        turn: Seat = self.state.turn
        return turn

    @property
    def player(self) -> Player:
        return self.table.players[self.turn]

    def view(self, viewer: Viewer) -> View:
        view: View = self.game.view(self.state, viewer)
        return view

    def plan(self, seat: Seat) -> Plan:
        return self.secrets.plans.setdefault(seat, Plan())

    def save(self, work: Work) -> None:
        self.secrets.state = self.game.state_format.dump_json(self.state).decode()
        _STATES[self.secrets.state] = self.state
        if len(_STATES) > STATES_KEPT:
            _STATES.popitem(last=False)
        tables.save(work.db, self.table, self.secrets)


def game_of(table: Table) -> AnyGame:
    """The game that this table would deal today."""
    blanks = {custom.slot: custom.effects for custom in table.customs if custom.effects}
    return GAMES[table.game].from_box(table.switches, blanks)


def load(work: Work, table_id: int) -> tuple[Table, Match | None]:
    """The table, and its match if the cards were ever dealt."""
    found = tables.get(work.db, table_id)
    if found is None:
        raise RefusalError("no-such-table", table=str(table_id))
    table, secrets = found
    if table.status == "playing" and secrets is None:
        raise UnreadableError(table_id)
    return table, Match.of(table, secrets) if secrets else None


def load_seat(work: Work, caller: Caller, table_id: int) -> tuple[Match, Seat]:
    table, match = load(work, table_id)
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table_id))
    if match is None:
        raise RefusalError("not-started" if table.status == "lobby" else "closed", table=str(table_id))
    return match, seat


def load_running(work: Work, caller: Caller, table_id: int) -> tuple[Match, Seat]:
    match, seat = load_seat(work, caller, table_id)
    require_open(match.table)
    return match, seat


def require_open(table: Table) -> None:
    if table.ended_at is not None:
        raise RefusalError("closed", table=str(table.id))
