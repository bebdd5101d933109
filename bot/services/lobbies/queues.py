"""A channel's public lobbies, for someone who will play with whoever comes."""

from collections.abc import Iterator
from itertools import chain, islice

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.lobbies import links
from bot.services.lobbies.links import Listed
from bot.services.lobbies.lobby import Lobby
from bot.services.lobbies.options import TableOptions
from db import tables
from db.table_facts import Table
from engine.clock import Pace
from engine.games import GAMES

SHOWN_WAITING = 2


def is_the_one(table: Table, caller: Caller, options: TableOptions) -> bool:
    """Whether asking for this here would lead to that table."""
    is_here = table.channel_id == caller.channel_id and table.kind.is_open_to_all
    return is_here and options.opponent is None and table.seats == options.players and options.fit(table)


def _joinable(tx: Transaction, caller: Caller, game: str, seats: int | None) -> Iterator[Lobby]:
    """The oldest first."""
    lobbies = map(Lobby.of, tables.waiting_in(tx.db, caller.home_id, caller.channel_id, game, seats))
    return (lobby for lobby in lobbies if lobby.admits(tx, caller.id))


def oldest_fitting(tx: Transaction, caller: Caller, options: TableOptions) -> Lobby | None:
    lobbies = _joinable(tx, caller, options.game, options.players)
    return next((lobby for lobby in lobbies if options.fit(lobby.table)), None)


def waiting_here(tx: Transaction, caller: Caller, pace: Pace | None = None) -> list[Listed]:
    """The oldest few that the caller could join, at that pace or at any."""
    lobbies = chain.from_iterable(_joinable(tx, caller, game, None) for game in GAMES)
    wanted = (lobby.table for lobby in lobbies if pace in (None, lobby.table.pace))
    return [links.locate(tx, caller.id, table) for table in islice(wanted, SHOWN_WAITING)]
