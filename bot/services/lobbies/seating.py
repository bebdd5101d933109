"""Sitting down in a lobby, and getting up again."""

from collections.abc import Callable

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, chat_limits, limits
from bot.services.community import customs
from bot.services.lobbies import roll_calls
from bot.services.lobbies.lobby import Lobby, load_lobby
from bot.services.tables import arrivals, notices, referee, scenes
from bot.services.tables.match import load
from bot.services.tables.scenes import TableReply
from db import outbox, tables
from db.lobby_facts import Guest, Standing, TableTerm
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Ending, Table
from db.timers import TimerKind

BETWEEN_NEWS = 30.0  # So that a rush of people rings the host's phone once or twice.


def press(
    tx: Transaction, caller: Caller, service: Callable[..., Table], table_id: int, *details: object
) -> TableReply:
    """Act on a lobby's own control, and answer with the lobby."""
    notices.adopt_clicked_message(tx, caller, Key(ScreenKind.TABLE, table_id))
    return reply_with(tx, service(tx, caller, table_id, *details))


def reply_with(tx: Transaction, table: Table) -> TableReply:
    """The answer to this interaction will show the lobby, so the courier holds back."""
    if table.status != "lobby":
        return TableReply(scenes.public(tx, table.id))
    scene = scenes.of_table(tx, table, None)
    return TableReply(scene, notices.promise_table(tx, table), scenes.table_display(tx, table))


def seen(tx: Transaction, lobby: Lobby, caller: Caller) -> None:
    """The caller, who must have a seat, has just shown that they are about."""
    table, facts = lobby.table, lobby.facts
    if caller.id not in table.people:
        raise RefusalError("not-seated", table=str(table.id))
    roll_calls.stop_asking(tx, lobby, caller.id)
    guest = lobby.guest(caller.id)
    guest.seen_at, guest.is_playing_elsewhere, guest.is_new_to_the_pace = tx.now, False, False
    if caller.id == table.host_id:
        if facts.anyone_may_start:
            _retract_calls(tx, table)
        facts.host_quiet_since, facts.anyone_may_start, facts.invitees_are_overdue = None, False, False


def changed(tx: Transaction, lobby: Lobby) -> Table:
    """Save and show a lobby, start its life afresh, and have it looked at in case it can now be dealt."""
    table, facts = lobby.table, lobby.facts
    table.customs = customs.for_table(tx, table)
    has_company = len(table.people) > 1
    if not has_company:
        facts.anyone_may_start = facts.invitees_are_overdue = False
    is_waiting_for_host = has_company and not facts.anyone_may_start
    facts.host_quiet_since = (facts.host_quiet_since or tx.now) if is_waiting_for_host else None
    facts.timed_for = lobby.life
    tables.save(tx.db, table)
    notices.owe_table(tx, table)
    notices.review_calls_to_lobby(tx, table)
    for user_id in table.people:
        notices.review_hand(tx, table, user_id)
    tx.set_timer(TimerKind.LOBBY, table.id, tx.now + lobby.life)
    if is_waiting_for_host or lobby.is_ready:
        tx.set_timer(TimerKind.DEAL, table.id, tx.now)
    return table


def join(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table, _ = load(tx, table_id)
    if caller.id in table.people:
        raise RefusalError("already-seated", table=str(table_id))
    lobby = load_lobby(tx, caller, table_id)
    admit(tx, lobby, caller)
    return changed(tx, lobby)


def admit(tx: Transaction, lobby: Lobby, caller: Caller) -> Guest:
    """Seat a guest if the lobby will have them. Follow it with `changed`."""
    admission.require_entry(tx, caller, lobby.table)
    if objection := lobby.objection_to(tx, caller.id):
        raise objection
    limits.require_room_to_sit(tx, caller)
    chat_limits.require_room_to_sit(tx, caller, lobby.table)
    is_a_stranger = caller.id not in lobby.invited
    guest = seat(tx, lobby, caller)
    if lobby.is_a_queue and is_a_stranger:
        guest.matched_on = [TableTerm.RULES, TableTerm.RATED, TableTerm.PACE]
    if not lobby.is_ready:  # Otherwise the cards are the news.
        tell_host(tx, lobby)
    return guest


def seat(tx: Transaction, lobby: Lobby, caller: Caller) -> Guest:
    lobby.table.players.append(arrivals.welcome(tx, caller, lobby.table))
    guest = lobby.set_standing(caller.id, Standing.SEATED)
    seen(tx, lobby, caller)
    return guest


def tell_host(tx: Transaction, lobby: Lobby) -> None:
    table, facts = lobby.table, lobby.facts
    if table.host_id and facts.host_told_at <= tx.now:
        facts.host_told_at = max(tx.now, facts.host_told_at + BETWEEN_NEWS)
        notices.owe_hand(tx, table, table.host_id, Alert.NEWS, delay=facts.host_told_at - tx.now)


def leave(tx: Transaction, caller: Caller, table_id: int) -> Table:
    lobby = load_lobby(tx, caller, table_id)
    seen(tx, lobby, caller)
    return unseat(tx, lobby, caller.id)


def unseat(
    tx: Transaction, lobby: Lobby, *user_ids: int, standing: Standing = Standing.GONE, tell: bool = False
) -> Table:
    """The next person in hosts, if the host is among them."""
    table, facts = lobby.table, lobby.facts
    roll_calls.call_off(tx, lobby)
    _retract_calls(tx, table)
    table.players = [player for player in table.players if player.user_id not in user_ids]
    for user_id in user_ids:
        lobby.set_standing(user_id, standing)
        outbox.call_off_alert(tx.db, notices.hand_key(table, user_id))
        notices.owe_hand(tx, table, user_id, Alert.NEWS if tell else Alert.NONE)
    if not table.people:
        referee.cancel(tx, table, Ending.EMPTY)
        return table
    if table.host_id in user_ids:
        table.host_id = table.people[0]
        facts.host_quiet_since, facts.host_told_at = None, 0
        tell_host(tx, lobby)
    return changed(tx, lobby)


def _retract_calls(tx: Transaction, table: Table) -> None:
    """Those that gave the lobby's news in the channel, to people whom a DM cannot reach."""
    for user_id in table.people:
        notices.retract(tx, Key(ScreenKind.PING, table.id, user_id))
