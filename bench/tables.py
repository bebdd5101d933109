"""Tables dealt straight into the database, for a bot that has not started yet."""

import time

from bot.runtime.caller import Caller
from bot.runtime.store import Store
from bot.services.lobbies import dealing, opening, seating
from bot.services.lobbies.options import TableOptions
from bot.services.upkeep import damage, deliveries
from db.schema import migrate
from engine.clock import Pace


def deal_table(tx, callers, game="mascotas", pace=Pace.DAY):
    table = opening.open_table(tx, callers[0], TableOptions(game, pace=pace)).id
    for caller in callers[1:]:
        seating.join(tx, caller, table)
    dealing.start(tx, callers[0], table)
    return table


def with_tables(count, pace=Pace.DAY):
    """Each has its own channel and four players, whose DM channels are known."""

    async def prepare(server, database):
        migrate(database)
        store = Store(database, time.time, damage.put_aside)
        await store.open()
        for _ in range(count):
            channel, users = server.add_channel(), [server.add_user(f"Player {seat}") for seat in range(4)]
            await store.write(
                deal_table,
                [Caller(u.id, u.name, guild_id=channel.guild.id, channel_id=channel.id) for u in users],
                pace=pace,
            )
            for user in users:
                await store.write(deliveries.remember_dm, user.id, user.dm.id)
        await store.close()

    return prepare


def limited(requests):
    """Those that count against Discord's limit: everything but answers to interactions. Emojis are no game's."""
    others = ("/interactions/", "/webhooks/", "/emojis")
    return [request for request in requests if not any(part in request.route for part in others)]
