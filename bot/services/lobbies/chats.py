"""Lobbies in chats that do not have the bot: opened with no questions, and changed afterwards."""

from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.lobbies import hosting, lengths, play, seating
from bot.services.lobbies.options import TableOptions
from bot.services.lobbies.play import Found
from db import chat_tables
from db.lobby_facts import TableTerm
from db.table_facts import Table
from engine.games import GAMES


def by_command(tx: Transaction, caller: Caller, options: TableOptions) -> Found:
    """With no game named, it is the one that the caller last sat down to."""
    if not options.game:
        games, latest = play.games_for(caller, options), chat_tables.latest_game_of(tx.db, caller.id)
        options = replace(options, game=latest if latest in games else games[0])
    return play.by_command(tx, caller, options)


def set_game(tx: Transaction, caller: Caller, table_id: int, game: str) -> Table:
    """Since `/play` did not ask. The new game comes with its printed rules."""
    lobby = hosting.load_hosted(tx, caller, table_id)
    table, seats = lobby.table, GAMES[game].seats
    if not table.kind.is_reached_by_tokens:
        raise RefusalError("old-control")
    if game != table.game:
        lobby.require_open_term(TableTerm.RULES, caller)
        if len(table.players) > seats[-1] or table.seats not in (None, *seats):
            raise RefusalError("too-many-for-that-game", least=seats[0], most=seats[-1])
        table.game, table.switches, lobby.facts.starter_id = game, list(GAMES[game].presets[lengths.PRINTED]), None
    return seating.changed(tx, lobby)
