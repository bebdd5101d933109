"""Which servers anything is kept for, and deleting it."""

from bot.runtime.transaction import Transaction
from bot.services.privacy.forgetting import delete_idle_settings
from bot.services.privacy.register import REGISTER
from db.servers import NO_SERVER


def known(tx: Transaction) -> set[int]:
    found: set[int] = set()
    for holding in REGISTER:
        if holding.servers:
            found.update(holding.servers(tx.db))
    return found - {NO_SERVER}


def delete_some(tx: Transaction, guild_id: int) -> bool:
    """A few of its many rows, and once those are gone, everything else. True if there may be more."""
    for holding in REGISTER:
        if holding.thin_out_server:
            thinned = holding.thin_out_server(tx.db, guild_id)
            delete_idle_settings(tx, thinned.people)
            if thinned.has_more:
                return True
    for holding in REGISTER:
        if holding.delete_server:
            swept = holding.delete_server(tx.db, guild_id)
            if swept:
                delete_idle_settings(tx, swept.people)
    return False
