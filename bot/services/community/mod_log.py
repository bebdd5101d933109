"""Tells a server's log channel what its moderators and organisers do."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import moderation, servers, tables
from db.moderation import Act, ActKind
from db.outbox import Alert, Key, Posted
from db.screen_kinds import ScreenKind


def record(
    tx: Transaction,
    caller: Caller,
    kind: ActKind,
    member_id: int | None = None,
    table_id: int | None = None,
    game: str | None = None,
    bulletin_id: int | None = None,
) -> None:
    server = servers.get(tx.db, caller.guild_id)
    if server.log_channel:
        name = _name_of(tx, caller, member_id) if member_id else ""
        number = moderation.add_act(
            tx.db, Act(server.id, kind, caller.id, member_id, table_id, game, caller.name, name, bulletin_id)
        )
        tx.owe(Key(ScreenKind.MOD_ACT, number), server.log_channel, alert=Alert.NEWS)


def _name_of(tx: Transaction, caller: Caller, user_id: int) -> str:
    """As Discord gives it, or else as it stands on their latest seat in this server."""
    if (member := caller.member(user_id)) and member.name:
        return member.name
    seats = (table.player(user_id) for table in tables.latest_played(tx.db, caller.guild_id, user_id, most=1))
    return next((player.name for player in seats if player), "")


def posted(tx: Transaction, key: Key, _: Posted | None) -> None:
    """The channel is the record, so we keep none."""
    moderation.delete_act(tx.db, key.subject)
