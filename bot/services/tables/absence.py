"""Nudges, and seats that a computer keeps warm."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import Moment, RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tables import clocks, deadlines, notices, referee, scenes
from bot.services.tables.match import Match, load, load_running
from bot.services.tables.scenes import Scene
from db import leavers, people, tables
from db.outbox import Alert
from db.table_facts import Table, Turn
from engine.clock import HOUR, MINUTE, waking

LONGEST_PATIENCE = 30 * MINUTE
BETWEEN_NUDGES = HOUR


def _kept_waiting(tx: Transaction, caller: Caller, table: Table) -> Turn:
    """The turn under way, if it is someone else's and they are awake."""
    turn = table.turn
    if table.waiting_for == caller.id:
        raise RefusalError("its-your-turn")
    if turn is None:
        raise RefusalError("nobody-to-wait-for")
    if waking(turn.quiet, tx.now) > tx.now:
        raise RefusalError("asleep")
    return turn


def nudge(tx: Transaction, caller: Caller, table_id: int) -> None:
    """Once a turn at a table, and once an hour across all of a person's tables."""
    table = load_running(tx, caller, table_id)[0].table
    turn = _kept_waiting(tx, caller, table)
    if clocks.reading(tx, table, turn) < min(turn.allowed / 4, LONGEST_PATIENCE):
        raise RefusalError("too-soon")
    person = people.get(tx.db, table.waiting_for or 0)
    if not person.reminders:
        raise RefusalError("no-nudges")
    if turn.nudged or tx.is_recent(person.nudged_at, BETWEEN_NUDGES):
        raise RefusalError("already-nudged")
    turn.nudged, person.nudged_at = True, tx.now
    tables.save(tx.db, table)
    people.save(tx.db, person)
    deadlines.owe_reminder(tx, table)


def _fair_chance(table: Table) -> float:
    """How much of a turn the others must sit through. Without a reserve, all of it would leave nothing to skip."""
    return table.turn_time if table.reserve else table.turn_time / 4


def vote_to_cover(tx: Transaction, caller: Caller, table_id: int, seat: int) -> int:
    """Agree that a computer should keep the seat now. Returns how many more players must agree."""
    match, _ = load_running(tx, caller, table_id)
    table = match.table
    if not table.kind.players_decide:
        raise RefusalError("not-in-tournaments")
    if match.turn != seat:
        raise RefusalError("nobody-to-wait-for")
    turn = _kept_waiting(tx, caller, table)
    if clocks.reading(tx, table, turn) < _fair_chance(table):
        raise RefusalError("too-soon-to-go-on", at=Moment(clocks.when_it_reads(tx, table, turn, _fair_chance(table))))
    turn.cover_votes = sorted({*turn.cover_votes, caller.id})
    present = {player.user_id for player in table.players if player.user_id and not player.is_absent(tx.now)}
    missing = len(present - {table.waiting_for, *turn.cover_votes})
    if missing:
        tables.save(tx.db, table)
        notices.owe_table(tx, table)
    else:
        match.player.away = True
        notices.owe_hand(tx, table, table.waiting_for or 0, Alert.NEWS)
        referee.resume(tx, match)
    return missing


def come_back(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    """Take a seat back from the computer that was keeping it. It ends any days away too."""
    if people.get(tx.db, caller.id).away_until > tx.now:
        set_days_away(tx, caller.id, until=0)
    match, seat = load_running(tx, caller, table_id)
    admission.require_member(tx, match.table.guild_id, caller.id)
    player = match.table.players[seat]
    player.away, player.misses = False, 0
    presence_changed(tx, match)
    return scenes.of_seat(tx, match, seat)


def set_away(tx: Transaction, table_id: int, user_id: int, *, away: bool) -> None:
    """For someone who has left the table's server, or come back to it."""
    table, match = load(tx, table_id)
    if match and (seat := table.seat_of(user_id)) is not None:
        table.players[seat].away, table.players[seat].misses = away, 0
        notices.owe_hand(tx, table, user_id)
        presence_changed(tx, match)


def set_days_away(tx: Transaction, user_id: int, until: float) -> None:
    """Have a computer keep the person's seat in each of their slow games until then. 0 ends it."""
    person = people.get(tx.db, user_id)
    person.away_until = until
    people.save(tx.db, person)
    for open_table in tables.open_for(tx.db, user_id):
        table, match = load(tx, open_table.id)
        if match and table.allows_days_away and (seat := table.seat_of(user_id)) is not None:
            table.players[seat].away_until = until
            _heard_from(tx, match, seat, user_id)
            notices.owe_hand(tx, table, user_id)
            presence_changed(tx, match)


def _heard_from(tx: Transaction, match: Match, seat: int, user_id: int) -> None:
    """They have said when they will be back, so neither their seat nor a pause goes on as if they had vanished."""
    table, player, plan = match.table, match.table.players[seat], match.plan(seat)
    if table.guild_id and leavers.has_left(tx.db, table.guild_id, user_id):
        return
    player.away, player.misses = False, 0
    if plan.news == "missed":
        plan.news = ""
    if table.paused_at is not None:
        table.paused_at = tx.now


def presence_changed(tx: Transaction, match: Match) -> None:
    if match.table.paused_at is not None or (match.table.turn and match.player.is_absent(tx.now)):
        referee.resume(tx, match)
    else:
        match.save(tx)
        notices.owe_table(tx, match.table)
