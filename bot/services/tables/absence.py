"""Nudges, and seats that a computer keeps warm."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.tables import deadlines, notices, patience, referee, scenes
from bot.services.tables.match import Match, load, load_running
from bot.services.tables.scenes import Scene
from db import leavers, people, tables
from db.outbox import Alert
from db.table_facts import Table, Turn


def _kept_waiting(caller: Caller, table: Table) -> Turn:
    """The turn under way, if it is someone else's."""
    if table.waiting_for == caller.id:
        raise RefusalError("its-your-turn")
    if table.turn is None:
        raise RefusalError("nobody-to-wait-for")
    return table.turn


def nudge(tx: Transaction, caller: Caller, table_id: int) -> None:
    table = load_running(tx, caller, table_id)[0].table
    turn = _kept_waiting(caller, table)
    if refusal := patience.why_not_nudge(tx, table, turn):
        raise refusal
    person = people.get(tx.db, table.waiting_for or 0)
    turn.nudged, person.nudged_at = True, tx.now
    tables.save(tx.db, table)
    people.save(tx.db, person)
    deadlines.owe_reminder(tx, table)
    deadlines.review_turns_of(tx, person.id)


def vote_to_cover(tx: Transaction, caller: Caller, table_id: int, seat: int) -> int:
    """Agree that a computer should keep the seat now. Returns how many more players must agree."""
    match, _ = load_running(tx, caller, table_id)
    table = match.table
    if match.turn != seat:
        raise RefusalError("nobody-to-wait-for")
    turn = _kept_waiting(caller, table)
    if refusal := patience.why_not_go_on(tx, table, turn):
        raise refusal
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
