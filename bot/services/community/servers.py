"""`/server`: a manager's defaults and limits."""

from dataclasses import replace
from typing import Any

from bot.runtime.caller import Caller
from bot.runtime.refusal import RefusalError
from bot.runtime.transaction import Transaction
from bot.services.community import customs, showcase
from db import excused_days, servers
from db.servers import USUAL_ZONE, Server
from engine.games import GAMES


def presets() -> list[str]:
    """The rules that a server may choose among: those of any game."""
    return [*dict.fromkeys(preset for game in GAMES.values() for preset in game.presets)]


def managed(tx: Transaction, caller: Caller) -> Server:
    return servers.get(tx.db, caller.require_manager())


def change(tx: Transaction, caller: Caller, /, **changes: Any) -> Server:
    """Settings given as None stay as they are. An empty `zone` clears it."""
    old = managed(tx, caller)
    if changes.get("rules") not in (None, *presets()):
        raise RefusalError("old-control")
    server = replace(old, **{name: value for name, value in changes.items() if value is not None})
    server.zone = server.zone or USUAL_ZONE
    if server.organiser_role == server.id:  # That is @everyone, which stands for no role.
        server.organiser_role = 0
    if server.champion_role and server.champion_role == server.organiser_role:
        raise RefusalError("role-is-organisers")
    if (server.champion_role, server.language) != (old.champion_role, old.language):
        showcase.review(tx, server.id)
    if server.zone != old.zone:
        server.excused_days = excused_days.on_changing_zone(tx.db, old, server.zone, tx.now)
    if server != old:
        servers.save(tx.db, server)
    if server.own_dogs != old.own_dogs:
        customs.restyle_tables(tx, server.id)
    return server


def allowing_games(tx: Transaction, guild_id: int | None, channel_id: int | None, parent_id: int | None) -> None:
    """Refuse unless games may start in that channel, or in the one that holds it."""
    server = servers.get(tx.db, guild_id)
    if server.channels and not {channel_id, parent_id} & set(server.channels):
        raise RefusalError("wrong-channel", channels=server.channels)
