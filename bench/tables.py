"""Tables dealt straight into the database, for a bot that has not started yet."""

import time

from bot.services import lobbies, receipts
from bot.services.desk import Desk
from bot.services.lobbies import Wishes
from bot.services.work import Caller
from db.schema import migrate


def deal_table(work, callers, game="mascotas", pace="day"):
    table = lobbies.open_table(work, callers[0], Wishes(game, pace=pace)).scene.table.id
    for caller in callers[1:]:
        lobbies.join(work, caller, table)
    lobbies.start(work, callers[0], table)
    return table


def with_tables(count):
    """Each has its own channel and four players, whose DM channels are known."""

    async def prepare(server, database):
        migrate(database)
        desk = Desk(database, time.time)
        await desk.open()
        for _ in range(count):
            channel, users = server.add_channel(), [server.add_user(f"Player {seat}") for seat in range(4)]
            await desk.write(
                deal_table, [Caller(u.id, u.name, guild_id=channel.guild.id, channel_id=channel.id) for u in users]
            )
            for user in users:
                await desk.write(receipts.remember_dm, user.id, user.dm.id)
        await desk.close()

    return prepare


def limited(requests):
    """Those that count against Discord's limit: everything but answers to interactions."""
    return [
        request for request in requests if "/interactions/" not in request.route and "/webhooks/" not in request.route
    ]
