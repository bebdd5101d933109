"""Opening a table: `/play` and Rematch."""

from dataclasses import dataclass

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import limits
from bot.services.community.servers import allowing_games
from bot.services.lobbies import seating
from bot.services.tables import arrivals, notices
from bot.services.tables.match import load
from bot.services.tables.scenes import Answer
from db import servers, tables
from db.tables import Table
from engine.clock import MINUTE, TURN_TIMES, Pace
from engine.games import GAMES

PRACTICE_COMPUTERS = 2
LONGEST_LIVE_TURN = 15 * MINUTE


@dataclass(frozen=True, slots=True)
class Wishes:
    """What the host asked for. None leaves the choice to the defaults."""

    game: str
    rules: str | None = None
    pace: Pace | None = None
    turn_time: int | None = None
    computers: int | None = None
    level: str = "easy"


def new_table(tx: Transaction, caller: Caller, wishes: Wishes) -> Table:
    """An empty table with the wishes, and the server's defaults for the rest."""
    presets, server = GAMES[wishes.game].presets, servers.get(tx.db, caller.guild_id)
    if wishes.rules and wishes.rules not in presets:
        raise RefusalError(
            "no-such-preset", rules=(f"preset-{wishes.rules}",), presets=tuple(f"preset-{name}" for name in presets)
        )
    switches = presets.get(wishes.rules or server.rules, presets["standard"])
    table = Table(wishes.game, caller.guild_id, None, caller.id, list(switches), [], tx.now)
    implied = wishes.turn_time and (Pace.LIVE if wishes.turn_time <= LONGEST_LIVE_TURN else Pace.DAY)
    table.pace = wishes.pace or implied or server.pace
    table.turn_time = wishes.turn_time or TURN_TIMES[table.pace]
    return table


def open_table(tx: Transaction, caller: Caller, wishes: Wishes) -> Answer:
    """Open a lobby in a channel, or start a practice game in a DM."""
    game = GAMES[wishes.game]
    practice = caller.guild_id is None
    computers = PRACTICE_COMPUTERS * practice if wishes.computers is None else wishes.computers
    if not practice <= computers < game.seats[-1]:
        raise RefusalError("computers", least=int(practice), most=game.seats[-1] - 1)
    allowing_games(tx, caller)
    return _open(tx, caller, new_table(tx, caller, wishes), [wishes.level] * computers)


def rematch(tx: Transaction, caller: Caller, table_id: int, adding: str = "") -> tuple[Answer, bool]:
    """Open one new table like a finished one; whoever asks next joins it. Also says whether it is new."""
    old, _ = load(tx, table_id)
    if old.seat_of(caller.id) is None:
        raise RefusalError("not-seated", table=str(table_id))
    if old.rematch_id and (open_one := tables.get(tx.db, old.rematch_id)) and open_one[0].ended_at is None:
        answer = seating.join(tx, caller, old.rematch_id)
        notices.owe_table(tx, answer.scene.table)
        return answer, False
    if old.tournament_id or (old.guild_id and old.channel_id is None):
        raise RefusalError("closed", table=str(table_id))
    switches = [*old.switches, adding] if adding else old.switches
    table = Table(old.game, old.guild_id, old.channel_id, caller.id, switches, [], tx.now)
    table.pace, table.turn_time = old.pace, old.turn_time
    answer = _open(tx, caller, table, [player.level for player in old.players if player.robot])
    notices.owe_table(tx, table)
    old.rematch_id = table.id
    tables.save(tx.db, old)
    return answer, True


def _open(tx: Transaction, caller: Caller, table: Table, computers: list[str]) -> Answer:
    limits.require_room_to_open(tx, caller, table.guild_id)
    table.channel_id = None if table.is_practice else table.channel_id or caller.channel_id
    table.players.append(arrivals.welcome(tx, caller))
    for level in computers:
        seating.seat_computer(table, level)
    tables.add(tx.db, table)
    if table.is_practice:
        return seating.start(tx, caller, table.id)
    return seating.changed(tx, table)
