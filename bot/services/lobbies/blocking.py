"""`/block`. The other person is never told."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import limits
from bot.services.lobbies import invitations, seating
from db import blocks, tables


def blocked(tx: Transaction, caller: Caller) -> list[int]:
    return blocks.made_by(tx.db, caller.id)


def block(tx: Transaction, caller: Caller, user_id: int) -> None:
    """Games under way go on. From a lobby that they share, the caller steps out, unless it is their own."""
    if user_id == caller.id:
        raise RefusalError("not-yourself")
    blocks.add(tx.db, caller.id, user_id)
    if len(blocked(tx, caller)) > limits.BLOCKS_PER_PERSON:
        raise RefusalError("too-many-blocks", most=limits.BLOCKS_PER_PERSON)
    for table in tables.lobbies_inviting(tx.db, caller.id):
        if user_id in (*table.people, *table.invited):
            invitations.withdraw(tx, table, caller.id)
    for table in tables.open_for(tx.db, caller.id):
        if table.status != "lobby" or user_id not in (*table.people, *table.invited):
            continue
        if table.host_id != caller.id:
            seating.unseat(tx, table, caller.id)
        elif user_id in table.invited:
            invitations.withdraw(tx, table, user_id)
        else:
            seating.unseat(tx, table, user_id, tell=True)


def unblock(tx: Transaction, caller: Caller, user_id: int) -> None:
    if not blocks.remove(tx.db, caller.id, user_id):
        raise RefusalError("not-blocked")
