"""Tells a server's log channel what its moderators do."""

from bot.runtime.caller import Caller
from bot.runtime.transaction import Transaction
from db import moderation, servers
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
) -> None:
    server = servers.get(tx.db, caller.guild_id)
    if server.log_channel:
        number = moderation.add_act(tx.db, Act(server.id, kind, caller.id, member_id, table_id, game))
        tx.owe(Key(ScreenKind.MOD_ACT, number), server.log_channel, alert=Alert.NEWS)


def posted(tx: Transaction, key: Key, _: Posted | None) -> None:
    """The channel is the record, so we keep none."""
    moderation.delete_act(tx.db, key.subject)
