"""`/block`. The other person is never told."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import limits
from bot.services.lobbies import invitations, notify_me, seating
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import reactions
from db import blocks, tables
from db.table_facts import Ending


def blocked(tx: Transaction, caller: Caller) -> list[int]:
    return blocks.made_by(tx.db, caller.id)


def block(tx: Transaction, caller: Caller, user_id: int) -> None:
    """Games under way go on. From a lobby that they share, the caller steps out, unless it is their own."""
    if user_id == caller.id:
        raise RefusalError("not-yourself")
    blocks.add(tx.db, caller.id, user_id)
    if len(blocked(tx, caller)) > limits.BLOCKS_PER_PERSON:
        raise RefusalError("too-many-blocks", most=limits.BLOCKS_PER_PERSON)
    for table in (*tables.lobbies_inviting(tx.db, caller.id), *tables.open_for(tx.db, caller.id)):
        if table.lobby and user_id in Lobby.of(table).company:
            _part(tx, Lobby.of(table), caller.id, user_id)
    for one in (caller.id, user_id):
        notify_me.review_notices(tx, one)
    reactions.review_for(tx, caller.id)


def _part(tx: Transaction, lobby: Lobby, blocker_id: int, blocked_id: int) -> None:
    goes = blocked_id if blocker_id == lobby.table.host_id else blocker_id
    if goes in lobby.invited:
        invitations.withdraw(tx, lobby, goes, Ending.DECLINED)  # So that a block cannot be told from a no.
    else:
        seating.unseat(tx, lobby, goes, tell=goes == blocked_id)


def unblock(tx: Transaction, caller: Caller, user_id: int) -> None:
    if not blocks.remove(tx.db, caller.id, user_id):
        raise RefusalError("not-blocked")
