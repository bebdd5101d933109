"""What an organiser does, against a hosted bot."""

from db import tournaments
from tests.helpers import until


async def open_tournament(host, users, **terms):
    boss = host.server.add_user("Boss")
    host.server.grant(boss, "manage_guild")
    created = await boss.slash(host.channel, "tournament create", name="Cup", **terms)
    sheet = await until(lambda: next((message for message in created.messages if message.controls), None))
    for user in users:
        await user.click(sheet, "Sign up")
    await until(lambda: len(host.query(tournaments.open_in, host.channel.guild.id)[-1].active) == len(users))
    await boss.slash(host.channel, "tournament start")
    return boss
