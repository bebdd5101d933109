"""Finished games, with nothing hidden. Never while a game runs."""

import json
from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import Moment, RefusalError
from bot.runtime.transaction import Transaction
from bot.services.tables import scenes
from bot.services.tables.match import Match, load
from bot.services.tables.scenes import Scene
from db import dailies, log, tables
from db.table_facts import Table
from db.table_kinds import DailyAttempt
from engine.contract import Onlooker
from engine.record import VERSION, Record, RecordedMove


def ended(tx: Transaction, caller: Caller | None, table_id: int) -> Match:
    """For the table's players and its server's or chat's members. No caller is the operator."""
    table, match = load(tx, table_id)
    if caller:
        _require_may_see(tx, caller, table)
    if table.ended_at is None:
        raise RefusalError("still-running", table=str(table_id))
    if match is None:
        raise RefusalError("never-dealt", table=str(table_id))
    return match


def _require_may_see(tx: Transaction, caller: Caller, table: Table) -> None:
    daily = dailies.get(tx.db, table.kind.daily_id) if isinstance(table.kind, DailyAttempt) else None
    if daily and not daily.is_closed:
        raise RefusalError("daily-still-open", at=Moment(daily.ends_at))
    is_in_its_server = caller.guild_id is not None and caller.guild_id == table.guild_id
    if not (is_in_its_server or table.is_in_chat(caller.channel_id)) and caller.id not in log.sitters(tx.db, table.id):
        raise RefusalError("not-your-replay", table=str(table.id))


def latest(tx: Transaction, caller: Caller) -> int:
    """The caller's last game to end."""
    table_id = tables.last_ended_for(tx.db, caller.id)
    if table_id is None:
        raise RefusalError("no-replays")
    return table_id


def at_move(tx: Transaction, caller: Caller, table_id: int, number: int) -> tuple[Scene, int]:
    """The game after that many moves, and how many that really is."""
    match = ended(tx, caller, table_id)
    game = match.game
    table = match.table
    entries = log.since(tx.db, table_id)[: max(number, 0)]
    state = match.state_after(entries)
    last = tuple(entry._replace(events=tuple(e for e in entry.events if e.audience is None)) for entry in entries[-1:])
    scene = scenes.of_table(tx, table, match)
    return replace(scene, view=game.view(state, Onlooker.ALL_SEEING), recent=last), len(entries)


def require_whole_game(table: Table) -> None:
    """A record and a deal hash both start from the seed's own deal."""
    if not table.kind.is_whole_game:
        raise RefusalError("retry-has-no-record", table=str(table.id))


def record(tx: Transaction, caller: Caller | None, table_id: int) -> Record:
    match = ended(tx, caller, table_id)
    table, outcome = match.table, match.state.outcome
    require_whole_game(table)
    return Record(
        format="pawlor-record",
        version=VERSION,
        table=table.id,
        game=table.game,
        rules=json.loads(match.secrets.rules),
        players=[f"computer ({player.level})" if player.robot else player.name for player in table.players],
        seed=match.secrets.seed,
        deal_hash=table.deal_hash,
        moves=[RecordedMove(seat=e.seat, by=e.made_by, move=str(e.move)) for e in log.since(tx.db, table_id)],
        moves_digest=table.moves_digest,
        status="finished" if outcome else "cancelled",
        winners=list(outcome.winners) if outcome else [],
    )
