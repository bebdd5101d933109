"""What people do in a lobby, up to the deal."""

from collections.abc import Callable
from itertools import count

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import limits
from bot.services.community import customs
from bot.services.tables import arrivals, notices, referee, scenes
from bot.services.tables.match import game_of, load, require_open
from bot.services.tables.scenes import Answer
from db import tables
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.tables import Ending, Player, Table
from db.timers import TimerKind
from engine.chance import shuffled
from engine.games import GAMES

LOBBY_LIFE = 6 * 3600


def press(tx: Transaction, caller: Caller, service: Callable[..., Answer], table_id: int, *details: object) -> Answer:
    """Act on a lobby's own control."""
    notices.adopt_clicked_message(tx, caller, Key(ScreenKind.TABLE, table_id))
    return service(tx, caller, table_id, *details)


def load_lobby(tx: Transaction, table_id: int, host: Caller | None = None) -> Table:
    """The table, if it is still a lobby and `host`, when given, does host it."""
    table, _ = load(tx, table_id)
    require_open(table)
    if table.status != "lobby":
        raise RefusalError("already-started", table=str(table_id))
    if host and host.id != table.host_id:
        raise RefusalError("host-only", host=next(p.name for p in table.players if p.user_id == table.host_id))
    return table


def changed(tx: Transaction, table: Table) -> Answer:
    """Save a lobby, start its life afresh, and answer with it."""
    table.customs = customs.for_table(tx, table)
    tables.save(tx.db, table)
    tx.set_timer(TimerKind.LOBBY, table.id, tx.now + LOBBY_LIFE)
    return Answer(scenes.of_table(tx, table, None), notices.promise_table(tx, table), scenes.table_display(tx, table))


def join(tx: Transaction, caller: Caller, table_id: int) -> Answer:
    if caller.id in load(tx, table_id)[0].people:
        raise RefusalError("already-seated", table=str(table_id))
    table = load_lobby(tx, table_id)
    _require_room(table)
    limits.require_room_to_sit(tx, caller)
    table.players.append(arrivals.welcome(tx, caller))
    return changed(tx, table)


def leave(tx: Transaction, caller: Caller, table_id: int) -> Answer:
    table = load_lobby(tx, table_id)
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table_id))
    del table.players[seat]
    if not table.people:
        return _close(tx, table, Ending.EMPTY)
    if table.host_id == caller.id:
        table.host_id = table.people[0]
    return changed(tx, table)


def set_computers(tx: Transaction, caller: Caller, table_id: int, wanted: int, level: str = "easy") -> Answer:
    """The control names the number that it leads to, so a double tap adds or removes only one."""
    table = load_lobby(tx, table_id, host=caller)
    computers = [player for player in table.players if player.user_id is None]
    if wanted > len(computers):
        _require_room(table)
        seat_computer(table, level)
    elif wanted < len(computers):
        table.players.remove(computers[-1])
    return changed(tx, table)


def set_switches(tx: Transaction, caller: Caller, table_id: int, switches: list[str]) -> Answer:
    table = load_lobby(tx, table_id, host=caller)
    table.switches = switches
    return changed(tx, table)


def set_starter(tx: Transaction, caller: Caller, table_id: int, user_id: int) -> Answer:
    table = load_lobby(tx, table_id, host=caller)
    table.starter_id = user_id if user_id in table.people else None
    return changed(tx, table)


def start(tx: Transaction, caller: Caller, table_id: int) -> Answer:
    """Shuffle the seats and deal."""
    table = load_lobby(tx, table_id, host=caller)
    table.customs = customs.for_table(tx, table)
    game = game_of(table)
    if len(table.players) < game.seats[0]:
        raise RefusalError("too-few", least=game.seats[0])
    seed = referee.new_seed()
    table.players = list(shuffled(table.players, seed, "seats"))
    if table.starter_id and (first := table.seat_of(table.starter_id)):
        table.players = table.players[first:] + table.players[:first]
    return Answer(scenes.of_table(tx, table, referee.deal(tx, table, game, seed)))


def cancel(tx: Transaction, caller: Caller, table_id: int) -> Answer:
    return _close(tx, load_lobby(tx, table_id, host=None if caller.is_moderator else caller), Ending.CANCELLED)


def expire(tx: Transaction, table_id: int) -> None:
    referee.cancel(tx, load_lobby(tx, table_id), Ending.EXPIRED)


def _close(tx: Transaction, table: Table, ending: Ending) -> Answer:
    referee.cancel(tx, table, ending)
    return Answer(scenes.of_table(tx, table, None))


def _require_room(table: Table) -> None:
    most = GAMES[table.game].seats[-1]
    if len(table.players) >= most:
        raise RefusalError("full", most=most)


def seat_computer(table: Table, level: str) -> None:
    taken = {player.robot for player in table.players}
    table.players.append(Player(level=level, robot=next(number for number in count(1) if number not in taken)))
