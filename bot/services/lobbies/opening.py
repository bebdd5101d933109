"""Opening a table: a lobby in a channel, or a practice game."""

from collections.abc import Iterable

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services import admission, chat_limits, limits
from bot.services.community.servers import allowing_games
from bot.services.lobbies import dealing, expiry, invitations, notify_me, seating
from bot.services.lobbies.lobby import Lobby, seat_computer
from bot.services.lobbies.options import TableOptions
from bot.services.tables import arrivals
from db import tables
from db.lobby_facts import TableTerm
from db.table_facts import Table


def new_table(tx: Transaction, caller: Caller, options: TableOptions) -> Table:
    """The terms that `/play` would give here, on a table that is not opened."""
    options.require_known_rules()
    return options.new_table(tx, caller, options.kind_for(caller))


def open_table(tx: Transaction, caller: Caller, options: TableOptions) -> Table:
    """A new one, of the kind that suits where the caller is."""
    kind = options.kind_for(caller)
    options.require_possible(caller, kind)
    table = options.new_table(tx, caller, kind)
    if kind.is_solo:
        return deal_alone(tx, caller, table, [options.level] * options.practice_computers)
    lobby = open_lobby(tx, caller, table, [options.level] * (options.computers or 0))
    if options.opponent:
        not_asked = invitations.add(tx, lobby, [options.opponent]).not_asked
        if not_asked:
            raise RefusalError(not_asked[options.opponent.id])
    elif lobby.is_a_queue:  # They are the first in it, and what they asked for holds against those who follow.
        wants_only_people = options.computers == 0
        lobby.guest(caller.id).matched_on = (
            [TableTerm.SIZE, TableTerm.COMPUTERS] if wants_only_people else [TableTerm.SIZE]
        )
    return announce(tx, lobby)


def deal_alone(tx: Transaction, caller: Caller, table: Table, computers: Iterable[str]) -> Table:
    limits.require_room_to_sit(tx, caller)
    table.players.append(arrivals.welcome(tx, caller, table))
    table.players[0].asked_at = tx.now
    for level in computers:
        seat_computer(table, level)
    tables.add(tx.db, table)
    return dealing.deal(tx, table)


def open_lobby(tx: Transaction, caller: Caller, table: Table, computers: Iterable[str]) -> Lobby:
    """With the caller as its host. Once any invitations are in, `announce` it."""
    admission.require_entry(tx, caller, table)
    allowing_games(tx, admission.ruling_server(tx, table), table.channel_id, table.kind.parent_id)
    expiry.make_room(tx, caller, table)
    chat_limits.require_room_to_open(tx, caller, table)
    limits.require_room_to_open(tx, caller, table)
    tables.add(tx.db, table)
    lobby = Lobby.of(table)
    seating.seat(tx, lobby, caller).opened_it = True
    table.players[0].asked_at = tx.now
    for level in computers:
        seat_computer(table, level)
    return lobby


def announce(tx: Transaction, lobby: Lobby) -> Table:
    seating.changed(tx, lobby)
    if not lobby.invited:
        notify_me.announce(tx, lobby)
    return lobby.table
