"""Leaving a table, ending one, and tables whose place has gone."""

from bot.services import lobbies, notices, referee
from bot.services.match import load, require_open
from bot.services.work import Caller, RefusalError, Work
from db import log, tables
from db.log import Sitting
from db.tables import Table


def leave(work: Work, caller: Caller, table_id: int) -> Table:
    """Give the seat to a computer for good, or step out of a lobby."""
    table, match = load(work, table_id)
    require_open(table)
    if match is None:
        table = lobbies.leave(work, caller, table_id).scene.table
        notices.owe_table(work, table)
        return table
    seat = table.seat_of(caller.id)
    if seat is None:
        raise RefusalError("not-seated", table=str(table_id))
    table.players[seat].user_id = None
    log.add_sitting(work.db, table.id, Sitting(seat, None, table.moves), work.now)
    tables.list_members(work.db, table)
    notices.owe_hand(work, table, caller.id)
    if not table.people:
        referee.cancel(work, table, "empty")
    elif table.tournament_id and len(table.people) == 1:  # Everyone else has forfeited, so nothing is at stake.
        referee.play_out(work, match)
    elif set(table.people) <= set(table.end_votes):
        referee.cancel(work, table, "agreed")
    else:
        run = referee.Run(work, match)
        if seat == match.turn or table.paused_at is not None:
            run.carry_on()
        run.commit()
    return table


def end(work: Work, caller: Caller, table_id: int) -> Table:
    """A moderator ends a table at once. A player votes, and it ends when all who remain have."""
    table, _ = load(work, table_id)
    require_open(table)
    if caller.is_moderator and caller.guild_id == table.guild_id:
        referee.cancel(work, table, "moderator")
    elif table.tournament_id:
        raise RefusalError("not-in-tournaments")
    elif caller.id not in table.people:
        raise RefusalError("may-not-end", table=str(table_id))
    elif set(table.people) <= {*table.end_votes, caller.id}:
        referee.cancel(work, table, "agreed")
    elif caller.id not in table.end_votes:
        table.end_votes.append(caller.id)
        tables.save(work.db, table)
        notices.owe_table(work, table)
    return table


def lose_channel(work: Work, table_id: int) -> None:
    """A game goes on by DM without its channel. A lobby cannot."""
    table, _ = load(work, table_id)
    table.channel_id = None
    tables.save(work.db, table)
    if table.status == "lobby":
        referee.cancel(work, table, "no-channel")


def lose_server(work: Work, guild_id: int) -> None:
    for table in tables.open_in(work.db, guild_id):
        table.channel_id = None
        referee.cancel(work, table, "no-server")
