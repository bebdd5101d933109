"""`/rules` and `/help`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.manual import help_screen, rules_screen
from bot.services import finder, scenes
from cogs.base import GAME_CHOICES, PawlorCog, control


class Manual(PawlorCog):
    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(rules_screen(call.words, await call.read(finder.rules_in_force, game)))

    @control("rules")
    async def table_rules(self, call: Call, table: int) -> None:
        await call.whisper(rules_screen(call.words, await call.desk.read(scenes.public, table)))

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.call(interaction) as call:
            await call.whisper(help_screen(call.words, self.bot.settings.contact))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Manual(bot))
