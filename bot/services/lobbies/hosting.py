"""What only a lobby's host may do."""

from bot.runtime.caller import Caller, mark
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.community import mod_log
from bot.services.lobbies import lengths, seating
from bot.services.tables import referee, scenes
from bot.services.tables.scenes import Scene
from db.table_facts import Ending, Table
from engine.games import GAMES


def host_only(table: Table) -> RefusalError:
    return RefusalError("host-only", host=next(p.name for p in table.players if p.user_id == table.host_id))


def load_hosted(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = seating.load_lobby(tx, table_id)
    if caller.id != table.host_id:
        raise host_only(table)
    seating.seen(tx, table, caller)
    return table


def options(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    """The lobby, for its host or a moderator."""
    table = seating.load_lobby(tx, table_id)
    if caller.id != table.host_id and not caller.is_moderator:
        raise host_only(table)
    return scenes.of_table(tx, table, None)


def set_computers(tx: Transaction, caller: Caller, table_id: int, wanted: int, level: str = "easy") -> Table:
    """The control names the number that it leads to, so a double tap adds or removes only one."""
    table = load_hosted(tx, caller, table_id)
    computers = [player for player in table.players if player.user_id is None]
    if wanted > len(computers):
        seating.require_room(table)
        seating.seat_computer(table, level)
    elif wanted < len(computers):
        table.players.remove(computers[-1])
    return seating.changed(tx, table)


def set_switches(tx: Transaction, caller: Caller, table_id: int, switches: list[str]) -> Table:
    table = load_hosted(tx, caller, table_id)
    table.switches = switches
    return seating.changed(tx, table)


def set_starter(tx: Transaction, caller: Caller, table_id: int, user_id: int) -> Table:
    table = load_hosted(tx, caller, table_id)
    table.starter_id = user_id if user_id in table.people else None
    return seating.changed(tx, table)


def set_private(tx: Transaction, caller: Caller, table_id: int, wanted: int) -> Table:
    table = load_hosted(tx, caller, table_id)
    table.kind.is_private = bool(wanted)
    return seating.changed(tx, table)


def set_rated(tx: Transaction, caller: Caller, table_id: int, wanted: int) -> Table:
    """Nobody who sat down to a friendly game finds it rated."""
    table = load_hosted(tx, caller, table_id)
    if wanted and not table.kind.is_rated and len(table.people) > 1:
        raise RefusalError("stays-unrated")
    table.kind.is_rated = bool(wanted)
    return seating.changed(tx, table)


def fit_into_a_day(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = load_hosted(tx, caller, table_id)
    if (estimate := lengths.estimate(table)) and (preset := estimate.fits_a_day):
        game = GAMES[table.game]
        table.switches = [*game.presets[preset], *(one for one in table.switches if one in game.blank_slots)]
    return seating.changed(tx, table)


def remove(tx: Transaction, caller: Caller, table_id: int, user_id: int) -> Table:
    """They can come back only by invitation, if they have not had one."""
    table = load_hosted(tx, caller, table_id)
    if user_id == caller.id or user_id not in table.people:
        raise RefusalError("not-at-the-table")
    table.barred.append(mark(user_id, table_id))
    return seating.unseat(tx, table, user_id, tell=True)


def cancel(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = options(tx, caller, table_id).table
    if caller.id != table.host_id:
        mod_log.record(tx, caller, "end", table_id=table_id)
    referee.cancel(tx, table, Ending.CANCELLED, by=caller.id)
    return table
