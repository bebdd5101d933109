"""Open tables: the server's lobbies and vacant seats that someone could take."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.lobbies import links, vacancies
from bot.services.lobbies.links import Listed
from bot.services.lobbies.lobby import Lobby
from db import tables
from db.table_facts import Table


def listed(tx: Transaction, caller: Caller) -> list[Listed]:
    """Lobbies first, and the oldest first."""
    guild_id = caller.require_server()
    admission.require_welcome(tx, guild_id, caller.id)
    by_invitation = [table for table in tables.lobbies_inviting(tx.db, caller.id) if table.kind.is_private]
    found = [
        table
        for table in [*by_invitation, *tables.with_open_seats(tx.db, guild_id)]
        if table.is_shown_in(guild_id) and table.channel_id and _has_a_seat(tx, table, caller.id)
    ]
    return [links.locate(tx, caller.id, table) for table in sorted(found, key=lambda table: table.lobby is None)]


def _has_a_seat(tx: Transaction, table: Table, user_id: int) -> bool:
    if table.lobby:
        return Lobby.of(table).admits(tx, user_id)
    return vacancies.objection_to(tx, table, user_id) is None
