"""`/season`."""

import asyncio

import discord
from discord import app_commands

from bot.app import Pawlor
from bot.delivery.call import Call
from bot.screens.parts import Screen
from bot.screens.tournaments.seasons import past_winners_screen, rule_screen, season_screen, season_sheet
from bot.services.tournaments import seasons
from cogs.cog import PawlorCog, control
from cogs.options import TableNumber, server_only
from cogs.sharing import share
from cogs.tournament_suggestions import suggest_series


class Season(PawlorCog):
    @app_commands.command()
    @server_only
    @app_commands.autocomplete(series=suggest_series)
    async def season(self, interaction: discord.Interaction, series: TableNumber | None = None) -> None:
        async with self.bot.call(interaction) as call:
            await self.turn_to(call, series or 0, 0, 0)

    @control("season")
    async def turn_to(self, call: Call, series: int, page: int, number: int) -> None:
        table = await call.read_long(seasons.table, series, number)
        await call.show_privately(season_screen(call.words, table, call.caller.id, page))

    @control("share-season")
    async def share_table(self, call: Call, series: int, number: int) -> None:
        await share(call, "season", season_screen(call.words, await call.read_long(seasons.table, series, number), 0))

    @control("season-rule")
    async def rule(self, call: Call) -> None:
        await call.whisper(rule_screen(call.words))

    @control("past-winners")
    async def past_winners(self, call: Call, series: int, page: int) -> None:
        await call.show_privately(past_winners_screen(call.words, await call.read(seasons.past_winners, series, page)))

    @control("season-csv")
    async def export(self, call: Call, series: int, number: int) -> None:
        table = await call.read_long(seasons.table, series, number)
        file = await asyncio.to_thread(season_sheet, call.words, table, call.caller.locale)
        await call.whisper(Screen(content=call.words("season-attached"), uploads=[file]))


async def setup(bot: Pawlor) -> None:
    await bot.add_cog(Season(bot))
