"""Leaving a table, and ending one."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.lobbies import seating
from bot.services.tables import notices, referee
from bot.services.tables.match import load, require_open
from db import log, tables
from db.log import Sitting
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.tables import Ending, Table


def leave(tx: Transaction, caller: Caller, table_id: int) -> Table:
    """Give the seat to a computer for good, or step out of a lobby."""
    table, match = load(tx, table_id)
    require_open(table)
    if match is None:
        table = seating.leave(tx, caller, table_id).scene.table
        notices.owe_table(tx, table)
        return table
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table_id))
    table.players[seat].user_id = None
    log.add_sitting(tx.db, table.id, Sitting(seat, None, table.moves), tx.now)
    notices.owe_hand(tx, table, caller.id)
    notices.retract(tx, Key(ScreenKind.PING, table.id, caller.id))
    if not table.people:
        referee.cancel(tx, table, Ending.EMPTY)
    elif table.tournament_id and len(table.people) == 1:  # Everyone else has forfeited, so nothing is at stake.
        referee.play_out(tx, match)
    elif set(table.people) <= set(table.end_votes):
        referee.cancel(tx, table, Ending.AGREED)
    else:
        run = referee.Run(tx, match)
        if seat == match.turn or table.paused_at is not None:
            run.carry_on()
        run.commit()
    return table


def end(tx: Transaction, caller: Caller, table_id: int) -> Table:
    """A moderator ends a table at once. A player votes, and it ends when all who remain have."""
    table, _ = load(tx, table_id)
    require_open(table)
    if caller.is_moderator and caller.guild_id == table.guild_id:
        referee.cancel(tx, table, Ending.MODERATOR)
    elif table.tournament_id:
        raise RefusalError("not-in-tournaments")
    elif caller.id not in table.people:
        raise RefusalError("may-not-end", table=str(table_id))
    elif set(table.people) <= {*table.end_votes, caller.id}:
        referee.cancel(tx, table, Ending.AGREED)
    elif caller.id not in table.end_votes:
        table.end_votes.append(caller.id)
        tables.save(tx.db, table)
        notices.owe_table(tx, table)
    return table
