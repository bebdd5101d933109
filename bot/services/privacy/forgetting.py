"""Forgetting a person, without breaking anyone else's games."""

from collections.abc import Iterable
from secrets import randbits

from bot.runtime.caller import Caller
from bot.runtime.holding import Forgotten
from bot.runtime.transaction import Transaction
from bot.services.privacy.register import REGISTER
from db import people


def forget(tx: Transaction, caller: Caller) -> None:
    """They leave whatever is running. What they played stays, under no name."""
    person = Forgotten(caller.id, stand_in=-1 - randbits(48))
    for holding in REGISTER:
        if holding.forget:
            holding.forget(tx, person)


def finish_erasing(tx: Transaction) -> None:
    """Take forgotten people out of whatever could not be read when they asked, if it can be now."""
    for holding in REGISTER:
        if holding.finish_forgetting:
            holding.finish_forgetting(tx)


def delete_idle_settings(tx: Transaction, user_ids: Iterable[int]) -> None:
    """A person's settings go with the last thing that needs them."""
    checks = [holding.needs_settings_of for holding in REGISTER if holding.needs_settings_of]
    for user_id in user_ids:
        if not any(needs_settings_of(tx.db, user_id) for needs_settings_of in checks):
            people.delete(tx.db, user_id)
