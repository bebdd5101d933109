"""Try again from here: a practice game from a position in one's own finished game, with unseen cards dealt afresh."""

from typing import NamedTuple

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import limits
from bot.services.community import customs
from bot.services.lobbies.lobby import seat_computer
from bot.services.lobbies.options import TableOptions
from bot.services.tables import arrivals, referee, reviews
from bot.services.tables.match import Match
from bot.services.tables.reviews import Played
from db import log, tables
from db.log import Entry
from db.table_facts import Player, Secrets, Table
from db.table_kinds import Retry
from engine.contract import Seat, State
from engine.review import coach_of

IN_PLACE_OF_A_PERSON = "medium"


class Position(NamedTuple):
    """Ready to play from. It names nobody."""

    secrets: Secrets
    state: State

    def __repr__(self) -> str:
        return "Position(…)"


def position(tx: Transaction, caller: Caller, table_id: int, number: int) -> Position:
    """The game after `number` moves, dealt afresh. It replays the game, so it is kept out of the write."""
    old, seat, _ = _require_own_move(tx, caller, table_id, number)
    played = log.since(tx.db, table_id)[:number]
    game, state = old.game, old.state_after(played)
    earlier = tuple(_handed_down(entry, seat, number) for entry in (*old.earlier(seat), *played))
    history, seed = [event for entry in earlier for event in entry.events], referee.new_seed()
    state = coach_of(game).redeal(state, game.view(state, seat), history, seed)
    opening = game.state_format.dump_json(state).decode()
    return Position(Secrets(seed, old.secrets.rules, "", opening=opening, earlier=log.packed(earlier)), state)


def _handed_down(entry: Entry, seat: Seat, number: int) -> Entry:
    """What the other seats were told in secret is dropped, since they will hold other cards."""
    made_by = entry.made_by if entry.seat == seat else "computer"
    return entry.seen_by(seat)._replace(number=entry.number - number, made_by=made_by)


def sit_down(tx: Transaction, caller: Caller, table_id: int, number: int, start: Position) -> int:
    """A table that they have opened for this position, and not moved at yet, serves for a second tap."""
    old, seat, _ = _require_own_move(tx, caller, table_id, number)
    kind = Retry(table_id, number)
    for table in tables.open_for(tx.db, caller.id):
        if table.kind == kind and not table.moves:
            return table.id
    limits.require_room_to_sit(tx, caller)
    table = TableOptions(old.table.game).new_table(tx, caller, kind)
    table.switches, table.customs = list(old.table.switches), customs.for_a_retry(tx, old.table, caller.id)
    _fill_seats(table, old.table, seat, arrivals.welcome(tx, caller, table))
    tables.add(tx.db, table)
    referee.begin(tx, Match(table, old.game, start.secrets, start.state))
    return table.id


def _require_own_move(tx: Transaction, caller: Caller, table_id: int, number: int) -> Played:
    """A second try can always be tried again from its start, even if they never moved there."""
    played = reviews.require_reviewable(tx, caller, table_id)
    is_its_start = number == 0 and isinstance(played.match.table.kind, Retry)
    if number not in played.own and not is_its_start:
        raise RefusalError("retry-not-your-move")
    return played


def _fill_seats(table: Table, old: Table, own_seat: Seat, player: Player) -> None:
    """The computers stay who they were, and new ones take the other people's seats."""
    seated = {seat: Player(level=one.level, robot=one.robot) for seat, one in enumerate(old.players) if one.robot}
    seated[own_seat] = player
    table.players = [*seated.values()]
    for seat in range(len(old.players)):
        if seat not in seated:
            seat_computer(table, IN_PLACE_OF_A_PERSON)
            seated[seat] = table.players[-1]
    table.players = [seated[seat] for seat in sorted(seated)]
