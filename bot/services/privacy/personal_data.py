"""`/privacy`: what is kept about a person."""

from typing import Any

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.privacy.register import REGISTER


def counts(tx: Transaction, caller: Caller) -> dict[str, int]:
    """How many of each kind of thing mention the caller."""
    found: dict[str, int] = {}
    for holding in REGISTER:
        if holding.count:
            found.update(holding.count(tx, caller.id))
    return found


def export(tx: Transaction, caller: Caller) -> dict[str, Any]:
    """Their own data only."""
    found: dict[str, Any] = {"format": "pawlor-personal-data", "version": 1}
    for holding in REGISTER:
        if holding.export:
            found.update(holding.export(tx, caller.id))
    return found
