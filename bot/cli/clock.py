"""Vouching for the system clock."""

import time
from contextlib import closing

from bot.cli.storage import reading
from bot.runtime import clock_doubt
from bot.runtime.transaction import Transaction
from bot.settings import load_settings
from db.database import connect, transaction


def confirm_clock() -> None:
    """Tell the bot that the system clock is right, though it is far from the last heartbeat. The bot may be running."""
    database = load_settings().database
    with reading(database) as tx:
        doubt = clock_doubt.on_starting(tx)
    if doubt:
        # One note, which no service changes, so it is safe beside the bot's own writer.
        with closing(connect(database)) as db:
            doubt = transaction(db, lambda db: clock_doubt.confirm(Transaction(db, time.time())))
    if doubt is None:
        print("The system clock needs no confirming, so nothing was changed.")
        return
    print(doubt.summary)
    print("Confirmed. A running bot carries on within a minute. A stopped one must be started within a day.")
