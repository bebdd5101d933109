"""A lobby that nobody comes to closes: when its life runs out, or sooner if it stands in the way of a new one."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services import chat_limits, limits
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import notices, referee
from bot.services.tables.match import load
from db import tables
from db.table_facts import Ending, Table
from db.timers import TimerKind
from engine.clock import DAY

UNANSWERED_KEPT = 30 * DAY  # For Ask again. They may never have used the bot, so not for as long as the table.


def on_timer(tx: Transaction, table_id: int) -> None:
    table, _ = load(tx, table_id)
    if table.lobby is None:
        _forget_unanswered(tx, table)
        return
    lobby = Lobby.of(table)
    life_left = lobby.life - lobby.facts.timed_for
    if life_left > 0:  # An earlier release set the timer.
        lobby.facts.timed_for = lobby.life
        tables.save(tx.db, table)
        tx.set_timer(TimerKind.LOBBY, table_id, tx.now + life_left)
    else:
        _close(tx, lobby, Ending.EXPIRED)


def make_room(tx: Transaction, caller: Caller, new: Table) -> None:
    """For a new lobby. At the caller's limit, the server's or the chat's, the longest dormant gives way."""
    hosted = [table for table in tables.lobbies_seating(tx.db, caller.id) if table.host_id == caller.id]
    if len(hosted) >= limits.LOBBIES_PER_PERSON:
        _close_stalest(tx, hosted)
    if limits.is_server_full(tx, new.guild_id):
        _close_stalest(tx, tables.lobbies_in(tx.db, new.guild_id))
    if len(beside := chat_limits.open_beside(tx, new)) >= chat_limits.TABLES_PER_CHAT:
        _close_stalest(tx, beside)


def _close_stalest(tx: Transaction, candidates: list[Table]) -> None:
    dormant = [Lobby.of(table) for table in candidates if limits.is_dormant(tx, table)]
    if dormant:
        _close(tx, min(dormant, key=lambda lobby: lobby.facts.last_seen_at), Ending.GAVE_WAY)


def _close(tx: Transaction, lobby: Lobby, ending: Ending) -> None:
    table = lobby.table
    table.unanswered = lobby.invited
    referee.cancel(tx, table, ending)
    if table.unanswered:
        tx.set_timer(TimerKind.LOBBY, table.id, tx.now + UNANSWERED_KEPT)


def _forget_unanswered(tx: Transaction, table: Table) -> None:
    if table.unanswered:
        table.unanswered = []
        tables.save(tx.db, table)
        notices.review_calls_to_lobby(tx, table)
