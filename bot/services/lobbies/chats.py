"""Lobbies in chats that do not have the bot: opened with no questions, and changed afterwards."""

from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from bot.services.lobbies import play
from bot.services.lobbies.options import TableOptions
from bot.services.lobbies.play import Found
from db import chat_tables


def by_command(tx: Transaction, caller: Caller, options: TableOptions) -> Found:
    """With no game named, it is the one that the caller last sat down to."""
    if not options.game:
        games, latest = play.games_for(caller, options), chat_tables.latest_game_of(tx.db, caller.id)
        options = replace(options, game=latest if latest in games else games[0])
    return play.by_command(tx, caller, options)
