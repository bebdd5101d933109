"""Opening a table: `/play` and Rematch."""

from dataclasses import dataclass, replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, limits
from bot.services.community.servers import allowing_games
from bot.services.lobbies import dealing, invitations, notify_me, seating
from bot.services.tables import arrivals
from bot.services.tables.match import load
from db import servers, tables
from db.table_facts import Table
from db.table_kinds import InServer, Practice
from engine.clock import MINUTE, TURN_TIMES, Pace
from engine.games import GAMES

PRACTICE_COMPUTERS = 2
LONGEST_LIVE_TURN = 15 * MINUTE


@dataclass(frozen=True, slots=True)
class TableOptions:
    """What the host asked for. None leaves the choice to the defaults."""

    game: str
    rules: str | None = None
    pace: Pace | None = None
    turn_time: int | None = None
    computers: int | None = None
    level: str = "easy"
    players: int | None = None  # Seats, at which the table deals by itself.
    opponent: int | None = None
    rated: bool | None = None


def new_table(tx: Transaction, caller: Caller, options: TableOptions) -> Table:
    """An empty table with the options, and the server's defaults for the rest."""
    presets, server = GAMES[options.game].presets, servers.get(tx.db, caller.guild_id)
    if options.rules and options.rules not in presets:
        raise RefusalError(
            "no-such-preset", rules=(f"preset-{options.rules}",), presets=tuple(f"preset-{name}" for name in presets)
        )
    switches = presets.get(options.rules or server.rules, presets["standard"])
    kind = InServer(caller.guild_id, caller.parent_id) if caller.guild_id else Practice()
    table = Table(options.game, kind, None, caller.id, list(switches), [], tx.now)
    implied = options.turn_time and (Pace.LIVE if options.turn_time <= LONGEST_LIVE_TURN else Pace.DAY)
    table.pace = options.pace or implied or server.pace
    table.turn_time = options.turn_time or TURN_TIMES[table.pace]
    if not kind.is_solo:
        kind.is_rated = options.rated is not False
    return table


def require_possible(tx: Transaction, caller: Caller, options: TableOptions) -> None:
    seats, is_practice = GAMES[options.game].seats, caller.guild_id is None
    new_table(tx, caller, options)
    if options.players is not None and options.players not in seats:
        raise RefusalError("table-size", least=seats[0], most=seats[-1])
    if options.opponent and is_practice:
        raise RefusalError("servers-only")
    if options.opponent == caller.id:
        raise RefusalError("not-yourself")
    most = (options.players or seats[-1]) - 1 - bool(options.opponent)
    if options.computers is not None and not is_practice <= options.computers <= most:
        raise RefusalError("computers", least=int(is_practice), most=most)


def open_table(tx: Transaction, caller: Caller, options: TableOptions) -> Table:
    """Open a lobby in a channel, or start a practice game in a DM."""
    require_possible(tx, caller, options)
    table, computers = new_table(tx, caller, options), options.computers or 0
    if table.kind.is_solo:
        computers = options.players - 1 if options.players else computers or PRACTICE_COMPUTERS
    else:
        table.channel_id = caller.channel_id
        table.kind.is_private = bool(options.opponent)
        table.seats = options.players or (options.opponent and computers + 2)
    _open(tx, caller, table, [options.level] * computers)
    if options.opponent and not invitations.add(tx, table, [options.opponent]):
        raise RefusalError("cannot-invite")
    return _begin(tx, table)


def practise(tx: Transaction, caller: Caller, game: str) -> int:
    """A practice game, from wherever the caller is."""
    return open_table(tx, replace(caller, guild_id=None), TableOptions(game)).id


def rematch(tx: Transaction, caller: Caller, table_id: int, adding: str = "") -> tuple[Table, bool]:
    """Open one new table like a finished one and ask its people, or join it if it is open. True if it is new."""
    old, _ = load(tx, table_id)
    if old.seat_of(caller.id) is None:
        raise RefusalError("not-seated", table=str(table_id))
    if old.rematch_id and (open_one := tables.get(tx.db, old.rematch_id)) and open_one[0].ended_at is None:
        return seating.join(tx, caller, old.rematch_id), False
    if not old.kind.offers_rematch or (old.guild_id and old.channel_id is None):
        raise RefusalError("closed", table=str(table_id))
    switches = [*old.switches, adding] if adding else old.switches
    table = Table(old.game, replace(old.kind), old.channel_id, caller.id, switches, [], tx.now)
    table.pace = old.pace
    table.turn_time = old.turn_time
    _open(tx, caller, table, [player.level for player in old.players if player.robot])
    invitations.add(tx, table, old.people)
    old.rematch_id = table.id
    tables.save(tx.db, old)
    return _begin(tx, table), True


def _open(tx: Transaction, caller: Caller, table: Table, computers: list[str]) -> None:
    admission.require_welcome(tx, table.guild_id, caller.id)
    allowing_games(tx, table.guild_id, table.channel_id, getattr(table.kind, "parent_id", None))
    limits.require_room_to_open(tx, caller, table)
    table.players.append(arrivals.welcome(tx, caller, table))
    for level in computers:
        seating.seat_computer(table, level)
    tables.add(tx.db, table)


def _begin(tx: Transaction, table: Table) -> Table:
    if table.kind.is_solo:
        return dealing.deal(tx, table)
    if not table.invitations and seating.room(table):
        notify_me.announce(tx, table)
    return seating.changed(tx, table)
