"""Channels, threads and servers that go away or come back."""

from collections.abc import Callable
from dataclasses import replace

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.community.servers import allowing_games
from bot.services.tables import notices, referee
from bot.services.tables.match import load, require_open
from bot.services.tournaments import changes, games, repeating, rulings, threads
from db import outages, outbox, series, servers, tables, tournaments
from db.outbox import Alert, Key
from db.screen_kinds import ScreenKind
from db.table_facts import Ending, Table
from db.table_kinds import InServer
from db.tournament_facts import Tournament


def channel_gone(tx: Transaction, channel_id: int) -> None:
    for one in series.running_in_channel(tx.db, channel_id):
        repeating.lose_channel(tx, one)
    for tournament in tournaments.open_in_channel(tx.db, channel_id):
        _tournament_loses_channel(tx, tournament)
    for table in tables.open_in_channel(tx.db, channel_id):
        table_loses_channel(tx, table, channel_id)


def table_loses_channel(tx: Transaction, table: Table, channel_id: int) -> None:
    """A game moves from its thread to its tournament's channel, or else goes on by DM. A lobby closes."""
    if table.kind.fallback_channel_id == channel_id:
        table.kind.fallback_channel_id = None
    if table.channel_id == channel_id:
        table.channel_id = table.kind.fallback_channel_id
        notices.owe_table(tx, table)
        if table.tournament_id:
            threads.lost(tx, table.tournament_id, channel_id)
    tables.save(tx.db, table)
    if table.status == "lobby":
        referee.cancel(tx, table, Ending.NO_CHANNEL)


def _tournament_loses_channel(tx: Transaction, tournament: Tournament) -> None:
    """Rounds go on by DM. A sign-up sheet that nobody can reach is called off."""
    channel_id, tournament.channel_id = tournament.channel_id or 0, None
    for table_id in games.open_tables(tx, tournament):
        table_loses_channel(tx, load(tx, table_id)[0], channel_id)
    changes.tell_everyone(tx, tournament)
    if tournament.status == "sign-up":
        rulings.call_off(tx, tournament)
    changes.save(tx, tournament)


def server_removed_us(tx: Transaction, guild_id: int) -> None:
    """The bot was there until now, whatever is on record, so the wait starts afresh."""
    server_is_back(tx, guild_id)
    server_gone(tx, guild_id)


def server_is_back(tx: Transaction, guild_id: int) -> None:
    """Call off the wait before its data goes."""
    servers.mark_present(tx.db, guild_id)


def is_thought_gone(tx: Transaction, guild_id: int) -> bool:
    return servers.is_departed(tx.db, guild_id)


def server_gone(tx: Transaction, guild_id: int) -> None:
    """The bot has been removed: close the server's games, and start the wait before its data goes."""
    servers.mark_departed(tx.db, guild_id, tx.now)
    for one in series.running(tx.db, guild_id):
        repeating.lose_channel(tx, one)
    for table in tables.open_in(tx.db, guild_id):
        table.channel_id = None
        if table.kind.fallback_channel_id:
            table.kind.fallback_channel_id = None
        referee.cancel(tx, table, Ending.NO_SERVER)
    for tournament in tournaments.open_in(tx.db, guild_id):
        tournament.channel_id = None
        changes.tell_everyone(tx, tournament)
        rulings.call_off(tx, tournament)


def server_joined(tx: Transaction, guild_id: int, channel_id: int, locale: str) -> None:
    """Say hello in that channel."""
    servers.save(tx.db, replace(servers.get(tx.db, guild_id), locale=locale, welcomed_at=tx.now))
    tx.owe(Key(ScreenKind.WELCOME, guild_id), channel_id, alert=Alert.NEWS)


def was_joined_unseen(tx: Transaction, guild_id: int, joined_at: float) -> bool:
    """Whether the bot was added while it was down, and has yet to say hello."""
    was_down = any(began < joined_at for began, _ in outages.since(tx.db, joined_at))
    return was_down and servers.get(tx.db, guild_id).welcomed_at < joined_at


def is_in_use(tx: Transaction, guild_id: int, channel_id: int) -> bool:
    """Whether a table or a tournament lives in the channel."""
    return bool(tables.open_in(tx.db, guild_id, channel_id) or tournaments.latest_in(tx.db, guild_id, channel_id))


def channel_reopened(tx: Transaction, guild_id: int, channel_id: int) -> None:
    """Redraw whatever lives in a channel that had refused us."""
    for table in tables.open_in(tx.db, guild_id, channel_id):
        notices.owe_table(tx, table)
    for tournament in tournaments.latest_in(tx.db, guild_id, channel_id):
        changes.show(tx, tournament)


def bring_back_sheets(tx: Transaction, caller: Caller, *, repost: bool) -> bool:
    """Make sure that this channel shows its tournaments. False if it has none."""
    found = tournaments.open_in_channel(tx.db, caller.channel_id or 0)
    for tournament in found:
        outbox.forget_digest(tx.db, Key(ScreenKind.TOURNAMENT, tournament.id))
        changes.show(tx, tournament, repost=repost)
    return bool(found)


def post_again(tx: Transaction, caller: Caller, table_id: int, is_closed: Callable[[int], bool]) -> Table:
    """Post the table afresh. One whose channel is gone, or is closed to the bot, moves to this one."""
    table, _ = load(tx, table_id)
    if not table.is_shown_in(caller.guild_id):
        raise RefusalError("table-elsewhere", table=str(table_id))
    require_open(table)
    if table.channel_id is None and table.kind.fallback_channel_id and not is_closed(table.kind.fallback_channel_id):
        raise RefusalError("thread-coming", table=str(table_id))
    if table.channel_id != caller.channel_id and (table.channel_id is None or is_closed(table.channel_id)):
        allowing_games(tx, caller.guild_id, caller.channel_id, caller.parent_id)
        table.channel_id = caller.channel_id
        if isinstance(table.kind, InServer):
            table.kind.parent_id = caller.parent_id
        tables.save(tx.db, table)
    notices.owe_table(tx, table, repost=True)
    return table
