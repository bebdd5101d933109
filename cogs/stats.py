"""`/stats`."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.delivery.installing import invite_link
from bot.screens.friends import records_screen
from bot.screens.names import tidy
from bot.screens.ratings import stats_screen
from bot.services.results import friends, profiles
from cogs.cog import PawlorCog, control
from cogs.options import server_only
from cogs.sharing import share


class Stats(PawlorCog):
    @app_commands.command()
    @server_only
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.bot.call(interaction) as call:
            who = player or interaction.user
            if call.caller.home_id is None:
                records = await call.read_long(friends.of_caller, None if who.id == call.caller.id else who.id)
                await call.whisper(records_screen(call.words, records, invite_link(interaction.application_id)))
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
