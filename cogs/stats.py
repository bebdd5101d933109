"""`/stats`."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.installing import invite_link
from bot.screens.friends import records_screen
from bot.screens.names import tidy
from bot.screens.parts import Screen
from bot.screens.ratings import serverless_stats_screen, stats_screen
from bot.services.results import friends, ladder, profiles
from cogs.cog import PawlorCog, control
from cogs.sharing import share


async def _without_a_server(call: Call, user_id: int, link: str) -> Screen:
    """Of anyone else, only the caller's own record against them."""
    if user_id != call.caller.id:
        return records_screen(call.words, await call.read_long(friends.of_caller, user_id), link)
    climbs, records = await call.read(ladder.climbs), await call.read_long(friends.of_caller, None)
    return serverless_stats_screen(call.words, climbs, records, link, in_a_chat=call.caller.is_in_a_chat)


class Stats(PawlorCog):
    @app_commands.command()
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.bot.call(interaction) as call:
            who = player or interaction.user
            if call.caller.home_id is None:
                await call.whisper(await _without_a_server(call, who.id, invite_link(interaction.application_id)))
                return
            screen = stats_screen(call.words, tidy(who.display_name), await call.read(profiles.profile, who.id))
            await call.whisper(screen if who.id == call.caller.id else replace(screen, rows=[]))

    @control("share-stats")
    async def share_stats(self, call: Call) -> None:
        """Only one's own."""
        own = await call.read(profiles.profile, call.caller.id)
        await share(call, "stats", stats_screen(call.words, call.caller.name, own))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Stats(bot))
