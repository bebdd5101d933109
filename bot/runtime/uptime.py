"""When the bot was up. Any gap is given back to the players, and a clock set back takes nothing from them."""

from bot.runtime.transaction import Transaction
from db import clock_notes, outages, outbox, timers
from db.clock_notes import ClockNote
from db.timers import TimerKind

BEAT = 15.0
LONGEST_GAP = BEAT + 10
LONGEST_STEP_BACK = 5.0  # A smaller one is ordinary drift being corrected.
DOUBTFUL_GAP = 86400.0


def beat(tx: Transaction, *, was_down: bool = False) -> None:
    """Note that the bot is up now. Call it before acting on a deadline, in case the process was frozen."""
    last = clock_notes.get(tx.db, ClockNote.ALIVE) or tx.now
    if last - tx.now > LONGEST_STEP_BACK:
        _set_back(tx, last - tx.now)
        last = tx.now
    elif tx.now - last > (0 if was_down else LONGEST_GAP):
        give_back(tx, last, tx.now)
    clock_notes.put(tx.db, ClockNote.ALIVE, max(last, tx.now))


def give_back(tx: Transaction, since: float, until: float) -> None:
    """Nobody could act in that time. Other deadlines read the outages when their timers fire."""
    outages.add(tx.db, (since, until))
    timers.shift(tx.db, TimerKind.LOBBY, until - since)
    timers.bring_forward(tx.db, TimerKind.TOURNAMENT, tx.now)  # To show the new deadlines.
    tx.timers_moved = True


def _set_back(tx: Transaction, seconds: float) -> None:
    """Drop what now lies in the future, and have every deadline worked out again."""
    outages.cut_off(tx.db, tx.now)
    outbox.cut_off(tx.db, tx.now)
    for kind in TimerKind:
        if kind is TimerKind.LOBBY:
            timers.shift(tx.db, kind, -seconds)
        else:
            timers.bring_forward(tx.db, kind, tx.now)
    tx.timers_moved = True


def ago(tx: Transaction, seconds: float) -> float:
    """That long before now, for deleting by. A gap of over a day may be a wrong clock, so it does not count."""
    at = tx.now - seconds
    for began, ended in sorted(outages.since(tx.db, 0), reverse=True):
        if ended > at and ended - began > DOUBTFUL_GAP:
            at -= ended - began
    return at
