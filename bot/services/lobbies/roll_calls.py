"""Before a live game is dealt, asking those who may have wandered off whether they are still there."""

from bot.runtime.transaction import Transaction
from bot.services.lobbies.lobby import Lobby
from bot.services.tables import notices, ringing
from db import people
from db.lobby_facts import Guest, RollCall, Standing, TableTerm
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from engine.clock import MINUTE

STILL_HERE, TIME_TO_ANSWER = 5 * MINUTE, 2 * MINUTE


def _is_needed(lobby: Lobby) -> bool:
    """In a chat the question may reach nobody, and no clock runs for someone who has wandered off."""
    return not lobby.table.kind.is_reached_by_tokens


def busy(lobby: Lobby) -> list[int]:
    """Those who have been dealt into another live game since they were last seen here."""
    if not _is_needed(lobby):
        return []
    return [
        guest.user_id for guest in lobby.facts.those(Standing.SEATED) if guest.user_id and guest.is_playing_elsewhere
    ]


def doubtful(tx: Transaction, lobby: Lobby) -> list[int]:
    """Those who are busy, were last seen long before anyone was asked, or came for another pace."""
    if lobby.table.pace.is_slow or not _is_needed(lobby):
        return []
    asked_at = lobby.facts.roll_call.began if lobby.facts.roll_call else tx.now
    return [
        guest.user_id
        for guest in lobby.facts.those(Standing.SEATED)
        if guest.user_id
        and (guest.is_playing_elsewhere or asked_at - guest.seen_at > STILL_HERE or _came_for_another_pace(guest))
    ]


def _came_for_another_pace(guest: Guest) -> bool:
    return guest.is_new_to_the_pace and TableTerm.PACE in guest.matched_on


def would_wake(tx: Transaction, lobby: Lobby, user_id: int) -> bool:
    """A live game rings through quiet hours, which someone who sat down to a slow one never agreed to."""
    is_about = tx.now - lobby.guest(user_id).seen_at <= STILL_HERE
    return not is_about and not ringing.is_awake(people.get(tx.db, user_id), tx.now)


def begin(tx: Transaction, lobby: Lobby, user_ids: list[int]) -> None:
    lobby.facts.roll_call = RollCall(tx.now, user_ids)
    for user_id in user_ids:
        notices.owe_hand(tx, lobby.table, user_id, Alert.NEWS)


def ask_again(tx: Transaction, lobby: Lobby, delay: float) -> None:
    """After a restore: they may believe that they have answered, and silence costs them their seat."""
    for user_id in lobby.table.people:
        if lobby.is_silent(user_id) and not would_wake(tx, lobby, user_id):
            notices.owe_hand(tx, lobby.table, user_id, Alert.NEWS, delay)


def stop_asking(tx: Transaction, lobby: Lobby, user_id: int) -> None:
    if lobby.facts.roll_call and lobby.is_silent(user_id):
        lobby.facts.roll_call.silent.remove(user_id)
        notices.owe_hand(tx, lobby.table, user_id)
        notices.retract(tx, Key(ScreenKind.PING, lobby.table.id, user_id))


def call_off(tx: Transaction, lobby: Lobby) -> None:
    """A seat has emptied, so the lobby goes back to waiting."""
    for user_id in lobby.table.people:
        stop_asking(tx, lobby, user_id)
    lobby.facts.roll_call = None
