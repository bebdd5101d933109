"""Finds outages. The bot notes that it is alive every few seconds, and any gap is given back to the players."""

from bot.services.work import Work
from db import notes, outages

BEAT = 15.0
LONGEST_GAP = BEAT + 10


def beat(work: Work, *, was_down: bool = False) -> None:
    last = float(notes.get(work.db, "alive") or work.now)
    if work.now - last > (0 if was_down else LONGEST_GAP):
        outages.add(work.db, (last, work.now))
    notes.put(work.db, "alive", repr(max(last, work.now)))
