"""What only a lobby's host may do."""

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission
from bot.services.community import mod_log
from bot.services.lobbies import lengths, roll_calls, seating
from bot.services.lobbies.lobby import Lobby, load_lobby, seat_computer
from bot.services.tables import notices, referee, scenes
from bot.services.tables.scenes import Scene
from db.lobby_facts import Standing, TableTerm
from db.outbox import Alert
from db.table_facts import Ending, Table
from engine.clock import Pace, Timing
from engine.games import GAMES


def load_hosted(tx: Transaction, caller: Caller, table_id: int) -> Lobby:
    lobby = load_lobby(tx, caller, table_id)
    if caller.id != lobby.table.host_id:
        raise lobby.host_only()
    seating.seen(tx, lobby, caller)
    return lobby


def options(tx: Transaction, caller: Caller, table_id: int) -> Scene:
    """The lobby, for its host or one of its server's moderators."""
    lobby = load_lobby(tx, caller, table_id)
    moderates_it = caller.is_moderator and lobby.table.is_shown_in(caller.guild_id)
    if caller.id != lobby.table.host_id:
        if not moderates_it:
            raise lobby.host_only()
        admission.require_standing(tx, caller)
    return scenes.of_table(tx, lobby.table, None)


def set_computers(tx: Transaction, caller: Caller, table_id: int, wanted: int, level: str = "easy") -> Table:
    """The control names the number that it leads to, so a double tap adds or removes only one."""
    lobby = load_hosted(tx, caller, table_id)
    table = lobby.table
    computers = [player for player in table.players if player.user_id is None]
    if wanted != len(computers):
        lobby.require_open_term(TableTerm.COMPUTERS, caller)
    if wanted > len(computers):
        if not lobby.free_seats:
            raise lobby.no_room()
        seat_computer(table, level)
    elif wanted < len(computers):
        table.players.remove(computers[-1])
        roll_calls.call_off(tx, lobby)
    return seating.changed(tx, lobby)


def set_switches(tx: Transaction, caller: Caller, table_id: int, switches: list[str]) -> Table:
    return _change_rules(tx, caller, load_hosted(tx, caller, table_id), switches)


def fit_into_a_day(tx: Transaction, caller: Caller, table_id: int) -> Table:
    lobby = load_hosted(tx, caller, table_id)
    return _use_preset(tx, caller, lobby, lengths.rules_for_a_day(lobby.table.game))


def use_printed_rules(tx: Transaction, caller: Caller, table_id: int) -> Table:
    return _use_preset(tx, caller, load_hosted(tx, caller, table_id), lengths.PRINTED)


def _use_preset(tx: Transaction, caller: Caller, lobby: Lobby, preset: str) -> Table:
    game = GAMES[lobby.table.game]
    kept = [switch for switch in lobby.table.switches if switch in (*game.blank_slots, *game.telling_switches)]
    return _change_rules(tx, caller, lobby, [*game.presets[preset], *kept])


def _change_rules(tx: Transaction, caller: Caller, lobby: Lobby, switches: list[str]) -> Table:
    if set(switches) != set(lobby.table.switches):
        lobby.require_open_term(TableTerm.RULES, caller)
    lobby.table.switches = switches
    return seating.changed(tx, lobby)


def set_pace(tx: Transaction, caller: Caller, table_id: int, pace: Pace) -> Table:
    """The pace comes with its usual clock, in place of any `turn_time`."""
    lobby = load_hosted(tx, caller, table_id)
    table, timing = lobby.table, Timing.of(pace)
    if timing == table.timing:
        return seating.changed(tx, lobby)
    if pace not in lobby.paces_on_offer:
        raise RefusalError("terms-hold")
    guests = [user_id for user_id in table.people if user_id != caller.id]
    if pace.is_slow:
        roll_calls.call_off(tx, lobby)
    elif table.pace.is_slow and any(roll_calls.would_wake(tx, lobby, user_id) for user_id in guests):
        raise RefusalError("guest-asleep")
    table.timing = timing
    for user_id in guests:
        guest = lobby.guest(user_id)
        if not guest.is_new_to_the_pace:  # Further changes only edit that message.
            guest.is_new_to_the_pace = True
            notices.owe_hand(tx, table, user_id, Alert.NEWS)
    return seating.changed(tx, lobby)


def set_starter(tx: Transaction, caller: Caller, table_id: int, user_id: int) -> Table:
    lobby = load_hosted(tx, caller, table_id)
    lobby.facts.starter_id = user_id if user_id in lobby.table.people else None
    return seating.changed(tx, lobby)


def set_private(tx: Transaction, caller: Caller, table_id: int, wanted: int) -> Table:
    lobby = load_hosted(tx, caller, table_id)
    lobby.table.kind.is_private = bool(wanted)
    return seating.changed(tx, lobby)


def set_rated(tx: Transaction, caller: Caller, table_id: int, wanted: int) -> Table:
    """Nobody who sat down to a friendly game finds it rated."""
    lobby = load_hosted(tx, caller, table_id)
    kind = lobby.table.kind
    if kind.is_reached_by_tokens:
        raise RefusalError("chats-are-unrated")
    if bool(wanted) != kind.is_rated:
        if wanted and len(lobby.table.people) > 1:
            raise RefusalError("stays-unrated")
        lobby.require_open_term(TableTerm.RATED, caller)
    kind.is_rated = bool(wanted)
    return seating.changed(tx, lobby)


def remove(tx: Transaction, caller: Caller, table_id: int, user_id: int) -> Table:
    lobby = load_hosted(tx, caller, table_id)
    if user_id == caller.id or user_id not in lobby.table.people:
        raise RefusalError("not-at-the-table")
    return seating.unseat(tx, lobby, user_id, standing=Standing.REMOVED, tell=True)


def cancel(tx: Transaction, caller: Caller, table_id: int) -> Table:
    table = options(tx, caller, table_id).table
    if caller.id != table.host_id:
        admission.require_power_at(tx, caller, table)
        mod_log.record(tx, caller, "end", table_id=table_id)
    referee.cancel(tx, table, Ending.CANCELLED, by=caller.id)
    return table
