"""`/rules`."""

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.rules import card_screen, rules_screen
from bot.services.lobbies import which_table
from bot.services.tables import scenes
from cogs.cog import PawlorCog, control
from cogs.options import GAME_CHOICES, ShortText
from cogs.suggestions import suggest_cards


class Rules(PawlorCog):
    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.autocomplete(card=suggest_cards)
    async def rules(
        self, interaction: discord.Interaction, game: str | None = None, card: ShortText | None = None
    ) -> None:
        async with self.bot.call(interaction) as call:
            scene = await call.read_long(which_table.rules_in_force, game)
            await call.whisper(card_screen(call.words, scene, card) if card else rules_screen(call.words, scene))

    @control("rules")
    async def table_rules(self, call: Call, table: int) -> None:
        await call.whisper(rules_screen(call.words, await call.read(scenes.shared, table)))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Rules(bot))
