"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.screens.names import tidy
from bot.screens.ratings import leaderboard_screen, stats_screen
from bot.services import ratings
from cogs.base import GAME_CHOICES, PawlorCog, server_only

MOST_CHECKS = 4


class Ratings(PawlorCog):
    @app_commands.command()
    @server_only
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.bot.call(interaction) as call:
            who = player or interaction.user
            await call.whisper(stats_screen(call.words, tidy(who.display_name), await call.read(ratings.stats, who.id)))

    @app_commands.command()
    @server_only
    @app_commands.choices(game=GAME_CHOICES)
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.bot.call(interaction) as call:
            for _ in range(MOST_CHECKS):  # Each leaver who is found lets someone else in, who may have left too.
                boards = await call.read(ratings.leaderboard, game)
                listed = {one.user_id for board in boards.values() for one in board}
                if not await self.bot.roster.check(call.caller.guild_id, listed):
                    break
            await call.whisper(leaderboard_screen(call.words, await call.read(ratings.leaderboard, game)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Ratings(bot))
