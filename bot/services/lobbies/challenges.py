"""Two friends who ask each other for the same game get one table, however often either asks."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.options import TableOptions
from db import tables
from db.table_facts import Table
from engine.clock import MINUTE

# If the friend's own challenge has dealt the game, the first to ask may not know for a moment.
JUST_DEALT = MINUTE


def _is_as_asked(table: Table, caller: Caller, options: TableOptions) -> bool:
    is_nearby = table.is_in_chat(caller.channel_id) if caller.is_in_a_chat else table.is_shown_in(caller.guild_id)
    return is_nearby and table.seats == options.seats and options.fit(table)


def already_made(tx: Transaction, caller: Caller, options: TableOptions) -> Table | None:
    """The table that the caller's earlier challenge, or its answer, has given them."""
    opponent_id = options.opponent.id if options.opponent else None
    for table in tables.open_for(tx.db, caller.id):
        if not _is_as_asked(table, caller, options):
            continue
        is_here = table.channel_id == caller.channel_id  # Asking elsewhere may be the only way to reach them.
        if is_here and table.lobby and opponent_id in Lobby.of(table).invited:
            return table
        if (
            opponent_id in table.people
            and table.kind.is_private
            and (table.lobby or _was_just_dealt(tx, table, caller))
        ):
            return table
    return None


def _was_just_dealt(tx: Transaction, table: Table, caller: Caller) -> bool:
    """By a challenge in return, with the caller yet to move."""
    me = table.player(caller.id)
    guests = (player for player in table.players if player.user_id != table.host_id)
    return me is not None and not me.last_move and any(tx.is_recent(one.asked_at, JUST_DEALT) for one in guests)


def made_by_opponent(tx: Transaction, caller: Caller, options: TableOptions) -> Lobby | None:
    """The opponent's lobby that waits for the caller's answer, which this challenge is."""
    opponent_id = options.opponent.id if options.opponent else None
    for table in tables.lobbies_inviting(tx.db, caller.id):
        if opponent_id in table.people and _is_as_asked(table, caller, options):
            lobby = Lobby.of(table)
            if lobby.admits(tx, caller.id) and not admission.is_hidden_from(caller, table):
                return lobby
    return None
