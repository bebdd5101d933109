"""Days that break nobody's streak: the bot was down, or the server changed its time zone."""

from db import clock_notes, outages, servers
from db.clock_notes import ClockNote
from db.database import Db
from db.servers import Server
from engine.clock import MINUTE, Span, day_at, day_begins, used

ENOUGH_DOWNTIME = 15 * MINUTE  # In one day. A restart takes less.


def next_that_counts(db: Db, guild_id: int | None, after_day: int) -> int:
    server, day = servers.get(db, guild_id), after_day + 1
    down = _downtime(db, day_begins(day, server.zone))
    while _is_excused(server, day, down):
        day += 1
    return day


def on_changing_zone(db: Db, old: Server, zone: str, now: float) -> tuple[int, int]:
    """The first and last day to excuse: each date that the old zone's today goes by in either zone.

    The excused days that lead up to those are included, since in the new zone an outage may fall on other dates.
    No streak that still stands depends on an earlier one.
    """
    today = old.day_at(now)
    last_second = day_begins(today + 1, old.zone) - 1
    first, last = min(today, day_at(now, zone)), max(today, day_at(last_second, zone))
    down = _downtime(db, 0)
    while _is_excused(old, first - 1, down):
        first -= 1
    while _is_excused(old, last + 1, down):
        last += 1
    return first, last


def _downtime(db: Db, since: float) -> list[Span]:
    """There are no daily deals while the clock is in doubt, which becomes an outage only when it is over."""
    down = outages.since(db, since)
    began, until = clock_notes.get(db, ClockNote.DOUBTED_SINCE), clock_notes.get(db, ClockNote.ALIVE)
    return down if began is None or until is None else [*down, (began, until)]


def _is_excused(server: Server, day: int, down: list[Span]) -> bool:
    if server.excused_days and server.excused_days[0] <= day <= server.excused_days[1]:
        return True
    begins, ends = day_begins(day, server.zone), day_begins(day + 1, server.zone)
    if any(began < ends <= ended and ended - began >= ENOUGH_DOWNTIME for began, ended in down):
        return True  # However little of the day it took, there was no coming back to finish.
    return ends - begins - used(begins, ends, None, down) >= ENOUGH_DOWNTIME
