"""From a lobby to the deal: Start, a full table, and a host who has gone quiet."""

from collections.abc import Awaitable, Callable, Collection

from bot.runtime import uptime
from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.store import Store
from bot.runtime.timekeeper import in_one_transaction
from bot.runtime.transaction import Transaction
from bot.services.community import customs
from bot.services.lobbies import roll_calls, seating
from bot.services.lobbies.lobby import Lobby, load_lobby, seat_computer
from bot.services.tables import notices, referee
from bot.services.tables.match import game_of, load
from db import outages, tables
from db.lobby_facts import TableTerm
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Table
from db.timers import Timer, TimerKind
from engine.chance import shuffled
from engine.clock import DAY, MINUTE, runs_out
from engine.games import GAMES

QUIET_IF_LIVE, QUIET_IF_SLOW = 5 * MINUTE, 30 * MINUTE
QUIET_IF_INVITED = DAY  # Whatever an invitee's hours, they have had a waking day to answer.

# Asks Discord whether these people are still in that server, and acts on what it says.
MemberCheck = Callable[[int, Collection[int]], Awaitable[object]]


def start(tx: Transaction, caller: Caller, table_id: int) -> Table:
    lobby = load_lobby(tx, caller, table_id)
    table = lobby.table
    if not lobby.may_start(caller.id):
        raise lobby.host_only()
    seating.seen(tx, lobby, caller)
    if caller.guild_id or table.is_in_chat(caller.channel_id):
        notices.adopt_clicked_message(tx, caller, Key(ScreenKind.TABLE, table_id))
    if lobby.start_fills_it(caller.id):
        return _seat_computers(tx, caller, lobby, lobby.empty_seats)
    least = GAMES[table.game].seats[0]
    if len(table.players) < least:
        raise RefusalError("too-few", least=least)
    gathered_them = caller.id == table.host_id and table.seats is None
    knows_who_is_about = gathered_them and not any(lobby.guest(one).is_new_to_the_pace for one in table.people)
    doubtful = roll_calls.busy(lobby) if knows_who_is_about else roll_calls.doubtful(tx, lobby)
    if not doubtful:
        return deal(tx, table)
    if lobby.facts.roll_call is None:
        roll_calls.begin(tx, lobby, doubtful)
    return seating.changed(tx, lobby)


def fill(tx: Transaction, caller: Caller, table_id: int, *, held_seats_too: bool = False) -> Table:
    """Anyone who is waiting for a table may give its free seats to computers. Only its host may give held ones."""
    lobby = load_lobby(tx, caller, table_id)
    seating.seen(tx, lobby, caller)
    if lobby.table.seats is None:
        raise RefusalError("old-control")
    if held_seats_too and caller.id == lobby.table.host_id:
        return _seat_computers(tx, caller, lobby, lobby.empty_seats)
    if lobby.empty_seats and not lobby.free_seats:
        raise RefusalError("host-gives-held-seats")
    return _seat_computers(tx, caller, lobby, lobby.free_seats)


def would_lose_their_seats(tx: Transaction, caller: Caller, table_id: int, *, by_starting: bool) -> list[int]:
    """The invitees, if the host's Start or Fill would give their seats to computers."""
    table, _ = load(tx, table_id)
    if table.lobby is None or caller.id != table.host_id:
        return []
    lobby = Lobby.of(table)
    only_held_seats_are_left = lobby.empty_seats > 0 and lobby.free_seats == 0
    takes_them = lobby.start_fills_it(caller.id) if by_starting else only_held_seats_are_left
    return lobby.invited if takes_them else []


def _seat_computers(tx: Transaction, caller: Caller, lobby: Lobby, count: int) -> Table:
    for _ in range(count):
        lobby.require_open_term(TableTerm.COMPUTERS, caller)
        seat_computer(lobby.table, "easy")
    return seating.changed(tx, lobby)


def answer_roll_call(tx: Transaction, caller: Caller, table_id: int) -> Table:
    lobby = load_lobby(tx, caller, table_id)
    seating.seen(tx, lobby, caller)
    return seating.changed(tx, lobby)


def deal(tx: Transaction, table: Table) -> Table:
    """Shuffle the seats and deal."""
    table.customs, seed = customs.for_table(tx, table), referee.new_seed()
    table.players = list(shuffled(table.players, seed, "seats"))
    starter_id = table.lobby.starter_id if table.lobby else None
    first = table.seat_of(starter_id) if starter_id else None
    if first is not None:
        table.players = table.players[first:] + table.players[:first]
    return referee.deal(tx, table, game_of(table), seed).table


async def on_timer(check_members: MemberCheck, store: Store, timer: Timer) -> None:
    table, _ = await store.write(load, timer.subject)
    if table.guild_id and table.lobby and Lobby.of(table).is_ready:
        await check_members(table.guild_id, table.people)

    def review_if_unchanged(tx: Transaction, table_id: int) -> None:
        latest, _ = load(tx, table_id)
        if latest.players != table.players:  # Whoever has filled it meanwhile has not been checked.
            tx.set_timer(TimerKind.DEAL, table_id, tx.now)
        elif latest.lobby:
            _review(tx, Lobby.of(latest))

    await in_one_transaction(review_if_unchanged)(store, timer)


def _review(tx: Transaction, lobby: Lobby) -> None:
    roll_call = lobby.facts.roll_call
    if not lobby.is_ready:
        _watch_host(tx, lobby)
    elif roll_call and roll_call.silent:
        if not _is_yet_to_come(tx, lobby.table, roll_call.began, roll_calls.TIME_TO_ANSWER):
            seating.unseat(tx, lobby, *roll_call.silent)
    elif doubtful := roll_calls.doubtful(tx, lobby):
        roll_calls.begin(tx, lobby, doubtful)
        seating.changed(tx, lobby)
    else:
        deal(tx, lobby.table)


def _watch_host(tx: Transaction, lobby: Lobby) -> None:
    table, facts = lobby.table, lobby.facts
    patience = QUIET_IF_SLOW if table.pace.is_slow else QUIET_IF_LIVE
    if lobby.invited:  # An answer brings us back here sooner.
        patience = QUIET_IF_INVITED
    if facts.host_quiet_since is None or _is_yet_to_come(tx, table, facts.host_quiet_since, patience):
        return
    facts.anyone_may_start, facts.host_quiet_since = True, None
    facts.invitees_are_overdue = bool(lobby.invited)
    tables.save(tx.db, table)
    notices.owe_table(tx, table)
    for user_id in set(table.people) - {table.host_id}:
        notices.owe_hand(tx, table, user_id, Alert.NEWS)


def _is_yet_to_come(tx: Transaction, table: Table, since: float, seconds: float) -> bool:
    """If so, the timer is set for then. Our own outages do not count, nor does a moment that is still to come."""
    due = runs_out(since, seconds, None, outages.since(tx.db, since))
    if due <= tx.now or since > tx.now + uptime.LONGEST_STEP_BACK:
        return False
    tx.set_timer(TimerKind.DEAL, table.id, due)
    return True
