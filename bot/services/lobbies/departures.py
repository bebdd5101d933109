"""Leaving a table, and ending one."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.community import mod_log
from bot.services.lobbies import seating
from bot.services.results import ratings
from bot.services.tables import notices, referee
from bot.services.tables.match import load, require_open
from db import chat_tables, log, tables
from db.database import UnreadableError, ending_games
from db.log import Sitting
from db.outbox import Key
from db.screen_kinds import ScreenKind
from db.table_facts import Ending, Table
from db.table_kinds import DailyAttempt
from engine.tournament.results import Finish


def costly_to_leave(tx: Transaction, caller: Caller, table_id: int) -> Table | None:
    """The table, if leaving it would count as a loss, or throw away the day's only attempt."""
    table, _ = load(tx, table_id)
    return table if _is_their_attempt(caller, table) or ratings.is_at_stake(tx, table, caller.id) else None


def costly_to_end(tx: Transaction, caller: Caller, table_id: int) -> Table | None:
    """The table, if ending it would stop other people's game without their say, or throw away the day's attempt."""
    try:
        table, _ = load(tx, table_id)
    except UnreadableError:  # Nobody can play there, and ending it is the way out.
        return None
    if _is_their_attempt(caller, table):
        return table
    if table.status != "playing" or not _overrules(caller, table):
        return None
    admission.require_power_at(tx, caller, table)
    return None if table.people == [caller.id] else table


def _is_their_attempt(caller: Caller, table: Table) -> bool:
    return isinstance(table.kind, DailyAttempt) and table.ended_at is None and caller.id in table.people


def _overrules(caller: Caller, table: Table) -> bool:
    """Whether they would end it as a moderator. Short of a manager, one who sits there has only a player's vote."""
    is_a_voter = caller.id in table.people and not caller.is_manager
    began_without_the_bot = caller.home_id is not None and table.is_in_chat(caller.channel_id)
    return caller.is_moderator and (table.is_shown_in(caller.guild_id) or began_without_the_bot) and not is_a_voter


def leave(tx: Transaction, caller: Caller, table_id: int) -> Table:
    """Give the seat to a computer for good, or step out of a lobby."""
    table, match = load(tx, table_id)
    require_open(table)
    if match is None:
        return seating.leave(tx, caller, table_id)
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table_id))
    table.players[seat].user_id = None
    log.add_sitting(tx.db, table.id, Sitting(seat, None, table.moves), tx.now)
    notices.owe_hand(tx, table, caller.id)
    notices.retract(tx, Key(ScreenKind.PING, table.id, caller.id))
    if not table.people:
        referee.cancel(tx, table, Ending.EMPTY)
    elif table.kind.needs_result and len(table.people) == 1:  # Everyone else has forfeited, so nothing is at stake.
        referee.play_out(tx, match, Finish.WALKOVER)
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
    began_without_the_bot = caller.home_id is not None and chat_tables.is_in(tx.db, table_id, caller.channel_id)
    if caller.is_moderator and (tables.is_shown_in(tx.db, table_id, caller.guild_id) or began_without_the_bot):
        admission.require_standing(tx, caller)
        with ending_games():
            table, _ = load(tx, table_id)
            if table.ending is Ending.DAMAGED:  # This very command may have just closed it.
                return table
            if _overrules(caller, table):
                require_open(table)
                admission.require_power_at(tx, caller, table)
                referee.cancel(tx, table, Ending.MODERATOR, by=caller.id)
                mod_log.record(tx, caller, "end", table_id=table_id)
                return table
    return _vote_to_end(tx, caller, table_id)


def _vote_to_end(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table, _ = load(tx, table_id)
    require_open(table)
    if not table.kind.players_decide:
        raise RefusalError("not-in-tournaments")
    if caller.id not in table.people:
        raise RefusalError("may-not-end", table=str(table_id))
    if set(table.people) <= {*table.end_votes, caller.id}:
        referee.cancel(tx, table, Ending.AGREED, by=caller.id)
    elif caller.id not in table.end_votes:
        table.end_votes.append(caller.id)
        tables.save(tx.db, table)
        notices.owe_table(tx, table)
    return table
