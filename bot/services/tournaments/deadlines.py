"""A round's deadline, as its players see it: the warning, and every screen that shows it."""

from bot.runtime.transaction import Transaction
from bot.services.tables import clocks, notices, reserves
from bot.services.tables import deadlines as turns
from bot.services.tables.match import load
from bot.services.tournaments import changes, games, schedule
from db import tables
from db.outbox import Alert
from db.table_facts import Table
from db.tournament_facts import BulletinKind, Tournament
from engine.clock import MINUTE


def watch(tx: Transaction, tournament: Tournament) -> float | None:
    """Warn the tables if it is time, and show a deadline that has moved. Returns when to look again."""
    deadline = schedule.deadline(tx, tournament)
    if deadline is None:
        return None
    warning_due = deadline - schedule.warning_lead(tournament)
    if tournament.warned_round != tournament.round and tx.now >= warning_due:
        tournament.warned_round = tournament.round
        changes.announce(tx, tournament, BulletinKind.CLOSING_IN, round=tournament.round)
        show(tx, tournament, Alert.NEWS)
    elif abs(deadline - (tournament.shown_deadline or 0)) >= MINUTE:
        show(tx, tournament)
    return deadline if tournament.warned_round == tournament.round else warning_due


def show(tx: Transaction, tournament: Tournament, alert: Alert = Alert.NONE) -> None:
    """Bring every screen that names the deadline up to date, and save the tournament."""
    deadline = tournament.shown_deadline = schedule.deadline(tx, tournament)
    if deadline is None or deadline - tx.now > schedule.warning_lead(tournament):
        tournament.warned_round = 0
    warning = deadline if tournament.warned_round == tournament.round else None
    for table in tables.open_in(tx.db, tournament.guild_id):
        if table.tournament_id == tournament.id:
            _show_at(tx, table, deadline, warning, alert)
    changes.redraw_deadline(tx, tournament)
    changes.save(tx, tournament)


def _show_at(tx: Transaction, table: Table, deadline: float | None, warning: float | None, alert: Alert) -> None:
    kind = table.kind
    if (kind.round_deadline, kind.round_ends_at) == (deadline, warning):
        return
    is_news, shown = kind.round_ends_at != warning, clocks.deadline(tx, table)
    kind.round_deadline, kind.round_ends_at = deadline, warning
    tables.save(tx.db, table)
    if is_news:
        notices.owe_table(tx, table)
        for user_id in table.people:  # A turn notice that is on its way says it too, and must stay a turn notice.
            is_being_called = user_id == table.waiting_for and notices.is_being_called(tx, table, user_id)
            notices.owe_hand(tx, table, user_id, Alert.NONE if is_being_called else alert)
    elif table.waiting_for and clocks.deadline(tx, table) != shown:
        notices.owe_table(tx, table)
        notices.owe_hand(tx, table, table.waiting_for)


def add_to_banks(tx: Transaction, tournament: Tournament, seconds: float | None) -> None:
    """The players at each open table share the time equally. None lifts the banks altogether."""
    for table_id in games.open_tables(tx, tournament):
        table, match = load(tx, table_id)
        if match is None:
            continue
        for player in table.players:
            player.bank = None if seconds is None else max(player.bank or 0, 0) + seconds / len(table.players)
        if table.turn:
            table.turn.allowed = reserves.time_for_a_turn(table, match.player)
            turns.review(tx, table, table.turn)
        tables.save(tx.db, table)
        notices.owe_table(tx, table)
        for user_id in table.people:
            notices.retract(tx, notices.hand_key(table, user_id))
