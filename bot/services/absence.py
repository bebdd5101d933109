"""Nudges, seats that a computer keeps warm, and seats that change hands."""

from bot.services import arrivals, clocks, deadlines, limits, notices, referee, scenes
from bot.services.match import Match, load, load_running, require_open
from bot.services.notices import NEWS
from bot.services.scenes import Scene
from bot.services.work import Caller, RefusalError, Work
from db import log, people, tables
from db.log import Sitting
from db.tables import Table, Turn
from engine.clock import HOUR, MINUTE, waking

LONGEST_PATIENCE = 30 * MINUTE
BETWEEN_NUDGES = HOUR


def _kept_waiting(work: Work, caller: Caller, table: Table) -> Turn:
    """The turn under way, if it is someone else's and they have had a fair chance to take it."""
    turn = table.turn
    if turn is None or table.waiting_for == caller.id:
        raise RefusalError("nobody-to-wait-for")
    if waking(turn.quiet, work.now) > work.now:
        raise RefusalError("asleep")
    if clocks.reading(work, table, turn) < min(turn.allowed / 4, LONGEST_PATIENCE):
        raise RefusalError("too-soon")
    return turn


def nudge(work: Work, caller: Caller, table_id: int) -> None:
    """Once a turn at a table, and once an hour across all of a person's tables."""
    table = load_running(work, caller, table_id)[0].table
    turn, person = _kept_waiting(work, caller, table), people.get(work.db, table.waiting_for or 0)
    if not person.reminders:
        raise RefusalError("no-nudges")
    if turn.nudged or work.now - person.nudged_at < BETWEEN_NUDGES:
        raise RefusalError("already-nudged")
    turn.nudged, person.nudged_at = True, work.now
    tables.save(work.db, table)
    people.save(work.db, person)
    deadlines.owe_reminder(work, table)


def vote_to_cover(work: Work, caller: Caller, table_id: int, seat: int) -> int:
    """Agree that a computer should keep the seat now. Returns how many more players must agree."""
    match, _ = load_running(work, caller, table_id)
    table = match.table
    if table.tournament_id:
        raise RefusalError("not-in-tournaments")
    if match.turn != seat:
        raise RefusalError("nobody-to-wait-for")
    turn = _kept_waiting(work, caller, table)
    turn.cover_votes = sorted({*turn.cover_votes, caller.id})
    present = {player.user_id for player in table.players if player.user_id and not player.is_absent(work.now)}
    missing = len(present - {table.waiting_for, *turn.cover_votes})
    if missing:
        tables.save(work.db, table)
        notices.owe_table(work, table)
    else:
        match.player.away = True
        notices.owe_hand(work, table, table.waiting_for or 0, NEWS)
        referee.resume(work, match)
    return missing


def come_back(work: Work, caller: Caller, table_id: int) -> Scene:
    if people.get(work.db, caller.id).away_until > work.now:
        set_days_away(work, caller.id, until=0)
    match, seat = load_running(work, caller, table_id)
    player = match.table.players[seat]
    player.away, player.misses = False, 0
    _presence_changed(work, match)
    return scenes.of_seat(work, match, seat)


def set_days_away(work: Work, user_id: int, until: float) -> None:
    person = people.get(work.db, user_id)
    person.away_until = until
    people.save(work.db, person)
    for open_table in tables.open_for(work.db, user_id):
        table, match = load(work, open_table.id)
        if table.is_slow and not table.tournament_id and (seat := table.seat_of(user_id)) is not None:
            table.players[seat].away_until = until
            if match is None:
                tables.save(work.db, table)
                continue
            notices.owe_hand(work, table, user_id)
            _presence_changed(work, match)


def take_seat(work: Work, caller: Caller, table_id: int) -> Scene:
    """Someone who has sat at the table knows another seat's secrets, so only a newcomer may."""
    table, match = load(work, table_id)
    require_open(table)
    if any(sitting.user_id == caller.id for sitting in log.sittings(work.db, table_id)):
        raise RefusalError("sat-here-before")
    if match is None or not table.vacant_seats:
        raise RefusalError("no-vacant-seat")
    limits.require_room_to_sit(work, caller)
    seat = table.vacant_seats[0]
    table.players[seat] = arrivals.welcome(work, caller)
    arrivals.spot_newcomers(work, table)
    match.secrets.plans.pop(seat, None)
    log.add_sitting(work.db, table.id, Sitting(seat, caller.id, table.moves), work.now)
    tables.list_members(work.db, table)
    notices.owe_hand(work, table, caller.id, NEWS)
    _presence_changed(work, match)
    return scenes.of_seat(work, match, seat)


def _presence_changed(work: Work, match: Match) -> None:
    if match.table.paused_at is not None or (match.table.turn and match.player.is_absent(work.now)):
        referee.resume(work, match)
    else:
        match.save(work)
        notices.owe_table(work, match.table)
