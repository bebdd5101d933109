"""What the work that the bot has yet to do keeps about a person or a server."""

from bot.runtime.holding import Forgotten, Holding
from bot.runtime.transaction import Transaction
from db import outbox


def _forget(tx: Transaction, person: Forgotten) -> None:
    outbox.delete_for(tx.db, person.user_id)


# A screen or a timer is deleted with whatever it is about, so a server's need no step of their own.
SCREENS_AND_TIMERS = Holding(sql_tables=("outbox", "timers"), forget=_forget)

# A row goes when its table or tournament has been repaired or deleted.
PENDING_ERASURES = Holding(sql_tables=("pending_erasures",))
