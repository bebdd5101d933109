"""People who leave a server, and come back. Discord tells us only when we ask."""

from collections.abc import Collection

from bot.runtime.transaction import Transaction
from bot.services.lobbies import invitations, notify_me, seating
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import absence
from db import leavers, regulars, tables
from db.table_facts import Table


def on_record_as_left(tx: Transaction, guild_id: int, user_ids: Collection[int]) -> set[int]:
    return {user_id for user_id in user_ids if leavers.has_left(tx.db, guild_id, user_id)}


def note(tx: Transaction, guild_id: int, left: Collection[int], returned: Collection[int]) -> None:
    """A leaver's lobby seats go, and computers keep their seats in games. Ratings and tournament results stay."""
    for user_id in left:
        leavers.add(tx.db, guild_id, user_id, tx.now)
        regulars.remove(tx.db, user_id, guild_id)
        withdraw_invitations(tx, guild_id, user_id)
        for table in seated_at(tx, guild_id, user_id):
            if table.lobby:
                if table.host_id == user_id:
                    table.lobby.anyone_may_start = True
                seating.unseat(tx, Lobby.of(table), user_id)
            else:
                absence.set_away(tx, table.id, user_id, away=True)
    for user_id in on_record_as_left(tx, guild_id, returned):
        leavers.remove(tx.db, guild_id, user_id)
        for table in seated_at(tx, guild_id, user_id):
            absence.set_away(tx, table.id, user_id, away=False)


def seated_at(tx: Transaction, guild_id: int, user_id: int) -> list[Table]:
    return [table for table in tables.open_for(tx.db, user_id) if table.is_shown_in(guild_id)]


def withdraw_invitations(tx: Transaction, guild_id: int, user_id: int) -> None:
    """And any notice that asks them to one of the server's tables."""
    for table in tables.lobbies_inviting(tx.db, user_id):
        if table.guild_id == guild_id:
            invitations.withdraw(tx, Lobby.of(table), user_id)
    notify_me.review_notices(tx, user_id)
