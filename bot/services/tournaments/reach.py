"""Whether a control that names a tournament, or a part of one, was used where that tournament is."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from db import tournaments


def has_tournament(tx: Transaction, caller: Caller, tournament_id: int) -> bool:
    """It is in reach from its own server, and from the bot's DMs for those whom it has met."""
    is_here = caller.guild_id is not None and caller.guild_id == tournaments.server_of(tx.db, tournament_id)
    is_their_dm = caller.is_alone_with_bot and tournaments.has_entry(tx.db, caller.id, tournament_id)
    return is_here or is_their_dm


def require_tournament(tx: Transaction, caller: Caller, tournament_id: int) -> None:
    if not has_tournament(tx, caller, tournament_id):
        raise RefusalError("no-tournament")
